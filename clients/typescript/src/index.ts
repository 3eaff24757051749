export { connect } from "./client.js";
export type { Client, GameOptions } from "./client.js";
export type { Input } from "./contract.js";
export { CardwrightError } from "./errors.js";
export type { Line } from "./line.js";
export type { ChangeOptions, SavedTable, Table, Update } from "./table.js";
export type { ConnectOptions } from "./transport.js";
export type { WatchOptions } from "./watch.js";

export * from "./generated/index.js";
