// Finding things on a view's board, which is all that the table knows of any game.
import type { Board, Fact, Pile, View } from "cardwright-client";

/** The table's client asks for a board with every view. */
export const boardOf = (view: View) => view.board as Board;

export function pileOf(view: View, kind: Pile["kind"]): Pile | undefined {
  // The last trick is at the seat that took it, but is drawn on the table.
  const onTable = ({ seat }: Pile) => seat === undefined || kind === "PILE_KIND_LAST_TRICK";
  return boardOf(view).piles.find((pile) => pile.kind === kind && onTable(pile));
}

export const hasTricks = (view: View) => pileOf(view, "PILE_KIND_TRICK") !== undefined;

/** The piles at a seat, or with none on the table, apart from the tricks. */
export function pilesAt(view: View, seat?: number): Pile[] {
  return boardOf(view).piles.filter((pile) => pile.seat === seat && !pile.kind.endsWith("TRICK"));
}

export const isAlert = ({ kind }: Fact) => kind === "FACT_KIND_ALERT";

/** Whether it is said to everyone, as a prompt and a button's label are not. */
export const isStated = (fact: Fact) => isAlert(fact) || fact.kind === "FACT_KIND_INFO";

/** What is stated about a seat, or with none about the table. */
export function factsAbout(view: View, seat?: number): Fact[] {
  return boardOf(view).facts.filter((fact) => fact.seat === seat && isStated(fact));
}

export function promptOf(view: View): Fact | undefined {
  return boardOf(view).facts.find(
    ({ kind, seat = view.seat }) => kind === "FACT_KIND_PROMPT" && seat === view.seat,
  );
}

/** What the moves that begin with `word` come to just now. */
export function labelOf(view: View, word: string): Fact | undefined {
  return boardOf(view).facts.find(
    ({ move, seat = view.seat }) => move === word && seat === view.seat,
  );
}

export const trumpFact = (view: View) =>
  factsAbout(view).find(({ code }) => code === "BOARD_TRUMP");

export function isAmong({ seat, text }: Fact, facts: Fact[]): boolean {
  return facts.some((other) => other.seat === seat && other.text === text);
}
