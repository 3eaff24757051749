import { words } from "../i18n";
import { colourOf } from "./deck";

// Drawn, because fonts may lack the suits or turn them into emoji. See courts/README.md for credit.
const SHAPES: Record<string, string> = {
  C: "M30 150c5 235 55 250 100 350h-260c45-100 95-115 100-350a10 10 0 0 0-20 0 210 210 0 1 1-74-201 10 10 0 0 0 14-14 230 230 0 1 1 220 0 10 10 0 0 0 14 14 210 210 0 1 1-74 201 10 10 0 0 0-20 0Z",
  D: "M-400 0C-350 0 0-450 0-500 0-450 350 0 400 0 350 0 0 450 0 500 0 450-350 0-400 0Z",
  H: "M0-300c0-100 100-200 200-200s200 100 200 250C400 0 0 400 0 500 0 400-400 0-400-250c0-150 100-250 200-250S0-400 0-300Z",
  S: "M0-500c100 250 355 400 355 685a150 150 0 0 1-300 0 10 10 0 0 0-20 0c0 200 50 215 95 315h-260c45-100 95-115 95-315a10 10 0 0 0-20 0 150 150 0 0 1-300 0c0-285 255-435 355-685Z",
};
const STAR = "M0-480 130-150 480-130 210 95 300 440 0 250-300 440-210 95-480-130-130-150Z";

interface PipProps {
  suit: string;
  x?: number;
  y?: number;
  /** Negative for a pip that stands on its head. */
  size: number;
}

/** One suit sign inside an SVG. A joker's is a star. */
export function Pip({ suit, x = 0, y = 0, size }: PipProps) {
  return <path d={SHAPES[suit] ?? STAR} transform={`translate(${x} ${y}) scale(${size / 1000})`} />;
}

/** A suit sign in a line of text. */
export function Suit({ suit }: { suit: string }) {
  const label = words().suits[suit];
  return (
    <svg class={`suit ${colourOf(suit)}`} viewBox="-50 -50 100 100" role="img" aria-label={label}>
      <Pip suit={suit} size={100} />
    </svg>
  );
}
