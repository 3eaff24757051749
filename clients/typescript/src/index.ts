export { connect } from "./client.js";
export type { Client, GameOptions } from "./client.js";
export { CardwrightError } from "./errors.js";
export type { ChangeOptions, SavedTable, Table, Update } from "./table.js";
export type { ConnectOptions, Input } from "./transport.js";
export type { WatchOptions } from "./watch.js";

export type * from "./generated/cards.js";
export * from "./generated/event.js";
export type * from "./generated/game_service.js";
export * from "./generated/hearts.js";
export * from "./generated/makao.js";
export type * from "./generated/move.js";
export type * from "./generated/ruleset.js";
export type * from "./generated/spades.js";
export * from "./generated/view.js";
