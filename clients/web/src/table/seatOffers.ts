// What the viewer may do about a seat of an invite table. A button shows only where it will work,
// as the service's table of powers has it.
import type { View } from "cardwright-client";
import { seatName, words } from "../i18n";
import { changeSeats, leaveSeat, outwait, setSeat, takeSeat } from "../play/seats";
import type { Session } from "../play/session";
import { beforeFirstDeal, inPlay, underWay } from "./seating";

export const STAND_IN_LEVEL = "tactics";

export type Offer = [label: string, act: () => unknown];

export function seatOffers(session: Session, seat: number, now: number): Offer[] {
  const t = words();
  const { view } = session;
  const { inviteKey, hostKey } = session.table.save();
  const { open, bot, held, playerId } = view.seats[seat] ?? {};
  if (!inviteKey) return [];
  const sit: Offer = [t.sitHere, () => takeSeat(session, seat)];
  const sitting = view.seat === undefined && isFree(view, seat) ? [sit] : [];
  if (view.directed) return sitting;
  const own = seat === view.seat;
  const host = Boolean(hostKey);
  const overOthers = host && !view.rated && !own;
  const mayMove = view.seat !== undefined && beforeFirstDeal(view) && !view.lastResult;
  const toBot = () => setSeat(session, seat, STAND_IN_LEVEL);
  const fromBot = () => setSeat(session, seat, "");
  const remove = () => confirm(t.confirmRemove(seatName(view, seat))) && leaveSeat(session, seat);
  const offers: [when: boolean | undefined, ...Offer][] = [
    [open && mayMove && !playerId, t.sitHere, () => changeSeats(session, seat)],
    [open && host, t.addBot, toBot],
    [held && !bot && (own ? view.hints : overOthers), t.handToBot, toBot],
    [
      !bot && !overOthers && outOfPatience(session, seat, now),
      t.handToBot,
      () => outwait(session, seat, STAND_IN_LEVEL),
    ],
    [!!bot && held && (own || overOthers), own ? t.takeBack : t.giveBack, fromBot],
    [!!bot && !held && overOthers && !inPlay(view), t.removeBot, fromBot],
    [held && overOthers, t.removePlayer, remove],
  ];
  return [...sitting, ...offers.flatMap(([when, ...offer]) => (when ? [offer] : []))];
}

/** Whether a newcomer may take a seat: it is open, or was left and no game is under way. */
export function isFree(view: View, seat: number): boolean {
  const { open = false, left = false } = view.seats[seat] ?? {};
  return open || (left && !underWay(view) && !view.directed);
}

export const hasFreeSeat = (view: View) => view.seats.some((_, seat) => isFree(view, seat));

/** Whether the table has waited so long for a seat that the viewer may give it to a bot. */
export function outOfPatience({ view, line }: Session, seat: number, now: number): boolean {
  const from = line.deviceTime(view.seats[seat]?.patienceDeadline) ?? Infinity;
  return view.seat !== undefined && view.seat !== seat && from <= now;
}
