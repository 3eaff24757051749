import type { GameService } from "./generated/game_service.js";

export type Call = Exclude<keyof GameService, "WatchGame">;
export type RequestOf<C extends Call> = Parameters<GameService[C]>[0];
export type ResponseOf<C extends Call> = Awaited<ReturnType<GameService[C]>>;

/** Keyed by the contract, so that a new call does not compile until it has a route. */
const ROUTES: Record<keyof GameService, [method: string, path: string]> = {
  ListRulesets: ["GET", "/v1/rulesets"],
  CreateGame: ["POST", "/v1/games"],
  Deal: ["POST", "/v1/games/{gameId}:deal"],
  MakeMove: ["POST", "/v1/games/{gameId}:move"],
  PassCards: ["POST", "/v1/games/{gameId}:pass"],
  Play: ["POST", "/v1/games/{gameId}:play"],
  Bid: ["POST", "/v1/games/{gameId}:bid"],
  GetView: ["POST", "/v1/games/{gameId}:view"],
  GetScore: ["POST", "/v1/games/{gameId}:score"],
  GetHint: ["POST", "/v1/games/{gameId}:hint"],
  SetSeat: ["POST", "/v1/games/{gameId}:setSeat"],
  Rematch: ["POST", "/v1/games/{gameId}:rematch"],
  GetRecord: ["POST", "/v1/games/{gameId}:record"],
  CheckRecord: ["POST", "/v1/records:check"],
  JoinGame: ["POST", "/v1/games/{gameId}:join"],
  WatchGame: ["GET", "/v1/games/{gameId}/events"],
  DeleteGame: ["DELETE", "/v1/games/{gameId}"],
  GetLeaderboard: ["GET", "/v1/leaderboard"],
};

/** A request as REST has it: the game's id in the path, and the rest as a body or a query. */
export function route(call: keyof GameService, request: object) {
  const { gameId = "", ...fields } = request as { gameId?: string };
  const [method, template] = ROUTES[call];
  const path = template.replace("{gameId}", encodeURIComponent(gameId));
  if (method === "POST") return { method, path, body: JSON.stringify(fields) };
  const query = Object.entries<string | number | boolean | undefined>(fields)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`))
    .join("&");
  return { method, path: query ? `${path}?${query}` : path };
}
