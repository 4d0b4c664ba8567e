import AxeBuilder from "@axe-core/playwright";

import { expect, PHONE, PUZZLE, test } from "./board.js";

const GAMES = [
  "game=labyrinth&start=boxed/3/7&seats=person,medium,medium",
  "game=wythoff&start=4,9/3,5/7,7/1,2/9,9/12,3/0,4/6,1/15,2/8,8&seats=person,medium",
  "game=jenga&start=10&seats=person,medium",
];

test("every game is played by keyboard alone", async ({ board, page }) => {
  const focused = page.locator(":focus");
  await board.open(PUZZLE);
  await board.press("r", "ArrowDown", "ArrowRight");
  await expect(focused).toHaveAccessibleName("Push column 4 south");
  await board.press("Enter");
  await expect(focused).toHaveAccessibleName(/^Stay on row 1, column 1/);
  await board.press("ArrowRight", "ArrowRight", "Enter");
  await board.holds("moves", "1,4:EW:1,3");
  await board.press("ArrowLeft");
  await board.holds("ply", "0");

  await board.open("game=wythoff&start=1,1/5,0");
  await board.press("2", "ArrowUp", "ArrowLeft", "ArrowLeft", "Enter");
  await board.holds("moves", "2:2,0");

  await board.open("game=jenga&start=4");
  await board.press("ArrowDown", "ArrowLeft", "Enter");
  await expect(focused).toHaveAccessibleName("Place it at 5A");
  await board.press("ArrowRight", "Enter");
  await board.holds("moves", "3B-5B");

  await board.press("?");
  await expect(page.getByRole("dialog")).toContainText("How to play Jenga");
  await board.press("Escape", "n", "Enter");
  await expect(board.headline).toHaveText("Your move");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every game is played by touch", async ({ board }) => {
    await board.open(PUZZLE);
    await board.button("Push row 2 east").tap();
    await board.button(/^Walk to row 1, column 5/).tap();
    await board.holds("moves", "2,1:NS:1,5");

    await board.open("game=wythoff&start=15,15");
    await board.button("Move to 0, 0: wins").tap();
    await board.button("Move to 0, 0").tap();
    await expect(board.headline).toHaveText("Red wins");

    await board.open("game=jenga&start=18");
    await board.end(/^Take 2B/).tap();
    await board.end("Place it at 19C").tap();
    await board.holds("moves", "2B-19C");
  });
});

/** No serious finding of axe-core, and nothing wider than the window. */
async function audit(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}

for (const [name, options] of [
  ["wide and light", { colorScheme: "light" }],
  ["narrow and dark", { colorScheme: "dark", ...PHONE }],
]) {
  test.describe(name, () => {
    test.use(options);

    test("the boards and editors pass the audit", async ({ board, page }) => {
      for (const link of GAMES) {
        await board.open(link);
        await board.press("Space", "h");
        await audit(page);
        await board.press("e");
        await audit(page);
      }
    });

    test("the dialogs, an error, a finished game and its review pass the audit", async ({
      board,
      page,
    }) => {
      await board.open(GAMES[0]);
      for (const key of ["n", "o", "c", "?"]) {
        await board.press(key);
        await audit(page);
        await board.press("Escape");
      }
      await board.paste("1\n6B nonsense");
      await expect(page.getByRole("alert")).toBeVisible();
      await audit(page);
      await page.locator("#paste-text").fill("2\n6B 19B\n6A 19A");
      await board.click("Open");
      await expect(board.headline).toHaveText("Red wins");
      await board.settled();
      await audit(page);
      await board.press("a");
      await expect(page.locator("#tallies")).toContainText("1 blunder");
      await audit(page);
    });
  });
}
