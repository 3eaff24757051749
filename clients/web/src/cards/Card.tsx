import "./cards.css";
import { cardName, words } from "../i18n";
import { colourOf, isJoker, rankLabel, rankOf, suitOf } from "./deck";
import { Pip, Suit } from "./Suit";

const COURTS = import.meta.glob<string>("./courts/*.svg", { eager: true, import: "default" });

/** Fetch the courts ahead, so that none is played with a blank face. */
export function preloadCourts(): void {
  for (const url of Object.values(COURTS)) new Image().src = url;
}

// For each rank, the heights of its pips in the two outer columns and in the middle one.
const THREE_ROWS = [-98, 0, 98];
const FOUR_ROWS = [-102, -34, 34, 102];
const PIPS: Record<string, [outer: number[], middle: number[]]> = {
  2: [[], [-98, 98]],
  3: [[], THREE_ROWS],
  4: [[-98, 98], []],
  5: [[-98, 98], [0]],
  6: [THREE_ROWS, []],
  7: [THREE_ROWS, [-49]],
  8: [THREE_ROWS, [-49, 49]],
  9: [FOUR_ROWS, [0]],
  T: [FOUR_ROWS, [-68, 68]],
};

export function Card({ card }: { card: string }) {
  return (
    <svg
      class={`card ${colourOf(suitOf(card))}`}
      viewBox="-120 -168 240 336"
      role="img"
      aria-label={cardName(card)}
    >
      <Middle card={card} />
      <Corner card={card} />
      <g transform="rotate(180)">
        <Corner card={card} />
      </g>
    </svg>
  );
}

export function CardBack() {
  return <span class="card back" />;
}

/** A card small enough for a line of text. */
export function Chip({ card }: { card: string }) {
  return (
    <span class={`chip ${colourOf(suitOf(card))}`} role="img" aria-label={cardName(card)}>
      {!isJoker(card) && rankLabel(rankOf(card))}
      <Suit suit={suitOf(card)} />
    </span>
  );
}

/** Large, because in a fanned hand on a phone the corner is all that shows. */
function Corner({ card }: { card: string }) {
  if (isJoker(card)) return <Pip suit="" x={-88} y={-134} size={48} />;
  const rank = rankOf(card);
  const squeeze = rank === "T" ? { textLength: 52, lengthAdjust: "spacingAndGlyphs" } : {};
  return (
    <>
      <text x={-91} y={-112} {...squeeze}>
        {rankLabel(rank)}
      </text>
      <Pip suit={suitOf(card)} x={-91} y={-77} size={42} />
    </>
  );
}

function Middle({ card }: { card: string }) {
  if (isJoker(card)) return <Jester />;
  const suit = suitOf(card);
  const court = COURTS[`./courts/${card}.svg`];
  if (court) {
    return (
      <image href={court} x={-67} y={-124} width={134} height={248} preserveAspectRatio="none" />
    );
  }
  const layout = PIPS[rankOf(card)];
  if (!layout) return <Pip suit={suit} size={132} />;
  const [outer, middle] = layout;
  const column = (x: number, heights: number[]) =>
    heights.map((y) => <Pip key={y} suit={suit} x={x} y={y} size={y > 0 ? -54 : 54} />);
  return (
    <>
      {column(-39, outer)}
      {column(0, middle)}
      {column(39, outer)}
    </>
  );
}

function Jester() {
  return (
    <g class="jester">
      <path class="gold" d="M-28 12C-34-30-22-74 0-96 22-74 34-30 28 12Z" />
      <path d="M-50 22C-52-8-62-26-82-20-72-72-8-62 0 22ZM50 22C52-8 62-26 82-20 72-72 8-62 0 22Z" />
      <path class="gold" d="M-54 20Q0 6 54 20V42Q0 28-54 42Z" />
      <circle class="gold" cx={-82} cy={-10} r={10} />
      <circle class="gold" cx={82} cy={-10} r={10} />
      <circle cy={-104} r={10} />
      <text y={92}>{words().joker}</text>
    </g>
  );
}
