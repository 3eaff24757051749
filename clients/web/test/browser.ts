import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import type { Server } from "../../testing/server";
import { Player } from "./player";

function findChromium(): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to the path of its program.");
  return found;
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

interface Visit extends BrowserContextOptions {
  /** What the browser has kept from earlier visits. */
  kept?: Record<string, unknown>;
}

/** Gives a function that opens a browser with its own storage, as another person would have. */
export function browserForTests(server: Server) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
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
    const page = await context.newPage();
    const faults = watchForFaults(page, server.address);
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return new Player(page);
  };
}

/** No test's page may throw, alert, break the server's content policy or call another origin. */
function watchForFaults(page: Page, origin: string): string[] {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => {
    faults.push(`dialog: ${dialog.message()}`);
    void dialog.dismiss();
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
  return faults;
}
