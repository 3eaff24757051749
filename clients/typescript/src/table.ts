import { CardwrightError } from "./errors.js";
import type { Event } from "./generated/event.js";
import type { GetHintResponse, WatchGameResponse } from "./generated/game_service.js";
import type { Move } from "./generated/move.js";
import type { Score, SeatUpdate, View } from "./generated/view.js";
import { newRequestId, secretKey } from "./random.js";
import type { Call, RequestOf, ResponseOf } from "./routes.js";
import type { Input, Transport } from "./transport.js";
import { watch, type WatchOptions } from "./watch.js";

/** All that a table holds, as plain JSON data. The keys are secrets. */
export interface SavedTable {
  gameId: string;
  /** A carried game's sealed state. */
  state?: string;
  version?: number;
  hostKey?: string;
  /** By seat; empty for a seat whose key is not held. */
  seatKeys?: string[];
  spectatorKey?: string;
  inviteKey?: string;
  /** The seat that `join` took. */
  seat?: number;
  /** The key brought to a join whose answer has not come. */
  joinKey?: string | undefined;
}

/** The table after a change, and what happened, with the moves that bots then made. */
export interface Update {
  version: number;
  view: View;
  events: Event[];
  /** With `revealAll`: what each seat may know. */
  bySeat: SeatUpdate[];
}

export interface ChangeOptions {
  /** Refuse with STALE_TURN unless this is still the `turn` of the seat's view. */
  ifTurn?: number;
  /** Your own id for the change, to repeat it safely after your process has restarted. */
  requestId?: string;
  /** Host key only: also return `bySeat`. */
  revealAll?: boolean;
}

interface DealOptions extends ChangeOptions {
  /** A given deal, which needs the host key: each seat's cards, and Makao's stock. */
  hands?: readonly (readonly string[])[];
  stock?: readonly string[];
}

type Change = "Deal" | "MakeMove" | "PassCards" | "Play" | "Bid" | "SetSeat" | "Rematch";

/** One game. It keeps the state and the keys, and picks the key for each call. */
export class Table {
  private readonly saved: SavedTable;
  private lastCall: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly transport: Transport,
    saved: SavedTable,
  ) {
    this.saved = copy(saved);
  }

  get gameId(): string {
    return this.saved.gameId;
  }

  /** The newest version that this table has heard of. */
  get version(): number {
    return this.saved.version ?? 0;
  }

  /** Whether the server keeps the game. Otherwise this table carries it. */
  get stored(): boolean {
    return !this.saved.state;
  }

  /** The seat that `join` took. It is the default wherever a seat may be left out. */
  get seat(): number | undefined {
    return this.saved.seat;
  }

  /** What `client.restore` takes. A carried game must be saved again after each change. */
  save(): SavedTable {
    return copy(this.saved);
  }

  /** Deal the next hand. The update is as `seat` may know it. */
  deal(seat = this.seat, { hands, stock, ...options }: DealOptions = {}): Promise<Update> {
    const request = { seat, hands: hands?.map((cards) => ({ cards })), stock, ...options };
    return this.change("Deal", request, hands && this.saved.hostKey);
  }

  /** Make a move: an entry of `legalMoves`, a typed move, or text such as "JS rank=7". */
  move(seat: number, move: string | Input<Move>, options?: ChangeOptions): Promise<Update> {
    const typed = typeof move === "string" ? { text: move } : move;
    return this.change("MakeMove", { seat, move: typed, ...options });
  }

  passCards(seat: number, cards: readonly string[], options?: ChangeOptions): Promise<Update> {
    return this.change("PassCards", { seat, cards, ...options });
  }

  play(seat: number, cards: readonly string[], options?: ChangeOptions): Promise<Update> {
    return this.change("Play", { seat, cards, ...options });
  }

  /** Bid some tricks, 0 for nil, or "blind" for blind nil. */
  bid(seat: number, tricks: number | "blind", options?: ChangeOptions): Promise<Update> {
    const bid = tricks === "blind" ? { blind: true } : { tricks };
    return this.change("Bid", { seat, ...bid, ...options });
  }

  /** Hand a seat to a bot of this level, or with "" take it back. */
  setSeat(seat: number, bot: string, options?: ChangeOptions): Promise<Update> {
    return this.change("SetSeat", { seat, bot, ...options });
  }

  rematch(seat = this.seat, options?: ChangeOptions): Promise<Update> {
    return this.change("Rematch", { seat, ...options });
  }

  /** What `seat` may know, or with no seat what anyone may. */
  async view(seat = this.seat): Promise<View> {
    return (await this.call("GetView", { seat }, this.keyFor(seat))).view as View;
  }

  /** Every seat's view at once, with the host key. */
  async views(): Promise<View[]> {
    const { bySeat } = await this.call("GetView", { revealAll: true }, this.keyFor());
    return bySeat.map(({ view }) => view as View);
  }

  async score(): Promise<Score> {
    return (await this.call("GetScore", {}, this.keyFor())).score as Score;
  }

  /** What a bot of this level would do, and why. */
  async hint(seat: number, level?: string): Promise<GetHintResponse & { move: Move }> {
    const hint = await this.call("GetHint", { seat, level }, this.keyFor(seat));
    return { ...hint, move: hint.move as Move };
  }

  /** JSON Lines, one for each finished hand. A carried game has only the last. */
  async record(): Promise<string> {
    const lines: string[] = [];
    for (let more = true; more;) {
      const page = await this.call("GetRecord", { skip: lines.length }, this.keyFor());
      lines.push(...page.record.split("\n").filter(Boolean));
      more = page.more;
    }
    return lines.map((line) => `${line}\n`).join("");
  }

  /** Trade the invite key for a seat: the one given, or the first that is open. */
  async join(name: string, seat?: number): Promise<Update & { seat: number }> {
    const { saved } = this;
    // With a key of our own, a repeat returns the same seat and does not take another.
    const seatKey = (saved.joinKey ??= secretKey());
    const joined = await this.transport.call(
      "JoinGame",
      { gameId: saved.gameId, name, seat, seatKey },
      { key: saved.inviteKey, repeatable: seatKey !== undefined },
    );
    const { version, events, view } = joined;
    saved.seatKeys = (view as View).seats.map((_, index) =>
      index === joined.seat ? joined.seatKey : (saved.seatKeys?.[index] ?? ""),
    );
    saved.seat = joined.seat;
    saved.joinKey = undefined;
    this.remember(joined);
    return { seat: joined.seat, version, events, view: view as View, bySeat: [] };
  }

  /** Follow a stored game. A stream that drops is resumed, and no change is missed or repeated. */
  async *watch(seat = this.seat, options: WatchOptions = {}): AsyncGenerator<WatchGameResponse> {
    const { revealAll } = options;
    const key = this.keyFor(revealAll ? undefined : seat);
    const request = { gameId: this.gameId, seat, revealAll };
    for await (const change of watch(this.transport, key, request, options)) {
      this.remember(change);
      yield change;
    }
  }

  /** Delete a stored game. It is no error if it is gone, as it is on a retry. */
  async delete(): Promise<void> {
    try {
      await this.transport.call("DeleteGame", { gameId: this.gameId }, { key: this.keyFor() });
    } catch (error) {
      if (!(error instanceof CardwrightError && error.status === "NOT_FOUND")) throw error;
    }
  }

  /** The seat's own key if it is held, or else the strongest. */
  private keyFor(seat?: number): string | undefined {
    const { seatKeys = [], hostKey, inviteKey, spectatorKey } = this.saved;
    const own = seat === undefined ? undefined : seatKeys[seat];
    return [own, hostKey, ...seatKeys, inviteKey, spectatorKey].find(Boolean);
  }

  private async change<C extends Change>(
    call: C,
    request: Input<RequestOf<C>> & ChangeOptions & { seat: number | undefined },
    key = this.keyFor(request.revealAll ? undefined : request.seat),
  ): Promise<Update> {
    // A carried change is safe to repeat as it is: the same state gives the same result.
    const requestId = request.requestId ?? (this.stored ? newRequestId() : undefined);
    const changed: ResponseOf<Change> = await this.call(call, { ...request, requestId }, key);
    const { version, view, events, bySeat } = changed;
    return { version, view: view as View, events, bySeat };
  }

  /** Calls go in the order made, so that each carries the state that the one before returned. */
  private call<C extends Call>(
    call: C,
    request: Input<RequestOf<C>> & object,
    key: string | undefined,
  ): Promise<ResponseOf<C>> {
    const send = async (): Promise<ResponseOf<C>> => {
      const { gameId, state } = this.saved;
      const whole = Object.assign({ gameId, state }, request);
      const response = await this.transport.call(call, whole, { key });
      this.remember(response);
      return response;
    };
    if (this.stored) return send();
    const response = this.lastCall.then(send, send);
    this.lastCall = response;
    return response;
  }

  private remember(response: object): void {
    const { state, version = 0 } = response as Partial<SavedTable>;
    if (state) this.saved.state = state;
    this.saved.version = Math.max(version, this.version);
  }
}

function copy(saved: SavedTable): SavedTable {
  return JSON.parse(JSON.stringify(saved)) as SavedTable;
}
