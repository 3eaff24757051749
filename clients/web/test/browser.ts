import {
  chromium,
  firefox,
  type Browser,
  type BrowserContextOptions,
  type Page,
} from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findChromium } from "../../testing/chromium";
import type { Server } from "../../testing/server";
import { Player } from "./player";
import { findProgram } from "./programs";

function launch(): Promise<Browser> {
  if (process.env.TABLE_BROWSER !== "firefox") {
    return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  }
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  });
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export interface Visit extends BrowserContextOptions {
  /** What the browser has kept from earlier visits. */
  kept?: Record<string, unknown>;
}

/** Gives a function that opens a browser with its own storage, as another person would have. */
export function browserForTests(server: Pick<Server, "address">) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  return async ({ kept, ...options }: Visit = {}): Promise<Player> => {
    const context = await browser.newContext({
      baseURL: server.address,
      locale: "en-GB",
      reducedMotion: "reduce",
      viewport: { width: 1000, height: 700 },
      ...options,
    });
    await context.addInitScript(
      (earlier) => {
        if (location.protocol !== "http:" || localStorage.length > 0) return;
        for (const [name, value] of Object.entries(earlier))
          localStorage.setItem(`cardwright.${name}`, JSON.stringify(value));
      },
      { pace: "instant", ...kept },
    );
    const faults: string[] = [];
    context.on("page", (page) => watchForFaults(page, server.address, faults));
    const page = await context.newPage();
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.bringToFront();
    return new Player(page);
  };
}

/** No test's page may throw, alert, break the server's content policy or call another origin. */
function watchForFaults(page: Page, origin: string, faults: string[]): void {
  page.on("pageerror", ({ message }) => {
    // Firefox reports a socket that fails as if the page had thrown.
    if (!message.includes("ws://")) faults.push(message);
  });
  page.on("dialog", (dialog) => {
    if (dialog.type() !== "confirm") faults.push(`dialog: ${dialog.message()}`);
    void dialog.accept();
  });
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  page.on("request", (request) => {
    if (!request.url().startsWith(`${origin}/`)) faults.push(request.url());
  });
  page.on("response", (response) => {
    if (response.url().includes("/static/") && response.status() >= 400)
      faults.push(response.url());
  });
}

export type Visitor = ReturnType<typeof browserForTests>;
