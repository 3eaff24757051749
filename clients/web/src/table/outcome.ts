// How a hand or a game ended, from the view at that moment or from the result that outlives it.
import type { Result, View } from "cardwright-client";
import { lookOf } from "../games";
import { say, sideName, words } from "../i18n";
import { sides } from "./seating";

export interface Standing {
  name: string;
  own: boolean;
  /** 0 until the game is over, or if nobody won. */
  place: number;
  points?: number;
  total?: number;
  lines: { text: string; points: number }[];
}

export interface Outcome {
  title: string;
  remark?: string | undefined;
  standings: Standing[];
}

export function outcomeOf(now: View): Outcome {
  const over = now.phase === "PHASE_OVER";
  const result = over ? now.lastResult : undefined;
  if (result && result.ending !== "ENDING_PLAYED") return outcomeOfResult(now, result);
  const view = result ? seatedAsIn(now, result) : now;
  const { scored, remark } = lookOf(view);
  const standings = standingsOf(view, (seat) => {
    const { place = 0, lastPoints, total, side } = view.seats[seat] ?? {};
    const lines = view.scoreLines
      .filter((line) => line.side === side)
      .map((line) => ({ ...line, text: say(line, view) }));
    return { place, lines, ...(scored && { points: lastPoints, total }) };
  });
  const title = over ? verdict(view, standings) : words().handOver(view.handsPlayed);
  return { title, remark, standings };
}

export function outcomeOfResult(now: View, result: Result): Outcome {
  const t = words();
  const { players, ending } = result;
  const then = seatedAsIn(now, result);
  const { scored } = lookOf(now);
  const standings = standingsOf(then, (seat) => {
    const { place = 0, total } = then.seats[seat] ?? {};
    return { place, lines: [], ...(scored && { total }) };
  });
  const resigned = new Set(players.filter(({ forfeited }) => forfeited).map(({ seat }) => seat));
  return {
    title: ending === "ENDING_ABANDONED" ? t.abandoned : verdict(then, standings),
    remark: resigned.size > 0 ? t.resigned(sideName(then, [...resigned])) : undefined,
    standings,
  };
}

/** The view with the names, places and totals of a result: seats may have changed hands since. */
function seatedAsIn(view: View, { players }: Result): View {
  const holder = (seat: number) => players.findLast((player) => player.seat === seat);
  return {
    ...view,
    seats: view.seats.map((now, seat) => ({ ...now, ...holder(seat), open: false })),
  };
}

function standingsOf(view: View, figures: (seat: number) => Omit<Standing, "name" | "own">) {
  return sides(view)
    .map((seats) => ({
      name: sideName(view, seats),
      own: seats.some((seat) => seat === view.seat),
      ...figures(seats[0]),
    }))
    .sort((a, b) => a.place - b.place);
}

function verdict(view: View, standings: Standing[]): string {
  const t = words();
  const [winner, second] = standings;
  if (!winner || second?.place === winner.place) return t.drawn;
  return winner.own ? t.youWin : t.winners(winner.name, view.seats.length / standings.length);
}
