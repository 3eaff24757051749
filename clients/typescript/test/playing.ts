import type { Table, View, WatchGameResponse, WatchOptions } from "cardwright-client";
import { expect, onTestFinished } from "vitest";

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

/** Watch in the background until the test ends. It returns once the first message has come. */
export async function follow(table: Table, seat = 0, options?: WatchOptions) {
  const messages: WatchGameResponse[] = [];
  const connections: boolean[] = [];
  const stopping = new AbortController();
  const onConnection = (connected: boolean) => connections.push(connected);
  const watch = table.watch(seat, { ...options, signal: stopping.signal, onConnection });
  const ended = (async () => {
    for await (const message of watch) messages.push(message);
  })().catch((error: unknown) => error);
  const stop = async () => {
    stopping.abort();
    await ended;
  };
  onTestFinished(stop);
  await expect.poll(() => messages).not.toEqual([]);
  const versions = () => messages.flatMap(({ presence, version }) => (presence ? [] : version));
  return { messages, versions, connections, ended, stop };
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
