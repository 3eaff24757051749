// The few codes of our own games that the table acts on. It only shows the others.
import type { Fact, Rule, View } from "cardwright-client";
import { factsAbout } from "../board/parts";

/** Whether the viewer has played their last card, and the hand goes on. */
export function isOut(view: View): boolean {
  return view.seat !== undefined && factsAbout(view, view.seat).some(is("BOARD_OUT"));
}

/** Whether the facts have this seat as having called "Makao!". */
export function hasCalled(facts: Fact[], seat: number | undefined): boolean {
  return facts.filter(is("BOARD_MAKAO")).some((fact) => fact.seat === seat);
}

/** The cards above the ace of spades, top first. A board lists only its viewer's. */
export function highTrumps(rules: Rule[]): string[] {
  return rules.filter(is("TOP_TRUMP", "HIGH_TRUMP")).flatMap(({ cards }) => cards);
}

function is(...codes: string[]) {
  return ({ code }: { code: string }) => codes.includes(code);
}
