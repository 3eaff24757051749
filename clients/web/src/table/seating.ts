// Where seats are drawn. The viewer, or seat 0 for a spectator, is at the bottom.
import type { View } from "cardwright-client";

export const bottomSeat = (view: View) => view.seat ?? 0;

/** The other seats, clockwise: up the left side, along the top and down the right. */
export function aroundTheTable(view: View): Record<"left" | "top" | "right", number[]> {
  const players = view.seats.length;
  const others = view.seats.slice(1).map((_, step) => (bottomSeat(view) + step + 1) % players);
  const eachSide = Math.round(others.length / 3);
  const rightFrom = others.length - eachSide;
  return {
    left: others.slice(0, eachSide),
    top: others.slice(eachSide, rightFrom),
    right: others.slice(rightFrom),
  };
}

/** CSS variables for the direction from the middle of the table to a seat. */
export function towards(view: View, seat: number, name: "from" | "to"): Record<string, string> {
  const angle = (2 * Math.PI * (seat - bottomSeat(view))) / view.seats.length;
  return {
    [`--${name}-x`]: (-Math.sin(angle)).toFixed(2),
    [`--${name}-y`]: Math.cos(angle).toFixed(2),
  };
}

/** The seats, grouped with their partners. */
export function sides(view: View): [number, ...number[]][] {
  const bySide = new Map<number, [number, ...number[]]>();
  view.seats.forEach(({ side }, seat) => {
    if (!bySide.get(side)?.push(seat)) bySide.set(side, [seat]);
  });
  return [...bySide.values()];
}

/** Whether cards are in play, as they are not before a deal or at the end. */
export const inPlay = ({ phase }: View) => phase !== "PHASE_WAITING" && phase !== "PHASE_OVER";

export const hasOpenSeat = ({ seats }: View) => seats.some(({ open }) => open);

export const beforeFirstDeal = ({ phase, handsPlayed }: View) =>
  phase === "PHASE_WAITING" && handsPlayed === 0;

/** From the first deal to the end of the game. */
export const underWay = (view: View) => !beforeFirstDeal(view) && view.phase !== "PHASE_OVER";

/** Whether the viewer has a seat, and no other has ever been meant for a person. */
export const isAlone = ({ seats, seat }: View) =>
  seat !== undefined &&
  seats.every(({ bot, held, left }, other) => other === seat || (bot && !held && !left));

/** The people who have yet to agree to a rematch that waits for its deal. */
export function yetToAgree(view: View): number[] {
  if (!view.lastResult || !beforeFirstDeal(view) || view.counted || view.directed) return [];
  return view.seats.flatMap(({ held, agreed }, seat) => (held && !agreed ? [seat] : []));
}

export function partnersOf(view: View, seat: number): number[] {
  return (
    sides(view)
      .find((side) => side.includes(seat))
      ?.filter((other) => other !== seat) ?? []
  );
}
