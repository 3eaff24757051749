// Bots catch a missing "Makao!" in the same instant as the play. At a real table the call follows
// the card, so a play that could carry a call waits here for a moment before it is sent.
import { signal } from "@preact/signals";
import type { Input, PlayMove, View } from "cardwright-client";
import { labelOf } from "../board/parts";

export const CALL_MILLISECONDS = 3000;
const CLOCK_MARGIN_MILLISECONDS = 1500;

type Play = Input<PlayMove>;

export class Call {
  /** "Makao!" was pressed first, and goes with the next play. */
  readonly ready = signal(false);
  /** The play that is laid on the screen, and not yet sent. */
  readonly waiting = signal<Play | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (play: Play) => void) {}

  /** Whether a play leaves one card, and its player has not called. */
  isMissingFrom(view: View, { cards = [], call }: Play): boolean {
    const listed = view.legalMoves.some(({ play }) => play && play.cards[0] === cards[0]);
    const last = view.hand.length - cards.length === 1;
    return listed && last && labelOf(view, "makao") !== undefined && !call && !this.ready.value;
  }

  /** Send a play at once, with the call if it was made. */
  play(play: Play): void {
    this.send({ ...play, call: this.ready.value || play.call === true });
  }

  /** Send a play when its player has had the chance to call. */
  hold(play: Play, deadline = Infinity): void {
    this.waiting.value = play;
    const spare = deadline - Date.now() - CLOCK_MARGIN_MILLISECONDS;
    this.timer = setTimeout(() => this.release(false), Math.min(CALL_MILLISECONDS, spare));
  }

  press(): void {
    if (this.waiting.value) this.release(true);
    else this.ready.value = !this.ready.value;
  }

  clear(): void {
    clearTimeout(this.timer);
    this.ready.value = false;
    this.waiting.value = undefined;
  }

  private release(call: boolean): void {
    clearTimeout(this.timer);
    this.send({ ...this.waiting.value, call });
  }
}
