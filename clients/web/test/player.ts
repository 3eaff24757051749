import type { Table } from "cardwright-client";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** What a browser would have kept had it made this table itself. */
export function seatedAt(table: Table, ruleset: string, seat = 0) {
  return { tables: [{ saved: table.save(), ruleset, seat, playedAt: 0 }] };
}

/** A person at the table, who knows only what the page shows. */
export class Player {
  constructor(readonly page: Page) {}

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

  async sees(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.page.locator("main").innerText()).toMatch(text);
  }

  /** Fill in the lobby's form, by its fields' labels, and send it. */
  async start(ruleset: string, fields: Record<string, string> = {}): Promise<void> {
    await this.page.goto("/");
    await this.page.locator(`label:has([value="${ruleset}"])`).click();
    await this.page.getByText("House rules").click();
    for (const [label, value] of Object.entries(fields)) {
      const field = this.page.getByLabel(label).and(this.page.locator("form *"));
      const isList = await field.evaluate((element) => element instanceof HTMLSelectElement);
      await (isList ? field.selectOption({ label: value }) : field.fill(value));
    }
    await this.page.locator("form .primary").click();
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click();
    await this.settled();
  }

  /** Click a card on its corner, which is the part that its neighbour does not cover. */
  async choose(card: string): Promise<void> {
    await this.card(card)
      .last()
      .click({ position: { x: 10, y: 14 } });
    await this.settled();
  }

  async settled(): Promise<void> {
    await this.page.locator('main[aria-busy="false"]').waitFor();
  }

  async handIsOver(): Promise<boolean> {
    return (await this.page.locator(".between .sheet").count()) > 0;
  }

  /** Do the first thing that the page offers. */
  async takeTurn(): Promise<void> {
    const offers = [
      ".composer .stand-ins button",
      ".composer .endings button",
      ".tray .choices button:nth-child(3)",
      '.hand[data-choosing="true"] [data-playable="true"]',
      ".actions .primary:enabled",
      '.hand [aria-pressed="false"]',
    ];
    const offer = await this.page.evaluate(
      (all) => all.find((one) => document.querySelector(one)),
      offers,
    );
    if (!offer) throw new Error(`Nothing to do:\n${await this.page.locator("main").innerText()}`);
    await this.page
      .locator(offer)
      .first()
      .click({ position: { x: 10, y: 14 } });
    await this.settled();
  }

  async playTheHand(): Promise<void> {
    await this.settled();
    while (!(await this.handIsOver())) await this.takeTurn();
  }
}
