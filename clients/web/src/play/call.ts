// Bots catch a missing "Makao!" in the same instant as the play. At a real table the call follows
// the card, so a play that could carry a call waits here for a moment before it is sent.
import { signal } from "@preact/signals";
import type { Input, PlayMove, View } from "cardwright-client";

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

  /** Send a play: at once, or when its player has had the chance to call. */
  play(view: View, play: Play, deadline = Infinity): void {
    const call = this.ready.value || play.call === true;
    if (call || !mayCarryCall(view, play)) {
      this.send({ ...play, call });
      return;
    }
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

/** The contract ignores `call` on a play that does not leave one card. */
function mayCarryCall({ makao, hand, legalMoves }: View, { cards = [] }: Play): boolean {
  const listed = legalMoves.some(({ play }) => play && play.cards[0] === cards[0]);
  return makao !== undefined && listed && hand.length - cards.length === 1;
}
