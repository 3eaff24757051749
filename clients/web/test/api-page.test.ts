import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../testing/chromium";
import { serverForTests } from "../../testing/server";

const server = serverForTests();

test("a newcomer plays and watches the example game on /docs", async () => {
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${server.address}/docs`);

  async function tryOut(call: string, gameId?: string): Promise<string> {
    const operation = page.locator(`#operations-GameService-${call}`);
    await operation.locator(".opblock-summary-control").click();
    await operation.getByRole("button", { name: "Try it out" }).click();
    if (gameId) await operation.getByPlaceholder("gameId").fill(gameId);
    await operation.getByRole("button", { name: "Execute" }).click();
    const reply = operation.locator(".live-responses-table tbody");
    expect(await reply.locator(".response-col_status").innerText()).toBe("200");
    return reply.locator("pre").first().innerText();
  }

  const game = JSON.parse(await tryOut("CreateGame")) as { gameId: string; hostKey: string };
  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  const gameKey = page.locator(".auth-container", { hasText: "hostKey" });
  await gameKey.getByRole("textbox").fill(game.hostKey);
  await gameKey.getByRole("button", { name: "Apply credentials" }).click();
  await gameKey.getByRole("button", { name: "Close" }).click();

  for (const call of ["Deal", "MakeMove", "Play"]) await tryOut(call, game.gameId);
  expect(await tryOut("WatchGame", game.gameId)).toMatch(/^id: 4:\w+\ndata: .*PHASE_PLAYING/);
});
