// The offline app's size, and the CPU time of Chromium's renderers, with all their threads.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { CreateGameResponse, DealResponse } from "cardwright-client";
import { chromium } from "playwright-core";
import { findChromium } from "../../testing/chromium";
import { APP, Host } from "../test/offline/host";

const VISITS = 7;
const HANDS = 20;

const files = readdirSync(APP, { recursive: true, withFileTypes: true }).filter((f) => f.isFile());
const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))));
console.log(`download, gzipped: ${(Buffer.concat(sizes).length / 1e6).toFixed(2)} MB`);

const host = await new Host({ ".wasm": "application/wasm" }).start();
const profile = mkdtempSync(join(tmpdir(), "cardwright-profile-"));

async function open() {
  const options = { executablePath: findChromium(), reducedMotion: "reduce" as const };
  const context = await chromium.launchPersistentContext(profile, options);
  const [page = await context.newPage()] = context.pages();
  page.setDefaultTimeout(120_000);
  const cdp = await context.browser()?.newBrowserCDPSession();
  async function cpu(): Promise<number> {
    const processes = (await cdp?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
    return processes.reduce((sum, one) => sum + (one.type === "renderer" ? one.cpuTime : 0), 0);
  }
  async function timed(work: () => Promise<unknown>): Promise<number> {
    const before = await cpu();
    await work();
    return (await cpu()) - before;
  }
  return { context, page, timed };
}

// Each visit is in a new browser, so only what is on the disk is warm.
for (let visit = 1; visit <= VISITS; visit++) {
  const { context, page, timed } = await open();
  const seconds = await timed(async () => {
    await page.goto(host.address);
    await page.locator("form .primary").click();
    await page.locator(".hand [data-card]").first().waitFor();
  });
  console.log(`first deal, visit ${visit}: ${seconds.toFixed(2)} s`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.close();
}

const { context, page, timed } = await open();
await page.goto(`${host.address}/manifest.json`);
const folder = readdirSync(APP).find((name) => name.startsWith("python-")) ?? "";
const worker = await page.evaluateHandle(
  (url) => new Worker(url, { type: "module" }),
  `${folder}/worker.js`,
);

/** Runs in the page, so that the driver's messages are not counted. Gives the moves made. */
async function play(worker: Worker, [ruleset, bot, hands]: readonly [string, string, number]) {
  const call = <Reply>(method: string, key: string, request: object) =>
    new Promise<Reply>((resolve) => {
      worker.onmessage = ({ data: { reply } }: MessageEvent<{ reply?: string }>) => {
        if (reply) resolve((JSON.parse(reply) as { response: Reply }).response);
      };
      worker.postMessage([method, key, JSON.stringify(request)]);
    });
  let moves = 0;
  for (let seed = 0; seed < hands; seed++) {
    const request = { ruleset, seats: [{}, { bot }, { bot }, { bot }], seed: String(seed) };
    const { gameId, hostKey, state } = await call<CreateGameResponse>("CreateGame", "", request);
    let reply = await call<DealResponse>("Deal", hostKey, { gameId, state, seat: 0 });
    for (let view; (view = reply.view)?.toAct.length; moves++) {
      const pass = { text: `pass ${view.hand.slice(0, view.passCount).join(" ")}` };
      const move = view.passCount ? pass : view.legalMoves[0];
      reply = await call("MakeMove", hostKey, { gameId, state: reply.state, seat: 0, move });
    }
  }
  return moves;
}

await worker.evaluate(play, ["hearts", "tactics", 1] as const); // waits for Python to start
for (const [bot, hands] of Object.entries({ tactics: HANDS, search: 1 })) {
  for (const ruleset of ["hearts", "spades", "makao"]) {
    let moves = 0;
    const seconds = await timed(async () => {
      moves = await worker.evaluate(play, [ruleset, bot, hands] as const);
    });
    console.log(`${ruleset}, a move with ${bot} bots: ${((seconds / moves) * 1000).toFixed(1)} ms`);
  }
}

await context.close();
host.stop();
rmSync(profile, { recursive: true });
