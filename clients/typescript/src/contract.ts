import type { GameService } from "./generated/game_service.js";
import { ROUTES } from "./generated/routes.js";

/** A message as a caller writes it: any field may be left out. */
export type Input<T> = T extends (infer Item)[]
  ? readonly Input<Item>[]
  : T extends object
    ? { [Field in keyof T]?: Input<T[Field]> | undefined }
    : T;

export type Method = keyof GameService;
/** A method with one answer. */
export type Call = Exclude<Method, "WatchGame">;
export type InputOf<M extends Method> = Input<Parameters<GameService[M]>[0]> & object;
export type ResponseOf<C extends Call> = Awaited<ReturnType<GameService[C]>>;

/** A request with its keys, as a socket's frame has it. */
export interface Envelope {
  method: Method;
  request: object;
  key: string | undefined;
  apiKey: string | undefined;
}

export function takes(method: Method, field: string): boolean {
  const fields: string[] = ROUTES[method].fields;
  return fields.includes(field);
}
