import type {
  CheckedGame,
  CreateGameRequest,
  LeaderboardEntry,
  ListRulesetsResponse,
} from "./generated/game_service.js";
import type { HeartsOptions } from "./generated/hearts.js";
import type { MakaoOptions } from "./generated/makao.js";
import type { SpadesOptions } from "./generated/spades.js";
import { Table, type SavedTable } from "./table.js";
import { Transport, type ConnectOptions, type Input } from "./transport.js";

type TableOptions = Omit<
  CreateGameRequest,
  "ruleset" | "hearts" | "spades" | "makao" | "revealAll"
>;

/** The table's settings and the ruleset's options, side by side. */
export type GameOptions = Input<TableOptions & HeartsOptions & SpadesOptions & MakaoOptions>;

/** A client of the server whose HTTP port is at `address`. Nothing is sent until the first call. */
export function connect(address: string, options: ConnectOptions = {}): Client {
  return new Client(new Transport(address, options));
}

export class Client {
  private rulesets: ListRulesetsResponse | undefined;

  constructor(private readonly transport: Transport) {}

  /** The rulesets with their options, and the bot levels. */
  async listRulesets(): Promise<ListRulesetsResponse> {
    return (this.rulesets = await this.transport.call("ListRulesets", {}));
  }

  async createGame(ruleset: string, options: GameOptions = {}): Promise<Table> {
    const { maxHands, seats, seed, resume, stored, invite, turnSeconds, ...rules } = options;
    const settings = { ruleset, maxHands, seats, seed, resume, stored, invite, turnSeconds };
    const request = { ...settings, ...(await this.underGame(ruleset, rules)) };
    // Repeating a stored game's creation could leave a second game behind.
    const created = await this.transport.call("CreateGame", request, { repeatable: !stored });
    const { gameId, state, version, hostKey, seatKeys, spectatorKey, inviteKey } = created;
    return this.restore({ gameId, state, version, hostKey, seatKeys, spectatorKey, inviteKey });
  }

  /** A table from `table.save()`, or from a stored game's id and whichever keys you have. */
  restore(saved: SavedTable): Table {
    return new Table(this.transport, saved);
  }

  /** Take a seat at an invite table. The table's `seat` says which. */
  async joinGame(gameId: string, inviteKey: string, name: string, seat?: number): Promise<Table> {
    const table = this.restore({ gameId, inviteKey });
    await table.join(name, seat);
    return table;
  }

  /** Replay and score a record. An illegal move or a wrong total is an error. */
  async checkRecord(record: string): Promise<CheckedGame[]> {
    return (await this.transport.call("CheckRecord", { record })).games;
  }

  async leaderboard(limit?: number): Promise<LeaderboardEntry[]> {
    return (await this.transport.call("GetLeaderboard", { limit })).entries;
  }

  /** A ruleset's options go under the name of its game, which the server's list gives. */
  private async underGame(id: string, rules: object): Promise<object> {
    if (Object.keys(rules).length === 0) return {};
    const { rulesets } = this.rulesets ?? (await this.listRulesets());
    const game = rulesets.find((ruleset) => ruleset.id === id)?.game;
    return game ? { [game]: rules } : {};
  }
}
