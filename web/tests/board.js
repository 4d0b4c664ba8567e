/** The steps that the tests share. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { BINARY, inRepository, isOwn, test as base } from "./server.js";

export const sample = (game) => readFileSync(inRepository(`samples/${game}.txt`), "utf8");
export const kibitzer = (args, input) => execFileSync(BINARY, args, { input, encoding: "utf8" });

/** A 5 x 5 maze of straights that run across, with the piece and the target two rows apart. */
export const PUZZLE = `game=labyrinth&start=${"a".repeat(25)}/5/1,1/3,5`;

/** Red of four is to move, and reaches their goal with one turn. Nothing is known of the others'. */
export const REAL_TABLE = `game=labyrinth&start=${encodeURIComponent(
  "v1 standard 63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a ? 63::@54?/53/77/71 1 16",
)}`;

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

const IN_MENU = ["Recent", "Paste", "Edit", "Copy", "Help"];

class Board {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.headline = page.locator("#headline");
    this.moves = page.locator("#moves li");
  }

  async open(link) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.url}#v=1&${link}`);
    await this.settled();
  }

  /** Until no position, engine's move or advice is on its way. */
  settled() {
    return expect(this.page.locator("body")).toHaveAttribute("data-state", "ready");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The end of a Jenga block. The middle of its outline may be hidden by other blocks. */
  end(name) {
    return this.button(name).first().locator(".anchor").first();
  }

  /** Each key waits for what the last one set off. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }

  /** A phone keeps most of the header's buttons in a menu. */
  async click(name) {
    const more = this.button("More");
    if (IN_MENU.includes(name) && (await more.isVisible())) await more.click();
    await this.button(name).first().click();
    await this.settled();
  }

  /** Repeats a move, checking that each is played, until the game is over. */
  async finish(move) {
    while (!(await this.button("Play again").isVisible())) {
      const played = await this.moves.count();
      await move();
      await expect(this.moves.nth(played)).toBeAttached();
      await this.settled();
    }
  }

  async type(move) {
    const field = this.page.getByLabel("Type a move");
    await field.fill(move);
    await field.press("Enter");
    await expect(field).toBeEmpty();
    await this.press("Escape");
  }

  /** Opens a deal whose best turn is not a shortest way, and shows that turn. */
  async slowerHint() {
    for (let seed = 1; ; seed += 1) {
      expect(seed).toBeLessThan(20);
      const advice = kibitzer(["labyrinth", "advise", "--json"], `boxed/2/${seed}`);
      const { distance, shortest } = JSON.parse(advice);
      if (distance === shortest) continue;
      await this.open(`game=labyrinth&start=boxed/2/${seed}&seats=person,easy`);
      return this.press("h", "h");
    }
  }

  /** Opens a game from the list of recent ones, by how its line starts. */
  async reopen(line) {
    await this.click("Recent");
    await this.click(new RegExp(`^${line}`));
  }

  /** The bare address in another browser tab. */
  async in(page) {
    await page.goto(this.url);
    const board = new Board(page, this.url);
    await board.settled();
    return board;
  }

  async paste(text, answers = "") {
    await this.click("Paste");
    await this.page.locator("#paste-text").fill(text);
    await this.page.locator("#paste-answers").fill(answers);
    await this.button("Open").click();
  }

  /** The text that the Copy dialog offers. */
  async copied() {
    await this.click("Copy");
    await expect(this.page.locator("#share-text")).toBeVisible();
    const text = await this.page.locator("#share-text").inputValue();
    await this.press("Escape");
    return text;
  }

  /** Waits for a field of the address to have a value. */
  holds(name, value) {
    return expect.poll(() => this.field(name)).toBe(value);
  }

  field(name) {
    return new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get(name);
  }
}

export const test = base.extend({
  /** Every test also fails on a script's error, a breach of the policy or a foreign request. */
  board: async ({ page, server }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!isOwn(request.url(), server)) faults.push(request.url());
    });
    await use(new Board(page, server));
    expect(faults).toEqual([]);
  },
});

export { expect };
