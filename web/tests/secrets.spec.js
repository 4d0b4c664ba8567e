/** People who share a screen learn nothing of each other's goals. */

import { expect, test } from "./board.js";

const SHARED = "game=labyrinth&start=boxed/3/2";

test("Hint, Best and Copy wait for the goal to be shown", async ({ board, page }) => {
  await board.open(SHARED);
  await board.press("h", "Space");
  await expect(page.locator("#remark")).toContainText("give Red’s goal away");
  await expect(page.locator("#hint-text")).toBeEmpty();
  await expect(board.moves).toHaveCount(0);
  const covered = await board.copied();
  // The hands are the only capital letters in a position.
  expect(covered).not.toMatch(/[A-X]/);

  await board.click("Show Red’s goal");
  expect((await board.copied()).match(/[A-X]/g)).toHaveLength(1);
  await board.press("h");
  await expect(page.locator("#hint-text")).toContainText("Try to push");
  await board.click("Cover the goal");
  await expect(page.locator(".goal, .maze .mark, .hint-ring")).toHaveCount(0);
  await expect(page.locator("#hint-text")).toBeEmpty();
  await expect(page.locator("#verdict")).toContainText("no advice");
  expect(await board.copied()).toBe(covered);
});

test("Undo takes back the push first, and an earlier goal takes a question", async ({
  board,
  page,
}) => {
  await board.open(SHARED);
  await board.press("g", "Space");
  await board.click(/^Push row 4/);
  await expect(board.button("Take the push back")).toBeVisible();
  await board.click("Undo");
  await expect(board.button("Take the push back")).toHaveCount(0);
  await expect(board.headline).toHaveText("Blue to move");

  await board.click("Undo");
  await board.click("Show Red’s goal");
  await board.click("Keep it covered");
  await expect(page.locator(".goal")).toHaveCount(0);
  await board.press("g");
  await board.click("I am Red");
  await expect(page.locator(".goal")).toHaveCount(1);
});

test("a missed goal is marked only for its owner", async ({ board, page }) => {
  // Red's second turn could have reached the treasure on 6,5.
  await board.open("game=labyrinth&start=boxed/2/7&moves=1,2:EW:3,6;7,6:NW:4,6;2,7:SW:3,6");
  await board.press("g");
  await expect(page.locator(".goal")).toHaveCount(1);
  await expect(page.locator("#moves .grade")).toHaveCount(0);
  await board.press("Space");
  await expect(board.headline).toHaveText("Red to move");
  await expect(page.locator("#moves .grade")).toHaveCount(0);
  await board.press("g");
  await expect(page.locator("#moves .grade")).toHaveCount(1);
});

test("neither an engine's taking a seat nor the editor shows a goal", async ({ board, page }) => {
  const goal = page.locator(".goal");
  await board.open("game=labyrinth&start=boxed/2/7");
  await board.click("Show Red’s goal");
  await board.click("Edit");
  await expect(board.button("Make it a puzzle")).toBeVisible();
  await expect(goal).toHaveCount(0);
  await board.click("Cancel");
  await page.getByLabel("Who plays Red").selectOption("Easy engine");
  await expect(board.moves).toHaveCount(1);
  await page.reload();
  await expect(board.button("Show Blue’s goal")).toBeVisible();
  await expect(goal).toHaveCount(0);
  await board.click("Show Blue’s goal");
  await board.press("Space");
  await expect(board.moves).toHaveCount(3);
  await expect(page.locator(".errand")).toContainText("Find the");
});

test("cards that lie face up have no cover", async ({ board, page }) => {
  await board.open("game=labyrinth&start=boxed/2/7/face-up");
  await expect(page.locator(".goal")).toHaveCount(12);
  await expect(page.getByRole("img", { name: /^Blue seeks: / })).toBeVisible();
});
