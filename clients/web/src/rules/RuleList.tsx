import "./rules.css";
import type { Rule } from "cardwright-client";
import { Chip } from "../cards/Card";
import { inShort, rankLabel } from "../cards/deck";
import { Suit } from "../cards/Suit";
import { Mark } from "../games/Mark";
import { say, words } from "../i18n";

/** The rules as the service states them, under their topics. */
export function RuleList({ rules }: { rules: Rule[] }) {
  return (
    <div class="rule-list">
      {groups(rules, ({ topic }) => topic).map(([topic, ofTopic]) => (
        <section key={topic}>
          <h3>{words().topics[topic]}</h3>
          <ul>
            {groups(ofTopic, ({ cards, code }) => cards.join(" ") || code).map(([key, alike]) => (
              <RuleLine key={key} rules={alike} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** Rules about the same cards share a line. */
function RuleLine({ rules }: { rules: Rule[] }) {
  const text = rules.map((rule) => say(rule)).join(" ");
  const cards = rules[0]?.cards ?? [];
  if (cards.length === 0) return <li>{text}</li>;
  const { suits, ranks, others } = inShort(cards);
  return (
    <li class="power">
      <span class="chips">
        {suits.map((suit) => (
          <span key={suit} class="chip">
            <Suit suit={suit} />
          </span>
        ))}
        {ranks.map((rank) => (
          <span key={rank} class="chip black">
            {rankLabel(rank)}
          </span>
        ))}
        {others.map((card) => (
          <Chip key={card} card={card} />
        ))}
      </span>
      <span>
        <Mark powers={rules} /> {text}
      </span>
    </li>
  );
}

export function powersOf(rules: Rule[], card: string): Rule[] {
  return rules.filter(({ topic, cards }) => topic === "TOPIC_CARD" && cards.includes(card));
}

/** All that a card can do, in words. */
export function describeCard(rules: Rule[], card: string): string {
  return powersOf(rules, card)
    .map((power) => say(power))
    .join(" ");
}

function groups(rules: Rule[], keyOf: (rule: Rule) => string): [string, Rule[]][] {
  const keys = [...new Set(rules.map(keyOf))];
  return keys.map((key) => [key, rules.filter((rule) => keyOf(rule) === key)]);
}
