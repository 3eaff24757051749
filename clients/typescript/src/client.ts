import { takes, type Call, type Input, type InputOf, type ResponseOf } from "./contract.js";
import { CardwrightError } from "./errors.js";
import type {
  CheckedGame,
  CreateGameRequest,
  LeaderboardEntry,
  ListRulesetsResponse,
} from "./generated/game_service.js";
import type { HeartsOptions } from "./generated/hearts.js";
import type {
  GameSummary,
  ListGamesRequest,
  ListGamesResponse,
  ListResultsRequest,
  ListResultsResponse,
} from "./generated/hosting.js";
import type { MakaoOptions } from "./generated/makao.js";
import type { Result } from "./generated/result.js";
import type { SpadesOptions } from "./generated/spades.js";
import type { Line } from "./line.js";
import { Table, type SavedTable } from "./table.js";
import { Transport, type ConnectOptions } from "./transport.js";

type TableOptions = Omit<
  CreateGameRequest,
  "ruleset" | "hearts" | "spades" | "makao" | "revealAll"
>;

/** The table's settings and our games' options, side by side. Any game's can go in `options`. */
export type GameOptions = Input<TableOptions & HeartsOptions & SpadesOptions & MakaoOptions>;

/** A client of a server's HTTP port, or of a local line. Nothing is sent until the first call. */
export function connect(address: string | Line, options: ConnectOptions = {}): Client {
  return new Client(new Transport(address, options));
}

export class Client {
  constructor(private readonly transport: Transport) {}

  /** The rulesets with their options, and the bot levels. */
  listRulesets(): Promise<ListRulesetsResponse> {
    return this.call("ListRulesets", {});
  }

  async createGame(ruleset: string, options: GameOptions = {}): Promise<Table> {
    const given = Object.entries(options);
    const settings = Object.fromEntries(given.filter(([name]) => takes("CreateGame", name)));
    const rules = given.filter(([name]) => !takes("CreateGame", name));
    const request = { ...settings, ruleset, options: byName(rules, options.options ?? {}) };
    const created = await this.call("CreateGame", request);
    const { gameId, state, version, hostKey, seatKeys, spectatorKey, inviteKey } = created;
    return this.restore({ gameId, state, version, hostKey, seatKeys, spectatorKey, inviteKey });
  }

  /** A table from `table.save()`, or from a stored game's id and its keys. The admin needs none. */
  restore(saved: SavedTable): Table {
    return new Table(this.transport, saved);
  }

  /** Take a seat at an invite table. The table's `seat` says which. The admin's invite is "". */
  async joinGame(
    gameId: string,
    inviteKey: string,
    ...joining: Parameters<Table["join"]>
  ): Promise<Table> {
    const table = this.restore({ gameId, inviteKey });
    await table.join(...joining);
    return table;
  }

  /** Replay and score a record. An illegal move or a wrong total is an error. */
  async checkRecord(record: string): Promise<CheckedGame[]> {
    return (await this.call("CheckRecord", { record })).games;
  }

  async leaderboard(limit?: number): Promise<LeaderboardEntry[]> {
    return (await this.call("GetLeaderboard", { limit })).entries;
  }

  /** With the admin key: one page of stored games, most lately changed first, or by `label` created. */
  listGames(filter: Input<ListGamesRequest> = {}): Promise<ListGamesResponse> {
    return this.call("ListGames", filter);
  }

  /** With the admin key: one page of results, newest first. */
  listResults(filter: Input<ListResultsRequest> = {}): Promise<ListResultsResponse> {
    return this.call("ListResults", filter);
  }

  /** Every game of `listGames`. A page is fetched when it is needed. */
  async *games(filter: Input<ListGamesRequest> = {}): AsyncGenerator<GameSummary, void> {
    for await (const page of this.pages("ListGames", filter)) yield* page.games;
  }

  /** Every result of `listResults`. A page is fetched when it is needed. */
  async *results(filter: Input<ListResultsRequest> = {}): AsyncGenerator<Result, void> {
    for await (const page of this.pages("ListResults", filter)) yield* page.results;
  }

  /** With the admin key: remove a player from every seat, and erase their id and names. */
  async erasePlayer(playerId: string): Promise<void> {
    await this.call("ErasePlayer", { playerId });
  }

  /** Any call of the contract, as it is written there. For a game's calls, see `table.call`. */
  call<C extends Call>(call: C, request: InputOf<C>): Promise<ResponseOf<C>> {
    // Repeating a stored game's creation could leave a second game behind, unless it has an id.
    const { stored, requestId } = request as Input<CreateGameRequest>;
    const repeatable = !stored || Boolean(requestId);
    return this.transport.call(call, request, { repeatable });
  }

  private async *pages<C extends "ListGames" | "ListResults">(call: C, filter: InputOf<C>) {
    for (let request = filter; ;) {
      const page = await this.call(call, request);
      yield page;
      if (!page.nextPageToken) return;
      request = { ...filter, pageToken: page.nextPageToken };
    }
  }
}

/** All of a ruleset's options under the service's names: `targetScore` is "target_score". */
function byName(beside: [string, unknown][], options: object): object {
  const all: Record<string, unknown> = { ...options };
  for (const [spelling, value] of beside) {
    const field = spelling.replace(/[A-Z]|(?<=[a-z])\d+/g, (part) => `_${part.toLowerCase()}`);
    if (value === undefined) continue;
    if (field in options) {
      const message = `${field} is given twice.`;
      throw new CardwrightError("BAD_OPTION", "INVALID_ARGUMENT", message, { field });
    }
    all[field] = value;
  }
  return all;
}
