import type { Event } from "cardwright-client";
import { kept } from "../storage";

const FACTORS: Record<string, number> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

export const pace = kept("pace", "normal");

/** The milliseconds for which an event stays on the screen before the next is shown. */
export function timeToShow(event: Event, next: Event | undefined): number {
  return document.hidden ? 0 : usualTime(event, next) * (FACTORS[pace.value] ?? 1);
}

function usualTime(event: Event, next: Event | undefined): number {
  if (event.trickTaken) return 420;
  if (!next) return 0;
  if (next.trickTaken || next.handScored) return 1000;
  if (event.happened) return 1000;
  const move = event.moved?.move;
  // These say little by themselves, or the event after them says it better.
  if (move && (move.passCards ?? move.look ?? move.draw ?? move.end)) return 120;
  return (move ?? event.dealt ?? event.drew ?? event.turnMissed ?? event.wentOut) ? 700 : 0;
}
