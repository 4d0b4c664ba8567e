import { expect, kibitzer, PUZZLE, test } from "./board.js";

test("the boxed game is played to its end against the engine", async ({ board, page }) => {
  await board.open("game=labyrinth&start=boxed/2/7&seats=person,easy");
  await expect(page.locator(".errand")).toContainText("Find the");
  await board.finish(() => board.press("Space"));
  await expect(page.locator("#prompt")).toContainText("is home with every treasure");
  await expect(page.locator("#players")).toContainText("12 of 12 found");
});

test("the spare turns, a hover previews, and two clicks play", async ({ board, page }) => {
  await board.open(PUZZLE);
  await board.click("Turn the spare card, now open north, south");
  await expect(board.button("Turn the spare card, now open east, west")).toBeVisible();

  await board.button("Push column 2 south").hover();
  await expect(page.locator(".maze .lit")).toHaveCount(5);
  await board.headline.hover();
  await expect(page.locator(".maze .lit")).toHaveCount(0);

  await board.click("Push column 2 south");
  await board.click("Take the push back");
  await board.click("Push column 2 south");
  await board.click(/^Walk to row 1, column 4/);
  await board.holds("moves", "1,2:EW:1,4");
  await expect(board.button("Push column 2 north")).toHaveCount(0);
  await expect(board.button("Push column 4 north")).toHaveCount(1);
});

test("a new puzzle has its par, and its plan is played out", async ({ board, page }) => {
  await board.open("game=labyrinth&start=boxed/2/7");
  await board.click("New");
  await page.getByRole("radio", { name: "A puzzle" }).check();
  await page.getByRole("group", { name: "Par" }).getByRole("radio", { name: "3" }).check();
  await board.click("Start");
  await expect(page.locator(".errand")).toContainText("Par 3");
  await expect(page.getByRole("switch", { name: "Marks" })).not.toBeChecked();

  const plan = JSON.parse(kibitzer(["labyrinth", "plan", "--json"], await board.copied()));
  expect(plan.turns).toHaveLength(3);
  await board.click("Plan");
  await expect(board.headline).toHaveText("Solved");
  await expect(page.locator("#prompt")).toContainText("3 turns. That is par");
});

test("the second step of a hint shows the whole turn", async ({ board, page }) => {
  await board.open("game=labyrinth&start=boxed/2/7&seats=person,strong");
  await board.click("Hint");
  await expect(page.locator("#hint-text")).toHaveText(/^Try to push (row|column) \d \w+\.$/);
  await expect(page.locator(".trail.hinted")).toHaveCount(0);
  await board.click("Hint");
  await expect(page.locator("#hint-text")).toContainText("then walk to");
  await expect(page.locator(".trail.hinted")).toHaveCount(1);
});

test("people who share a screen see a goal only on request", async ({ board, page }) => {
  await board.open("game=labyrinth&start=boxed/4/7");
  await expect(page.locator(".goal, .maze .mark")).toHaveCount(0);
  await expect(page.locator("#verdict")).toBeHidden();
  await board.click("Show my goal");
  await expect(page.locator(".goal")).toHaveCount(1);
  await expect(page.locator("#verdict")).toBeVisible();
  await board.press("Space");
  await expect(board.headline).toHaveText("Blue to move");
  await expect(page.locator(".goal, .maze .mark")).toHaveCount(0);
});

test("an edited maze is copied as text that the command line reads", async ({ board, page }) => {
  await board.open(PUZZLE);
  expect(kibitzer(["solve"], await board.copied())).toBe("Bad luck!\n");
  await board.click("Edit");
  await page.getByRole("radio", { name: "Target" }).check();
  await board.click(/^row 1, column 5/);
  await page.getByRole("radio", { name: "Cross" }).check();
  await board.click(/^row 1, column 2/);
  await board.click("Done");
  await board.holds("start", `af${"a".repeat(23)}/5/1,1/1,5`);
  expect(kibitzer(["solve"], await board.copied())).toBe("You can win in one move.\n");
});
