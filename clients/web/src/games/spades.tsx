import type { Rule, SpadesView, View } from "cardwright-client";
import type { Look } from ".";
import { Suit } from "../cards/Suit";
import { bidName, words } from "../i18n";
import { Tricks } from "./Tricks";

export function spades(view: View, table: SpadesView): Look {
  const t = words();
  const faceDown = view.seat !== undefined && table.seats[view.seat]?.faceDown;
  const prompts: Partial<Record<View["phase"], string>> = {
    PHASE_BIDDING: faceDown ? t.lookOrBidBlind : t.chooseBid,
    PHASE_PASSING: t.choosePass(view.passCount),
    PHASE_NAMING_TRUMP: t.chooseTrump,
  };
  const trickPlay = view.phase === "PHASE_PLAYING" || table.lastTrick !== undefined;
  return {
    Centre: Tricks,
    facts: [
      table.trump && (
        <>
          <Suit suit={table.trump} /> {t.trump}
        </>
      ),
      table.options?.mustBreakTrump && table.trumpBroken && t.trumpBroken,
    ],
    badges(seat) {
      const { bid, tricks = 0 } = table.seats[seat] ?? {};
      const bags = view.seats[seat]?.bags;
      return [
        bid && <strong class="bid">{bidName(bid)}</strong>,
        trickPlay && t.tricks(tricks),
        bags ? t.bags(bags) : null,
      ];
    },
    options: table.options,
    scored: true,
    received: table.received,
    pass: t.passToPartner,
    prompt: prompts[view.phase],
  };
}

/** Top first. They are the only cards of Spades that have rules of their own. */
export function highTrumps(view: View, rules: Rule[]): string[] {
  return view.spades
    ? rules.flatMap(({ topic, cards }) => (topic === "TOPIC_CARD" ? cards : []))
    : [];
}
