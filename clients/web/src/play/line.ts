import { batch, computed, signal } from "@preact/signals";
import type { Table, Update, View } from "cardwright-client";
import { isOutage, outlast, refusedWith, STALL_MILLISECONDS } from "../api";
import type { Change } from "./replay";

/** The line to one table's server: it brings each change once and in order, and knows its health. */
export class Line {
  readonly sending = signal(false);
  /** Why the last call failed. */
  readonly error = signal<unknown>(undefined);
  /** Why the table can no longer be followed. */
  readonly lost = signal<unknown>(undefined);
  /** The key no longer has this seat. */
  readonly unseated = signal(false);
  /** The seats whose players have the table open. Unset until the server says. */
  readonly present = signal<number[] | undefined>(undefined);
  /** The screen may be behind the server. */
  readonly down = computed(
    () => !this.watching.value || this.stalled.value || isOutage(this.error.value),
  );
  private readonly watching = signal(true);
  private readonly stalled = signal(false);
  private leaving = new AbortController().signal;
  private version: number;
  /** How far this device's clock is ahead of the server's. */
  private skew = 0;

  constructor(
    private readonly table: Table,
    private readonly first: View,
    private readonly onChange: (change: Change) => void,
  ) {
    this.version = table.version;
    this.setClock(first);
  }

  /** Follow the other players' moves until `leaving` aborts. */
  async follow(leaving: AbortSignal): Promise<void> {
    this.leaving = leaving;
    const { table } = this;
    const { seat } = this.first;
    if (!table.stored) return;
    const onConnection = (connected: boolean) => (this.watching.value = connected);
    try {
      const options = { presence: true, signal: leaving, onConnection };
      for await (const message of table.watch(seat, options)) {
        if (message.presence) this.present.value = message.presence.connected;
        else this.accept(message);
      }
    } catch (error) {
      const refused = refusedWith(error, "BAD_KEY") || refusedWith(error, "NOT_ALLOWED");
      if (seat !== undefined && refused) this.unseated.value = true;
      else this.lost.value = error;
    }
  }

  /** Make a call that changes the table. */
  send(call: () => Promise<Update>): Promise<void> {
    return this.attempt(async () => {
      const update = await call();
      // Any other reply is left to the watch, which brings every change in order.
      const next = !this.table.stored || update.version === this.version + 1;
      if (next && update.view.seat === this.first.seat) this.accept(update);
    });
  }

  /** Do one piece of work at a time, and hold its failure. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    if (this.sending.value) return;
    this.error.value = undefined;
    this.sending.value = true;
    const stalling = setTimeout(() => (this.stalled.value = true), STALL_MILLISECONDS);
    try {
      await work();
    } catch (error) {
      this.error.value = error;
      if (isOutage(error)) void this.clearOnReturn(error);
    } finally {
      clearTimeout(stalling);
      this.sending.value = this.stalled.value = false;
    }
  }

  /** A time of the server's, by this device's clock. */
  deviceTime(time: string | undefined): number | undefined {
    return time === undefined ? undefined : Date.parse(time) + this.skew;
  }

  private async clearOnReturn(outage: unknown): Promise<void> {
    // A refusal is an answer too.
    await outlast(() => this.table.score(), this.leaving).catch(() => undefined);
    if (this.error.value === outage) this.error.value = undefined;
  }

  private accept(change: Change & { version: number }): void {
    // A store that went back resets the table, to any version.
    if (change.version <= this.version && !change.reset) return;
    this.version = change.version;
    if (change.view) this.setClock(change.view);
    batch(() => this.onChange(change));
  }

  private setClock({ serverTime }: View): void {
    if (serverTime) this.skew = Date.now() - Date.parse(serverTime);
  }
}
