import type { View } from "cardwright-client";
import type { ComponentChildren, ComponentType } from "preact";
import type { Session } from "../play/session";
import { hearts } from "./hearts";
import { makao } from "./makao";
import { spades } from "./spades";

/** How one game's part of a view is drawn. */
export interface Look {
  /** The middle of the table. */
  Centre: ComponentType<{ session: Session }>;
  /** Short facts about the hand, such as the trump suit. */
  facts: ComponentChildren[];
  /** Short facts about a seat, such as its bid. */
  badges: (seat: number) => ComponentChildren[];
  /** The options in force. */
  options: object | undefined;
  scored: boolean;
  /** The viewer's cards that came from another seat, or from the stock. */
  received: string[];
  /** The label of the button that passes cards. */
  pass?: string | undefined;
  /** The viewer has played their last card, and the hand goes on. */
  out?: boolean;
  /** What to ask of the viewer on turn, where "Your turn" says too little. */
  prompt?: string | undefined;
  /** A remark on how the hand ended. */
  remark?: string | undefined;
}

export function lookOf(view: View): Look {
  if (view.hearts) return hearts(view, view.hearts);
  if (view.spades) return spades(view, view.spades);
  if (view.makao) return makao(view, view.makao);
  return {
    Centre: () => null,
    facts: [],
    badges: () => [],
    options: {},
    scored: true,
    received: [],
  };
}
