import { takes, type Call, type Input, type InputOf, type ResponseOf } from "./contract.js";
import { CardwrightError } from "./errors.js";
import type { Event } from "./generated/event.js";
import type { Rule } from "./generated/explanation.js";
import type {
  GetHintResponse,
  ReviewHandResponse,
  WatchGameResponse,
} from "./generated/game_service.js";
import type { Move } from "./generated/move.js";
import type { Score, SeatUpdate, View } from "./generated/view.js";
import { newRequestId, secretKey } from "./random.js";
import type { Transport } from "./transport.js";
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
  /** Backend only: also return `bySeat`. */
  revealAll?: boolean;
}

interface DealOptions extends ChangeOptions {
  /** A given deal, which needs the host key: each seat's cards, and Makao's stock. */
  hands?: readonly (readonly string[])[];
  stock?: readonly string[];
}

interface ResetOptions extends ChangeOptions {
  /** The new key, of 32 characters or more; by default a random one. */
  seatKey?: string;
  /** Host or admin only: to seat someone else. */
  name?: string;
  playerId?: string;
}

type Changed = Pick<Update, "version" | "events"> & Partial<Update>;
type Change = { [C in Call]: ResponseOf<C> extends Changed ? C : never }[Call];

/** The fields that choose a call's key. */
interface Asking {
  seat?: number | undefined;
  revealAll?: boolean | undefined;
}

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
  async deal(seat = this.seat, { hands, stock, ...options }: DealOptions = {}): Promise<Update> {
    const request = { seat, hands: hands?.map((cards) => ({ cards })), stock, ...options };
    const key = (hands && this.saved.hostKey) ?? this.keyFor(request);
    return updateIn(await this.send("Deal", request, key));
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

  /** What `seat` may know, or with no seat what anyone may. `history` adds the hand's events. */
  async view(seat = this.seat, options?: { history?: boolean }): Promise<View> {
    return (await this.call("GetView", { seat, ...options })).view as View;
  }

  /** Every seat's view at once, with the host key. */
  async views(): Promise<View[]> {
    const { bySeat } = await this.call("GetView", { revealAll: true });
    return bySeat.map(({ view }) => view as View);
  }

  async score(): Promise<Score> {
    return (await this.call("GetScore", {})).score as Score;
  }

  /** What a bot of this level would do, and why. */
  async hint(seat: number, level?: string): Promise<GetHintResponse & { move: Move }> {
    const hint = await this.call("GetHint", { seat, level });
    return { ...hint, move: hint.move as Move };
  }

  /** The rules in force, under this game's options. */
  async rules(): Promise<Rule[]> {
    return (await this.call("GetRules", {})).rules;
  }

  /** A seat's choices, judged: in the last recorded hand, or in that `hand`, from 1. */
  review(seat = this.seat, options?: { hand?: number }): Promise<ReviewHandResponse> {
    return this.call("ReviewHand", { seat, ...options });
  }

  /** JSON Lines, one for each hand that ended. A carried game has only the last. */
  async record(): Promise<string> {
    const lines: string[] = [];
    for (let more = true; more;) {
      const page = await this.call("GetRecord", { skip: lines.length });
      lines.push(...page.record.split("\n").filter(Boolean));
      more = page.more;
    }
    return lines.map((line) => `${line}\n`).join("");
  }

  /** Trade the invite key for a seat: the one given, or the first that is open. */
  async join(
    name: string,
    seat?: number,
    { playerId }: { /** Admin key only. */ playerId?: string } = {},
  ): Promise<Update & { seat: number }> {
    const { saved } = this;
    // With a key of our own, a repeat returns the same seat and does not take another.
    const seatKey = (saved.joinKey ??= secretKey());
    const key = playerId ? undefined : saved.inviteKey;
    const joined = await this.send("JoinGame", { name, seat, seatKey, playerId }, key);
    saved.joinKey = undefined;
    return this.sit(joined);
  }

  /** Move to an open seat, before the first deal. The key stays, but its watches end. */
  async changeSeats(seat: number): Promise<Update> {
    const from = this.ownSeat();
    const seatKey = this.keyFor({ seat: from });
    const moved = await this.send("JoinGame", { seat, seatKey }, seatKey);
    this.replaceKey(from, "");
    return this.sit(moved);
  }

  /** Give a seat a new key. If this table held the old one, it holds the new one. */
  async resetSeat(
    seat = this.ownSeat(),
    { seatKey = secretKey(), ...options }: ResetOptions = {},
  ): Promise<Update & { seatKey: string }> {
    const request = { seat, seatKey, ...options };
    const asHost = (options.name ?? options.playerId) !== undefined;
    const key = asHost ? this.saved.hostKey : this.keyFor(request);
    const reset = await this.send("ResetSeat", request, key);
    this.replaceKey(seat, reset.seatKey);
    return { ...updateIn(reset), seatKey: reset.seatKey };
  }

  /** Leave a seat, by its own key if that is held. In a game under way, that forfeits. */
  leave(seat = this.ownSeat(), options?: ChangeOptions): Promise<Update> {
    return this.vacate({ seat, ...options }, this.keyFor({ seat }));
  }

  /** As the host or the admin, remove a seat's player, who does not forfeit. */
  remove(seat: number, options?: ChangeOptions): Promise<Update> {
    return this.vacate({ seat, ...options }, this.saved.hostKey);
  }

  /** As the backend, make a seat's player leave and forfeit. */
  forfeit(seat: number, options?: ChangeOptions): Promise<Update> {
    return this.vacate({ seat, forfeit: true, ...options }, this.saved.hostKey);
  }

  /** Follow a stored game. A line that drops is resumed, and no change is missed or repeated. */
  async *watch(seat = this.seat, options: WatchOptions = {}): AsyncGenerator<WatchGameResponse> {
    const { afterVersion, afterTag, revealAll, presence } = options;
    const request = { gameId: this.gameId, seat, afterVersion, afterTag, revealAll, presence };
    for await (const message of watch(this.transport, this.keyFor(request), request, options)) {
      if (message.reset) this.saved.version = message.version;
      else if (!message.presence) this.remember(message);
      yield message;
    }
  }

  /** Delete a stored game. It is no error if it is gone, as it is on a retry. */
  async delete(): Promise<void> {
    try {
      await this.call("DeleteGame", {});
    } catch (error) {
      if (!(error instanceof CardwrightError && error.status === "NOT_FOUND")) throw error;
    }
  }

  /** Any call of the contract on this game. The table adds its id, state, key and a request id. */
  call<C extends Call>(call: C, request: InputOf<C>): Promise<ResponseOf<C>> {
    return this.send(call, request, this.keyFor(request as Asking));
  }

  private async change<C extends Change>(call: C, request: InputOf<C>): Promise<Update> {
    return updateIn(await this.call(call, request));
  }

  private sit(joined: ResponseOf<"JoinGame">): Update & { seat: number } {
    const [saved, update] = [this.saved, updateIn(joined)];
    saved.seatKeys = update.view.seats.map((_, index) => saved.seatKeys?.[index] ?? "");
    saved.seatKeys[joined.seat] = joined.seatKey;
    saved.seat = joined.seat;
    return { ...update, seat: joined.seat };
  }

  private async vacate(request: InputOf<"LeaveSeat">, key: string | undefined): Promise<Update> {
    const left = await this.send("LeaveSeat", request, key);
    this.replaceKey(request.seat, "");
    if (request.seat === this.seat) delete this.saved.seat;
    return updateIn(left);
  }

  /** The seat joined, or else the one whose key `keyFor` would pick. */
  private ownSeat(): number | undefined {
    const first = this.saved.hostKey ? -1 : (this.saved.seatKeys ?? []).findIndex(Boolean);
    return this.seat ?? (first < 0 ? undefined : first);
  }

  private replaceKey(seat: number | undefined, key: string): void {
    const { seatKeys } = this.saved;
    if (seat !== undefined && seatKeys?.[seat]) seatKeys[seat] = key;
  }

  /** The seat's own key if it is held, or else the strongest. With none, the admin key acts. */
  private keyFor({ seat, revealAll }: Asking): string | undefined {
    const { seatKeys = [], hostKey, inviteKey, spectatorKey } = this.saved;
    const own = seat === undefined || revealAll ? undefined : seatKeys[seat];
    return [own, hostKey, ...seatKeys, inviteKey, spectatorKey].find(Boolean);
  }

  /** Calls go in the order made, so that each carries the state that the one before returned. */
  private send<C extends Call>(
    call: C,
    request: InputOf<C>,
    key: string | undefined,
  ): Promise<ResponseOf<C>> {
    const given = request as { requestId?: string; seatKey?: string };
    // A carried change is safe to repeat as it is: the same state gives the same result.
    const needsId = this.stored && takes(call, "requestId");
    const requestId = given.requestId ?? (needsId ? newRequestId() : undefined);
    // A key that the server made is lost with its answer.
    const repeatable = !takes(call, "seatKey") || given.seatKey !== undefined;
    const sendNow = async (): Promise<ResponseOf<C>> => {
      const state = takes(call, "state") ? this.saved.state : undefined;
      const whole = Object.assign({}, request, { gameId: this.gameId, state, requestId });
      const response = await this.transport.call(call, whole, { key, repeatable });
      this.remember(response);
      return response;
    };
    if (this.stored) return sendNow();
    const response = this.lastCall.then(sendNow, sendNow);
    this.lastCall = response;
    return response;
  }

  private remember(response: object): void {
    const { state, version = 0 } = response as Partial<SavedTable>;
    if (state) this.saved.state = state;
    this.saved.version = Math.max(version, this.version);
  }
}

function updateIn({ version, view, events, bySeat = [] }: Changed): Update {
  return { version, view: view as View, events, bySeat };
}

function copy(saved: SavedTable): SavedTable {
  return JSON.parse(JSON.stringify(saved)) as SavedTable;
}
