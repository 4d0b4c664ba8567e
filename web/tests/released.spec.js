/** What commit 1a31598 left in a browser keeps opening. */

import { readFileSync } from "node:fs";

import { expect, test } from "./board.js";
import { inRepository } from "./server.js";

const STORAGE = JSON.parse(readFileSync(inRepository("tests/released/1a31598/storage.json")));

test("a draft, games, an input and the preferences open whole", async ({ board, page }) => {
  await page.addInitScript(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, STORAGE);
  await board.in(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".maze .blank")).toHaveCount(31);
  await board.press("q");
  await expect(page.locator(".maze .blank")).toHaveCount(30);

  await board.reopen("Jenga: 2 moves, Strong engine");
  await board.holds("moves", "6B-19B;7B-19A");
  await expect(page.locator("#marks")).not.toBeChecked();
  await board.reopen("Labyrinth: 2 moves");
  await board.holds("ply", "1");
  await board.reopen("Wythoff: case 2 of 4");
  await expect(page.locator("#case-tally")).toHaveText("Yours differs in 2 of 4 cases.");
});
