// A program that uses only what the first release had. tests/compat runs it on each release.
import { CardwrightError, connect } from "cardwright-client";

export async function play(address: string): Promise<void> {
  const client = connect(address);
  const bot = { bot: "tactics" };
  const seats = [{ name: "North" }, bot, bot, bot];
  const table = await client.createGame("hearts", {
    seats,
    stored: true,
    maxHands: 1,
    passing: false,
  });

  const versions: number[] = [];
  for await (const { version, view } of table.watch(0)) {
    versions.push(version);
    if (!view || view.phase === "PHASE_OVER") break;
    if (view.phase === "PHASE_WAITING") await table.deal(0);
    else await table.move(0, (await table.hint(0)).move, { ifTurn: view.turn });
  }

  const [checked] = await client.checkRecord(await table.record());
  await table.delete();
  const refusal = await table
    .view()
    .catch((error: unknown) => error instanceof CardwrightError && error.status);
  console.log(JSON.stringify({ versions, over: checked?.over, refusal }));
}
