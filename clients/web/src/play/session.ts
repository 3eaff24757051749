import { computed, signal, type Signal } from "@preact/signals";
import type {
  Fact,
  GetHintResponse,
  Input,
  Move,
  PlayMove,
  Rule,
  SavedTable,
  Table,
  Update,
  View,
} from "cardwright-client";
import { CardwrightError } from "cardwright-client";
import { client, outlast, refusedWith } from "../api";
import type { Held } from "../cards/deck";
import { hasCalled } from "../games/codes";
import { amendTable, findTable, isCurrent, keepProgress, keepUndone } from "../keptTables";
import { loadRulesets } from "../rulesets";
import { inPlay } from "../table/seating";
import { Call } from "./call";
import { Line } from "./line";
import { finishedPlays, isSettled, pick, type Pick } from "./picks";
import { Replay, type Change } from "./replay";

const CANNOT_JOIN = new CardwrightError(
  "BAD_SET",
  "INVALID_ARGUMENT",
  "The view lists no such set.",
);

/** One player at one table: what the screen shows, and what its buttons do. */
export class Session {
  readonly line: Line;
  readonly replay: Replay;
  readonly call = new Call((play) => void this.send({ play }));
  /** No move is taken while the screen is behind the server, or ahead of it. */
  readonly busy = computed(
    () => this.line.sending.value || this.replay.running.value || !!this.call.waiting.value,
  );
  readonly rules = signal<Rule[]>([]);
  /** The cards chosen so far for a pass or a play. */
  readonly picks = signal<Pick[]>([]);
  /** The card last chosen, whose powers are shown if it is refused. */
  readonly touched = signal("");
  readonly hint = signal<GetHintResponse | undefined>(undefined);
  /** How the last hand ended. It stays when someone else deals, until this player has seen it. */
  readonly ended = signal<View | undefined>(undefined);
  readonly reviewing = signal(false);
  /** The server's newest view, which the screen may not have reached. */
  private readonly latest: Signal<View>;

  constructor(
    readonly table: Table,
    view: View,
  ) {
    this.line = new Line(table, view, (change) => this.accept(change));
    this.replay = new Replay(view);
    this.latest = signal(view);
    this.note(view);
  }

  get view(): View {
    return this.replay.view.value;
  }

  /** When the clock runs out, by this device's time. */
  get deadline(): number | undefined {
    return this.line.deviceTime(this.latest.value.deadline);
  }

  /** Keep up with the table until `leaving` aborts. */
  follow(leaving: AbortSignal): void {
    void this.line.follow(leaving);
    // The game can be played without either of these.
    void Promise.allSettled([
      outlast(async () => (this.rules.value = await this.table.rules()), leaving),
      outlast(loadRulesets, leaving),
    ]);
  }

  /** A card of the hand was chosen. It is played at once if nothing is left to decide. */
  choose(held: Held): void {
    if (this.busy.value) return;
    const { view } = this;
    this.touched.value = held.card;
    const picks = pick(view, this.picks.value, held);
    this.line.error.value = picks ? undefined : CANNOT_JOIN;
    if (!picks) return;
    if (view.passCount || this.picks.value.length > 0 || !isSettled(view, picks)) {
      this.picks.value = picks;
    } else {
      // A card that is not listed is sent too: the server's refusal says why it may not be played.
      this.move({ play: finishedPlays(view, picks)[0] ?? { cards: [held.card] } });
    }
  }

  move(move: Input<Move>): void {
    if (this.busy.value) return;
    this.moveOn();
    if (!move.play) void this.send(move);
    else if (this.call.isMissingFrom(this.view, move.play)) void this.offerCall(move.play);
    else this.call.play(move.play);
  }

  /** The facts that a play would leave on the board; none, if the service cannot say. */
  async preview(play: Input<PlayMove>): Promise<Fact[] | undefined> {
    const asking = this.table.call("PreviewPlay", { seat: this.view.seat, move: { play } });
    return (await asking.catch(() => undefined))?.facts;
  }

  async deal(): Promise<void> {
    await this.begin(() => this.table.deal(this.view.seat));
  }

  /** Ask for a rematch, or agree to one. The last to agree deals, unless a seat is to be had. */
  async rematch(): Promise<void> {
    const reply = await this.begin(() => this.table.rematch(this.view.seat));
    const invited = Boolean(this.table.save().inviteKey);
    const ready = reply?.seats.every(
      ({ open, left, held, agreed }) => !open && !(left && invited) && (agreed || !held),
    );
    if (reply && (ready || !this.table.stored)) await this.deal();
  }

  /** Take back the player's last move. The screen then opens the table afresh. */
  undo(): Promise<void> {
    return this.line.attempt(async () => {
      const { undo } = findTable(this.table.gameId) ?? {};
      if (!undo) return;
      const earlier = client.peek().restore(undo);
      // The server may no longer open that state, and the present one must not be lost for it.
      await earlier.view();
      keepUndone(earlier);
    });
  }

  /** The player has seen how the last hand or game ended. */
  moveOn(): void {
    this.ended.value = undefined;
    const { lastResult } = this.view;
    if (lastResult) amendTable(this.table.gameId, { resultSeen: lastResult.number });
  }

  async askForHint(): Promise<void> {
    const asked = this.latest.value;
    const { seat } = asked;
    if (seat === undefined || this.busy.value) return;
    await this.line.attempt(async () => {
      const hint = await this.table.hint(seat);
      if (this.latest.value.turn === asked.turn) this.hint.value = hint;
    });
  }

  /** Some plays are a call in themselves. */
  private async offerCall(play: Input<PlayMove>): Promise<void> {
    const { seat, turn } = this.view;
    let facts: Fact[] = [];
    await this.line.attempt(async () => (facts = (await this.preview(play)) ?? []));
    if (this.latest.value.turn !== turn) return;
    if (hasCalled(facts, seat)) this.call.play(play);
    else this.call.hold(play, this.deadline);
  }

  private async send(move: Input<Move>): Promise<void> {
    const { seat, turn } = this.view;
    if (seat === undefined) return;
    const before = this.table.save();
    await this.line.send(() => this.table.move(seat, move, { ifTurn: turn }));
    this.keepUndo(before);
    this.call.waiting.value = undefined;
  }

  /** It is no error that another player was quicker to deal, or to ask for the rematch. */
  private async begin(call: () => Promise<Update>): Promise<View | undefined> {
    this.moveOn();
    let reply: Update | undefined;
    await this.line.send(async () => (reply = await call()));
    if (refusedWith(this.line.error.value, "WRONG_PHASE")) this.line.error.value = undefined;
    this.keepUndo(undefined);
    return reply?.view;
  }

  private keepUndo(undo: SavedTable | undefined): void {
    const { table, line, view } = this;
    if (table.stored || line.error.value || !isCurrent(table, view.seat)) return;
    amendTable(table.gameId, { undo });
  }

  private accept(change: Change): void {
    // After an outage, a reset may bring only new deadlines. That must not undo a half-made choice.
    const reset = Boolean(change.reset) && timeless(change.view) !== timeless(this.latest.value);
    if (change.view) this.note(change.view, reset);
    this.replay.add({ ...change, reset });
  }

  private note(view: View, reset = false): void {
    const before = this.latest.value;
    // Other seats' moves, such as their passes, leave a half-made choice alone.
    if (reset || view.turn !== before.turn || view.phase !== before.phase) {
      this.picks.value = [];
      this.touched.value = "";
      this.call.clear();
      this.hint.value = this.line.error.value = undefined;
    }
    if (reset || !inPlay(view)) {
      this.ended.value = view.phase === "PHASE_WAITING" && view.handsPlayed > 0 ? view : undefined;
    }
    this.latest.value = view;
    keepProgress(this.table, view);
  }
}

function timeless(view: View | undefined): string {
  const isTime = (name: string) => /deadline|serverTime/i.test(name);
  return JSON.stringify(view, (name, value: unknown) => (isTime(name) ? undefined : value));
}
