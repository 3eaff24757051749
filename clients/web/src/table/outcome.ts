// How a hand or a game ended, from the view at that moment or from the result that outlives it.
import type { PlayerResult, Result, View } from "cardwright-client";
import { boardOf } from "../board/parts";
import { listOf, say, seatName, words } from "../i18n";
import type { KeptTable } from "../keptTables";

export interface Standing {
  names: string[];
  own: boolean;
  /** 0 until the game is over, or if nobody won. */
  place: number;
  points?: number | undefined;
  total?: number;
  lines: { text: string; points: number }[];
}

export interface Outcome {
  title: string;
  remark?: string | undefined;
  standings: Standing[];
}

type Player = Pick<PlayerResult, "seat" | "name" | "side" | "total" | "place"> & {
  own: boolean;
  forfeited?: boolean;
};

export function outcomeOf(view: View, kept: KeptTable | undefined): Outcome {
  const over = view.phase === "PHASE_OVER";
  if (over && view.lastResult) return outcomeOfResult(view, view.lastResult, kept);
  const players = view.seats.map((player, seat) => ({
    ...player,
    seat,
    name: seatName(view, seat),
    own: seat === view.seat,
  }));
  const standings = standingsOf(view, players, true);
  return { title: over ? verdict(standings) : words().handOver(view.handsPlayed), standings };
}

/** A result names those who played the game, who may not be those who have the seats now. */
export function outcomeOfResult(view: View, result: Result, kept: KeptTable | undefined): Outcome {
  const t = words();
  const holders = view.seats.map((_, seat) => result.players.findLast((one) => one.seat === seat));
  const isOwn = (player: PlayerResult) => {
    const { name, playerId } = view.seats[player.seat] ?? {};
    const same = playerId ? playerId === player.playerId : name === player.name;
    const there = result.number > (kept?.joinedAfter ?? 0) && holders.includes(player);
    return player.seat === view.seat && same && there;
  };
  const players = result.players.map((player) => {
    const own = isOwn(player);
    const seats = view.seats.map((now, seat) => {
      const then = seat === player.seat ? player : holders[seat];
      return { ...now, ...then, open: false, left: false };
    });
    const name = seatName({ ...view, seats, seat: own ? view.seat : undefined }, player.seat);
    return { ...player, name, own };
  });
  const justPlayed = view.phase === "PHASE_OVER" && result.ending === "ENDING_PLAYED";
  const standings = standingsOf(view, players, justPlayed);
  const resigned = players.filter(({ forfeited }) => forfeited).map(({ name }) => name);
  return {
    title: result.ending === "ENDING_ABANDONED" ? t.abandoned : verdict(standings),
    remark: resigned.length > 0 ? t.resigned(listOf(resigned)) : undefined,
    standings,
  };
}

/** A row for each side. Those who resigned are placed apart from theirs. */
function standingsOf(view: View, players: Player[], withLastHand: boolean): Standing[] {
  const sorted = players.toSorted((a, b) => a.place - b.place);
  const together = (a: Player, b: Player) => a.side === b.side && a.place === b.place;
  const firsts = sorted.filter((one) => one === sorted.find((other) => together(one, other)));
  return firsts.map((first) => {
    const { seat, side, place, total } = first;
    const row = sorted.filter((player) => together(player, first));
    const explained = withLastHand && first === sorted.find((player) => player.side === side);
    const points = withLastHand ? view.seats[seat]?.lastPoints : undefined;
    return {
      names: row.map(({ name }) => name),
      own: row.some(({ own }) => own),
      place,
      ...(boardOf(view).keepsScore && { points, total }),
      lines: view.scoreLines
        .filter((line) => explained && line.side === side)
        .map((line) => ({ ...line, text: say(line, view) })),
    };
  });
}

function verdict([winner, second]: Standing[]): string {
  const t = words();
  if (!winner || second?.place === winner.place) return t.drawn;
  return winner.own ? t.youWin : t.winners(listOf(winner.names), winner.names.length);
}
