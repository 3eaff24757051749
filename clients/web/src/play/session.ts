import { batch, computed, signal } from "@preact/signals";
import type { GetHintResponse, Input, Move, Table, Update, View } from "cardwright-client";
import { CardwrightError } from "cardwright-client";
import type { Held } from "../cards/deck";
import { keepTable } from "../storage";
import { finishedPlays, isSettled, pick, type Pick } from "./picks";
import { Replay, type Change } from "./replay";

const STALL_MILLISECONDS = 4000;

/** One player at one table: what the screen shows, and all that its buttons do. */
export class Session {
  readonly replay: Replay;
  readonly sending = signal(false);
  /** No move is taken while the screen is behind the server. */
  readonly busy = computed(() => this.sending.value || this.replay.running.value);
  /** The cards chosen so far for a pass or a play. */
  readonly picks = signal<Pick[]>([]);
  /** "Makao!" goes with the next play. */
  readonly calling = signal(false);
  readonly hint = signal<GetHintResponse | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  /** Why the table can no longer be followed. */
  readonly lost = signal<unknown>(undefined);
  readonly connected = signal(true);
  /** A call is taking so long that the client must be trying it again. */
  readonly stalled = signal(false);
  /** When the clock runs out, by this device's time. */
  readonly deadline = signal<number | undefined>(undefined);
  private version: number;
  private latest: View;

  constructor(
    readonly table: Table,
    view: View,
  ) {
    this.replay = new Replay(view);
    this.version = table.version;
    this.latest = view;
    this.note(view);
  }

  get view(): View {
    return this.replay.view.value;
  }

  /** Follow the other players' moves until `signal` aborts. */
  async follow(signal: AbortSignal): Promise<void> {
    if (!this.table.stored) return;
    const onConnection = (connected: boolean) => (this.connected.value = connected);
    const options = { afterVersion: this.version, signal, onConnection };
    try {
      for await (const change of this.table.watch(this.latest.seat, options)) this.accept(change);
    } catch (error) {
      this.lost.value = error;
    }
  }

  /** A card of the hand was chosen. It is played at once if nothing is left to decide. */
  choose(held: Held): void {
    if (this.busy.value) return;
    const { view } = this;
    const picks = pick(view, this.picks.value, held);
    if (view.passCount || picks.length === 0 || !isSettled(view, picks)) {
      this.picks.value = picks;
      this.error.value = undefined;
    } else {
      // A card that is not listed is sent too: the server's refusal says why it may not be played.
      this.move({ play: finishedPlays(view, picks)[0] ?? { cards: [held.card] } });
    }
  }

  move(move: Input<Move>): void {
    const { seat, turn } = this.view;
    if (seat === undefined || this.busy.value) return;
    const called = move.play && this.calling.value ? { play: { ...move.play, call: true } } : move;
    void this.send(() => this.table.move(seat, called, { ifTurn: turn }));
  }

  deal(): Promise<void> {
    return this.begin(() => this.table.deal(this.latest.seat));
  }

  async rematch(): Promise<void> {
    await this.begin(() => this.table.rematch(this.latest.seat));
    if (!this.error.value) await this.deal();
  }

  setSeat(seat: number, bot: string): Promise<void> {
    return this.send(() => this.table.setSeat(seat, bot));
  }

  async askForHint(): Promise<void> {
    const { seat } = this.view;
    if (seat === undefined) return;
    const asked = this.version;
    await this.attempt(async () => {
      const hint = await this.table.hint(seat);
      if (this.version === asked) this.hint.value = hint;
    });
  }

  /** It is no error that another player was quicker to deal, or to ask for the rematch. */
  private async begin(call: () => Promise<Update>): Promise<void> {
    await this.send(call);
    const error = this.error.value;
    if (error instanceof CardwrightError && error.reason === "WRONG_PHASE")
      this.error.value = undefined;
  }

  private send(call: () => Promise<Update>): Promise<void> {
    return this.attempt(async () => {
      const update = await call();
      // Any other reply is left to the watch, which brings every change in order.
      const next = !this.table.stored || update.version === this.version + 1;
      if (next && update.view.seat === this.latest.seat) this.accept(update);
    });
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    if (this.sending.value) return;
    this.error.value = undefined;
    this.sending.value = true;
    const stalling = setTimeout(() => (this.stalled.value = true), STALL_MILLISECONDS);
    try {
      await work();
    } catch (error) {
      this.error.value = error;
    } finally {
      clearTimeout(stalling);
      this.sending.value = this.stalled.value = false;
    }
  }

  private accept(change: Change & { version: number }): void {
    if (change.version <= this.version) return;
    this.version = change.version;
    batch(() => {
      if (change.view) this.note(change.view);
      this.replay.add(change);
    });
  }

  private note(view: View): void {
    const { ruleset, seat, turn, phase, deadline, serverTime } = view;
    // Other seats' moves, such as their passes, leave a half-made choice alone.
    if (turn !== this.latest.turn || phase !== this.latest.phase) {
      this.picks.value = [];
      this.calling.value = false;
      this.hint.value = this.error.value = undefined;
    }
    this.latest = view;
    const left = deadline && serverTime && Date.parse(deadline) - Date.parse(serverTime);
    this.deadline.value = typeof left === "number" ? Date.now() + left : undefined;
    keepTable(this.table, ruleset, seat);
  }
}
