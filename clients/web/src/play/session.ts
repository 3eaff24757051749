import { computed, signal, type Signal } from "@preact/signals";
import type { GetHintResponse, Input, Move, Rule, Table, Update, View } from "cardwright-client";
import { CardwrightError } from "cardwright-client";
import { outlast, refusedWith } from "../api";
import type { Held } from "../cards/deck";
import { amendTable, keepProgress } from "../keptTables";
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
    this.replay = new Replay(view, this.rules);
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
    outlast(() => this.table.rules(), leaving).then(
      (rules) => (this.rules.value = rules),
      // The game can be played without them.
      () => undefined,
    );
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
    if (move.play) this.call.play(this.view, move.play, this.deadline);
    else void this.send(move);
  }

  deal(): Promise<void> {
    return this.begin(() => this.table.deal(this.view.seat));
  }

  async rematch(): Promise<void> {
    await this.begin(() => this.table.rematch(this.view.seat));
    const full = !this.latest.value.seats.some(({ open }) => open);
    if (full && !this.line.error.value) await this.deal();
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

  private async send(move: Input<Move>): Promise<void> {
    const { seat, turn } = this.view;
    if (seat === undefined) return;
    await this.line.send(() => this.table.move(seat, move, { ifTurn: turn }));
    this.call.waiting.value = undefined;
  }

  /** It is no error that another player was quicker to deal, or to ask for the rematch. */
  private async begin(call: () => Promise<Update>): Promise<void> {
    this.moveOn();
    await this.line.send(call);
    if (refusedWith(this.line.error.value, "WRONG_PHASE")) this.line.error.value = undefined;
  }

  private accept(change: Change): void {
    if (change.view) this.note(change.view, change.reset);
    this.replay.add(change);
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
