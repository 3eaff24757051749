import type { Rule } from "cardwright-client";
import type { ComponentChildren } from "preact";
import { Suit } from "../cards/Suit";
import type { ByCode } from "../i18n/words";
import { Icon } from "../ui/Icon";

/** By the code of a power. Of a card's several powers, the one listed first here is shown. */
const SIGNS: Record<string, (values: ByCode) => ComponentChildren> = {
  MAKAO_ATTACK: ({ count = "" }) => `+${count}`,
  MAKAO_ATTACK_BACK: ({ count = "" }) => `‹${count}`,
  MAKAO_CANCEL: () => <Icon name="close" />,
  MAKAO_TURN_BACK: () => <Icon name="reverse" />,
  MAKAO_REVERSE: () => <Icon name="reverse" />,
  MAKAO_AIM_ATTACK: () => <Icon name="target" />,
  MAKAO_PASS_OVER: () => <Icon name="jump" />,
  MAKAO_ANSWER: () => <Icon name="shield" />,
  MAKAO_PASS_ON: () => <Icon name="shield" />,
  MAKAO_SKIP: () => <Icon name="pause" />,
  MAKAO_PLAY_AGAIN: () => <Icon name="turn" />,
  MAKAO_CHAIN: () => <Icon name="turn" />,
  MAKAO_ROUND_OF_FOURS: () => <Icon name="turn" />,
  MAKAO_DEMAND_RANK: () => "?",
  MAKAO_DEMAND_ROUND: () => "?",
  MAKAO_DEMAND_SUIT: () => "?",
  MAKAO_DEMAND_OTHER_SUIT: () => "?",
  MAKAO_STAND_IN: () => "=",
  MAKAO_WILD: () => <Icon name="star" />,
  MAKAO_FREE: () => <Icon name="star" />,
  TOP_TRUMP: () => <Suit suit="S" />,
  HIGH_TRUMP: () => <Suit suit="S" />,
  HEARTS_CARD_WORTH: ({ points }) => points,
};

/** The sign of a card's power, small enough for the corner that shows in a fanned hand. */
export function Mark({ powers }: { powers: Rule[] }) {
  const [sign] = Object.entries(SIGNS).flatMap(([code, draw]) =>
    powers.filter((power) => power.code === code).map(({ values }) => draw(values)),
  );
  return sign ? (
    <span class="mark" aria-hidden="true">
      {sign}
    </span>
  ) : null;
}
