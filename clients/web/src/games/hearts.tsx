import type { HeartsView, View } from "cardwright-client";
import type { Look } from ".";
import { Chip } from "../cards/Card";
import { Suit } from "../cards/Suit";
import { seatName, words } from "../i18n";
import { Tricks } from "./Tricks";

export function hearts(view: View, table: HeartsView): Look {
  const t = words();
  const passing = view.phase === "PHASE_PASSING";
  return {
    Centre: Tricks,
    facts: [
      (passing || table.passDirection === "PASS_DIRECTION_NONE") &&
        t.passDirections[table.passDirection],
      table.heartsBroken && (
        <>
          <Suit suit="H" /> {t.heartsBroken}
        </>
      ),
    ],
    badges(seat) {
      const { tricks = 0, cardPoints = 0, taken = [] } = table.seats[seat] ?? {};
      const notable = taken.filter((card) => !card.endsWith("H"));
      return [
        !passing && t.tricks(tricks),
        taken.length > 0 && <span class="penalty">{t.pointsTaken(cardPoints)}</span>,
        ...notable.map((card) => <Chip key={card} card={card} />),
      ];
    },
    options: table.options,
    scored: true,
    received: table.received,
    pass: t.passDirections[table.passDirection],
    prompt: view.passCount ? t.choosePass(view.passCount) : undefined,
    remark:
      table.moonShooter === undefined
        ? undefined
        : t.shotTheMoon(seatName(view, table.moonShooter)),
  };
}
