import type { MakaoView, View } from "cardwright-client";
import type { Look } from ".";
import { rankLabel } from "../cards/deck";
import { words } from "../i18n";
import { Icon } from "../ui/Icon";
import { Piles } from "./Piles";

export function makao(view: View, table: MakaoView): Look {
  const t = words();
  return {
    Centre: Piles,
    facts: [
      <>
        <span class={table.clockwise ? "direction" : "direction reversed"}>
          <Icon name="turn" />
        </span>
        {table.clockwise ? t.clockwise : t.anticlockwise}
      </>,
      table.extraTurns > 0 && t.extraTurns(table.extraTurns),
    ],
    badges(seat) {
      const { called, turnsOwed = 0, outPlace = 0 } = table.seats[seat] ?? {};
      return [
        outPlace > 0 ? t.wentOut(outPlace) : t.cards(view.seats[seat]?.cardCount ?? 0),
        called && !outPlace && <strong class="bid">{t.makao}</strong>,
        turnsOwed > 0 && <span class="penalty">{t.turnsOwed(turnsOwed)}</span>,
      ];
    },
    options: table.options,
    scored: table.options?.targetScore !== undefined,
    received: table.drawn ? [table.drawn] : [],
    out: view.seat !== undefined && Boolean(table.seats[view.seat]?.outPlace),
    prompt: table.deciding ? t.playOrKeep : t.pendingPrompts[table.pending],
  };
}

/** What drawing, and ending a turn, come to just now. */
export function makaoLabels({ pending, amount, deciding, onDraw }: MakaoView) {
  const t = words();
  const accept = pending === "PENDING_SKIP" ? t.missTurns(amount) : t.endTurn;
  const { count, rank } = onDraw?.values ?? {};
  const take = Number(count) > 1 ? t.takeCards(Number(count)) : t.draw;
  return {
    draw: rank ? t.drawUntil(rankLabel(rank)) : take,
    end: deciding ? t.keepCard : accept,
  };
}
