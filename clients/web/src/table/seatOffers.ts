// What the viewer may do about a seat of an invite table. A button shows only where it will work.
import { seatName, words } from "../i18n";
import { leaveSeat, setSeat, takeSeat } from "../play/seats";
import type { Session } from "../play/session";
import { beforeFirstDeal, inPlay } from "./seating";

export const STAND_IN_LEVEL = "tactics";

export type Offer = [label: string, act: () => unknown];

export function seatOffers(session: Session, seat: number, now: number): Offer[] {
  const t = words();
  const { view } = session;
  const { inviteKey, hostKey } = session.table.save();
  const { open, bot, held } = view.seats[seat] ?? {};
  if (!inviteKey) return [];
  const own = seat === view.seat;
  const host = Boolean(hostKey);
  const mayHandOver = own || host || outOfPatience(session, seat, now);
  const toBot = () => setSeat(session, seat, STAND_IN_LEVEL);
  const fromBot = () => setSeat(session, seat, "");
  const remove = () => confirm(t.confirmRemove(seatName(view, seat))) && leaveSeat(session, seat);
  const offers: [when: boolean | undefined, ...Offer][] = [
    [
      open && (view.seat === undefined || beforeFirstDeal(view)),
      t.sitHere,
      () => takeSeat(session, seat),
    ],
    [!bot && mayHandOver, open ? t.addBot : t.handToBot, toBot],
    [!!bot && held && (own || host), own ? t.takeBack : t.giveBack, fromBot],
    [!!bot && !held && host && !inPlay(view), t.removeBot, fromBot],
    [held && host && !own, t.removePlayer, remove],
  ];
  return offers.flatMap(([when, ...offer]) => (when ? [offer] : []));
}

/** Whether the table has waited so long for a seat that the viewer may give it to a bot. */
export function outOfPatience({ view, line }: Session, seat: number, now: number): boolean {
  const from = line.deviceTime(view.seats[seat]?.patienceDeadline) ?? Infinity;
  return view.seat !== undefined && view.seat !== seat && from <= now;
}
