import { expect, kibitzer, PUZZLE, test } from "./board.js";
import { expectLegible, expectStill, PHONE, pointOf, RIM } from "./measures.js";

test("the boxed game is played to its end against the engine", async ({ board, page }) => {
  const late =
    "v1 standard 6ae5e6c/cc65c5b/7a75ebd/5acac3d/75b9dad/ce5c76d/33b3b99/3 " +
    "13,15,31,33,35,37,51,53,55,57,73,75,43,54,74,23,22,64,67,65,36,47,62,27 " +
    "35:TKHAVUQGOE:JC/67:XWDS:IPNMLBRF 1 21";
  await board.open(`game=labyrinth&start=${encodeURIComponent(late)}&seats=person,easy`);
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
  await expect(page.locator("#hint-text")).toContainText(/and push \w+\. Walk to row/);
  await expect(page.locator(".arrow.chosen")).toHaveCSS("rotate", "none");
  await expect(page.locator(".trail.hinted")).toHaveCount(1);
});

test("a best move that is marked slower comes with its reason", async ({ board, page }) => {
  await board.slowerHint();
  const hint = await page.locator("#hint-text").textContent();
  const [, square] = hint.match(/(row \d, column \d)\. .*, but /);
  await expect(board.button(new RegExp(`^(Walk to|Stay on) ${square}.*: slower`))).toBeVisible();
});

test("people who share a screen see a goal only on request", async ({ board, page }) => {
  const telling = page.locator(
    ".goal, .maze .mark.win, .maze .mark.loss, .errand b, circle.hint-ring",
  );
  await board.open("game=labyrinth&start=boxed/3/2");
  await expect(telling).toHaveCount(0);
  await board.click("Show Red’s goal");
  await expect(page.locator(".goal")).toHaveCount(1);
  await board.press("h", "h");
  await expect(board.button("Take the push back")).toBeVisible();
  await board.click("Cover the goal");
  await expect(telling).toHaveCount(0);
  await expect(board.button("Take the push back")).toHaveCount(0);
  await expect(page.locator("#stage")).not.toContainText("Goal");
  await board.click("Edit");
  await expect(board.button("Make it a puzzle")).toBeVisible();
  await expect(telling).toHaveCount(0);
  await board.click("Cancel");
  await board.press("g", "Space");
  await expect(board.button("Show Blue’s goal")).toBeVisible();
  await expect(telling).toHaveCount(0);
});

test("Undo in mid-turn takes back the push, and stays with the player", async ({ board }) => {
  await board.open("game=labyrinth&start=boxed/2/7&moves=1,2:EW:3,6");
  await board.click("Push row 4 east");
  await expect(board.button("Take the push back")).toBeVisible();
  await board.click("Undo");
  await expect(board.button("Push row 4 east")).toBeVisible();
  await expect(board.button("Show Blue’s goal")).toBeVisible();
});

test("a double click pushes once, and every part of a mark means its own square", async ({
  board,
  page,
}) => {
  await board.open(PUZZLE);
  await board.press("m", "r");
  await board.button(/^Push column 2 south/).dblclick({ delay: 80 });
  await expect(board.button(/^Walk to row 1/)).toHaveCount(4);
  const mark = page.locator(".maze .mark").last();
  await page.mouse.move(...(await pointOf(mark)));
  await expect(page.locator("#prompt")).toHaveText("To row 1, column 5.");
  for (const point of RIM) {
    await page.mouse.move(...(await pointOf(mark, ...point)));
    await expect(page.locator("#prompt")).toHaveText("To row 1, column 5.");
  }
  await page.mouse.dblclick(...(await pointOf(mark)), { delay: 80 });
  await board.holds("moves", "1,2:EW:1,5");
  await expect(board.button("Take the push back")).toHaveCount(0);
});

test("the children's game shows all of a player's treasures", async ({ board, page }) => {
  await board.open(PUZZLE);
  await board.click("New");
  await page.getByRole("radio", { name: "Children’s", exact: true }).check();
  await board.click("Start");
  await expect(page.locator(".errand")).toContainText("Find any ringed treasure");
  await expect(page.locator(".goal")).toHaveCount(12);
  await board.press("Space");
  await expect(page.locator("#status")).toContainText(/Blue pushed (row|column) \d \w+(,| and) /);
});

test("the editor reaches every rotation, and names the last push", async ({ board, page }) => {
  await board.open(PUZZLE);
  await board.click("Edit");
  const square = board.button(/^row 3, column 3/);
  for (const shape of ["Corner", "Junction", "Dead end"]) {
    await page.getByRole("radio", { name: shape }).check();
    const seen = new Set();
    for (let click = 0; click < 4; click += 1) {
      await square.click();
      seen.add(await square.getAttribute("aria-label"));
    }
    expect(seen.size).toBe(4);
  }
  await board.click("Last push: row 2 east");
  await board.click("Done");
  await expect(board.button(/^Push row 2 east/)).toBeVisible();
  await expect(board.button(/^Push row 2 west/)).toHaveCount(0);
});

test("an edited boxed game keeps its players and their hands", async ({ board, page }) => {
  await board.open("game=labyrinth&start=boxed/2/7&seats=person,easy");
  const errand = await page.locator(".errand").textContent();
  await board.click("Edit");
  for (const name of ["Pieces", "Blue"]) await board.click(name);
  await board.click(/^row 4, column 4/);
  await board.click("Done");
  await expect(page.locator("#stage")).toContainText("Blue: row 4, column 4");
  await expect(page.locator(".errand b")).toHaveText(errand.match(/^Find the [a-z]+/)[0]);
  await board.holds("seats", "person,easy");
  await board.click("Edit");
  await board.click("Make it a puzzle");
  await board.click("Done");
  await expect(page.locator(".errand")).toContainText("Reach the star");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("figures can be read, and neither a push nor a hint moves or covers the maze", async ({
    board,
    page,
  }) => {
    await board.open("game=labyrinth&start=boxed/3/2&seats=person,easy,easy");
    await expectStill(page.locator(".maze"), async () => {
      await board.button(/^Push row 2 east/).tap();
      await expect(board.button("Take the push back")).toBeVisible();
      await expectLegible(page);
      await board.button("Hint").tap();
      await expect(page.locator("#hint-text")).toBeVisible();
    });
    const [hint, maze] = await Promise.all(
      ["#hint-text", ".maze"].map((part) => page.locator(part).boundingBox()),
    );
    expect(hint.y + hint.height).toBeLessThanOrEqual(maze.y);
    await expect(page.locator(".errand")).toBeInViewport({ ratio: 1 });
  });

  test("a large maze is zoomed until a finger can pick from it", async ({ board, page }) => {
    await board.open(`game=labyrinth&start=${"a".repeat(21 * 21)}/5/1,1/3,5`);
    await board.button("Push row 2 east").tap();
    expect((await board.button(/^Walk to row 1, column 3,/).boundingBox()).width).toBeGreaterThan(
      40,
    );
    await expectLegible(page);
    await board.button("Zoom").tap();
    await expect(page.locator(".well")).toBeInViewport({ ratio: 1 });
  });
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
