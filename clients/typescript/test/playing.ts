import type { Table, View } from "cardwright-client";

const BOT = { bot: "tactics" };
export const ONE_PERSON = [{}, BOT, BOT, BOT];

/** Deal, or make the advised move for seat 0. */
export async function step(table: Table, view: View): Promise<View> {
  if (view.phase === "PHASE_WAITING") return (await table.deal(0)).view;
  const { move } = await table.hint(0);
  return (await table.move(0, move, { ifTurn: view.turn })).view;
}

export async function playToTheEnd(table: Table): Promise<View> {
  let view = await table.view(0);
  while (view.phase !== "PHASE_OVER") view = await step(table, view);
  return view;
}

/** A `fetch` on a bad network: the first call to a path that ends so is made, but its answer lost. */
export function losingAnswerTo(ending: string) {
  let calls = 0;
  const send: typeof fetch = async (url, init) => {
    const response = await fetch(url, init);
    if ((url as string).endsWith(ending) && ++calls === 1) throw new TypeError("connection reset");
    return response;
  };
  return { fetch: send, calls: () => calls };
}
