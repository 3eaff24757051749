// WebKitGTK, the engine of Safari, speaks only classic WebDriver, which Playwright does not.
// So it has these few tests of its own.
import { connect } from "cardwright-client";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { serverForTests } from "../../../testing/server";
import { OFFERS } from "../player";
import { findProgram } from "../programs";

const server = serverForTests();
let driver: ChildProcess;
let browser: WebDriver;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

beforeAll(async () => {
  const port = await freePort();
  const command = [findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), `--port=${port}`];
  // It has no headless mode. A process group of its own lets the screen be stopped with it.
  driver = spawn(findProgram("XVFB_RUN", "xvfb-run"), ["--auto-servernum", ...command], {
    detached: true,
    stdio: "ignore",
  });
  const address = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${address}/status`), 60_000);
  browser = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await browser.get(server.address);
  await browser.executeScript(() => localStorage.setItem("cardwright.pace", '"instant"'));
});

afterAll(async () => {
  try {
    await browser.quit();
  } finally {
    if (driver.pid) process.kill(-driver.pid);
  }
});

const find = (selector: string) => browser.wait(until.elementLocated(By.css(selector)), 60_000);
const press = async (selector: string) => (await find(selector)).sendKeys(Key.ENTER);
const text = () => browser.executeScript<string>(() => document.body.innerText);

async function open(address: string): Promise<void> {
  await browser.get("about:blank");
  await browser.get(address);
}

test.each(["hearts", "spades-standard", "makao-london"])(
  "%s: a hand is played from the lobby",
  async (ruleset) => {
    await open(server.address);
    await (await find(`label:has([value="${ruleset}"])`)).click();
    await press("form summary");
    await (await find("form details input[maxlength]")).sendKeys("1", Key.ENTER);
    for (;;) {
      await find('main[aria-busy="false"], .urgent:enabled');
      const offer = await browser.executeScript<string | null>(
        (all: string[]) => all.find((one) => document.querySelector(one)),
        [".between .sheet", ...OFFERS],
      );
      if (offer === ".between .sheet") break;
      await press(offer ?? "nothing is offered");
    }
    expect(await text()).toContain("Hand 1 is over");
  },
);

test("a guest takes a seat, and sees a friend's move arrive", async () => {
  const settings = { stored: true, invite: true, players: 2 };
  const table = await connect(server.address).createGame("makao", settings);
  await table.join("Ada");
  await open(`${server.address}/#game=${table.gameId}&invite=${table.save().inviteKey ?? ""}`);
  await press("form .primary");
  await press(".between .primary");
  await expect.poll(text).toContain("Waiting for Ada");
  await table.move(0, "draw");
  await expect.poll(text).toContain("Drew 1");
});
