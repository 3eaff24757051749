import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** The part of a card that its neighbour does not cover. */
export const CORNER = { position: { x: 10, y: 14 } };
const UNHURRIED = 460;
const NEAR = 120;

/** What a page may ask of its player, most pressing first. */
export const OFFERS = [
  ".actions .urgent",
  ".composer .stand-ins button",
  ".composer .endings button",
  ".tray .choices button:nth-child(3)",
  ".tray .choices button",
  '.hand[data-choosing="true"] [data-playable="true"]',
  ".actions .primary:enabled",
  '.hand [aria-pressed="false"]',
];

/** A person at the table, who knows only what the page shows. */
export class Player {
  private lastClick = { x: NaN, y: NaN, at: 0 };

  constructor(readonly page: Page) {}

  /** The same person, in another tab of the same browser. */
  async inNewTab(url = this.page.url()): Promise<Player> {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Player(page);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  card(card: string): Locator {
    return this.page.locator(`.hand [data-card="${card}"]`);
  }

  seat(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** The hand's cards, or those of them that match a selector. */
  cards(selector = ""): Promise<string[]> {
    return this.page
      .locator(`.hand [data-card]${selector}`)
      .evaluateAll((cards) => cards.map((card) => card.dataset.card ?? ""));
  }

  /** The names of the cards whose faces show in a part of the page. */
  facesIn(selector: string): Promise<(string | null)[]> {
    return this.page
      .locator(selector)
      .locator("svg.card, .chip")
      .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  }

  /** Start noting each text that a part of the page goes through. Gives a way to read them. */
  async record(selector: string): Promise<() => Promise<string[]>> {
    const texts = await this.page.evaluateHandle((selector) => {
      const seen: string[] = [];
      const note = () => {
        const text = document.querySelector(selector)?.textContent ?? "";
        if (text !== seen.at(-1)) seen.push(text);
      };
      note();
      const everything = { childList: true, characterData: true, subtree: true };
      new MutationObserver(note).observe(document.body, everything);
      return seen;
    }, selector);
    return () => texts.jsonValue();
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.page.locator("body").innerText()).toMatch(text);
  }

  async start(ruleset: string, fields: Record<string, string> = {}): Promise<void> {
    await this.setUp(ruleset, fields);
    await this.click(this.page.locator("form .primary"));
  }

  /** Fill in the lobby's form, by its fields' labels. */
  async setUp(ruleset: string, fields: Record<string, string>): Promise<void> {
    await this.page.goto("/");
    await this.page.locator(`label:has([value="${ruleset}"])`).click();
    await this.click(this.page.locator("form summary"));
    for (const [label, value] of Object.entries(fields)) {
      const field = this.page.getByLabel(label).and(this.page.locator("form *")).first();
      const type = await field.evaluate((element: HTMLInputElement) => element.type);
      if (type === "checkbox") await field.setChecked(value === "Yes");
      else if (type === "select-one") await field.selectOption({ label: value });
      else await field.fill(value);
    }
  }

  async press(name: string | RegExp): Promise<void> {
    await this.click(this.button(name));
    await this.settled();
  }

  /** Press a button in one seat's row of the list of players. */
  async pressAt(seat: string | number, name: string): Promise<void> {
    const rows = this.page.locator(".players li");
    const row =
      typeof seat === "number"
        ? rows.nth(seat)
        : rows.filter({ has: this.page.getByText(seat, { exact: true }) });
    await this.click(row.getByRole("button", { name, exact: true }).last());
  }

  async choose(card: string): Promise<void> {
    await this.click(this.card(card).last(), CORNER);
    await this.settled();
  }

  /** Click without waiting for what follows, and not so fast that it is half a double click. */
  async click(target: Locator, options = {}): Promise<void> {
    const { x = NaN, y = NaN, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    const { lastClick: last } = this;
    if (Math.hypot(middleX - last.x, middleY - last.y) < NEAR) {
      await setTimeout(Math.max(0, last.at + UNHURRIED - Date.now()));
    }
    await target.click(options);
    this.lastClick = { x: middleX, y: middleY, at: Date.now() };
  }

  /** Press Enter on something. Firefox takes a key only in the window that is in front. */
  async enter(target: Locator): Promise<void> {
    await this.page.bringToFront();
    await target.press("Enter");
  }

  /** Wait until the page is ready for the player. */
  async settled(): Promise<void> {
    await this.page.locator('main[aria-busy="false"], .urgent:enabled').first().waitFor();
  }

  async handIsOver(): Promise<boolean> {
    return (await this.page.locator(".between .sheet").count()) > 0;
  }

  /** Do the first thing that the page offers, by keyboard. */
  async takeTurn(): Promise<void> {
    const offer = await this.page.evaluate(
      (all) => all.find((one) => document.querySelector(one)),
      OFFERS,
    );
    if (!offer) throw new Error(`Nothing to do:\n${await this.page.locator("main").innerText()}`);
    await this.enter(this.page.locator(offer).first());
    await this.settled();
  }

  async playTheHand(): Promise<void> {
    await this.settled();
    while (!(await this.handIsOver())) await this.takeTurn();
  }
}
