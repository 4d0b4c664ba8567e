/** The page says what happened, where it can be seen, and keeps still meanwhile. */

import { expect, PHONE, PUZZLE, test } from "./board.js";

test("it says your colour, and what each engine did and found", async ({ board, page }) => {
  await board.open("game=labyrinth&start=boxed/2/7&seats=master,person&moves=1,2:EW:3,6");
  await expect(page.locator("#you")).toContainText("You are Blue");
  await expect(page.locator("#news")).toHaveText(/^Red pushed column 2 down.* to 3,6/);
  await board.open(
    "game=labyrinth&start=boxed/2/7&seats=person,strong&moves=1,2:EW:3,6;7,6:NW:4,6;2,7:SW:6,5;4,7:EW:2,1",
  );
  await expect(page.locator("#news")).toHaveText(
    /^You played .* \(finds a treasure\)\. Blue pushed row 4 left.* and found the \w+/,
  );

  await board.open("game=labyrinth&start=boxed/3/7&seats=easy,master,person");
  await expect(page.locator("#news")).toHaveText(/^Red pushed .*\. Blue pushed .*\.\s*$/);
});

test("Help explains each game's notation and signs", async ({ board, page }) => {
  for (const [link, terms] of [
    [PUZZLE, ["1,2:EW:1,4", "??", "*"]],
    ["game=wythoff&start=3,4", ["Grundy value", "??"]],
    ["game=jenga&start=4", ["6B", "??", "*"]],
  ]) {
    await board.open(link);
    await board.click("Help");
    for (const term of terms) await expect(page.locator("#help-terms")).toContainText(term);
  }
});

test("Help has the licences, and tells of checking answers", async ({ board, page }) => {
  await board.open(PUZZLE);
  await board.click("Help");
  await expect(page.getByRole("dialog")).toContainText("To check your own answer");
  await page.getByText("Licences and notices").click();
  await expect(page.locator("#notices-text")).toContainText("Permission is hereby granted");
});

test("no message shows backticks", async ({ board, page }) => {
  await board.open("game=jenga&start=18");
  await board.paste("1\n6B nonsense");
  await expect(page.locator("#paste-cause")).toHaveText(/^[^`]*“nonsense”[^`]*$/i);
});

test("a double click counts once", async ({ board, page }) => {
  await board.open("game=jenga&start=18");
  await board.button("Best").dblclick({ delay: 150 });
  await board.settled();
  await expect(board.moves).toHaveCount(1);
  await board.press("Space");
  await board.button("Undo").dblclick();
  await board.holds("ply", "0");

  await board.open(PUZZLE);
  await board.button("Push column 2 south").dblclick({ delay: 150 });
  await expect(board.button("Take the push back")).toBeVisible();
  await expect(page.locator("#moves li")).toHaveCount(0);
});

for (const [name, options] of [
  ["a desktop", {}],
  ["a phone", PHONE],
]) {
  test.describe(name, () => {
    test.use(options);

    test("the board and its buttons stay where they are", async ({ board, page }) => {
      const places = () =>
        Promise.all(["#stage", "#best", "#back"].map((id) => page.locator(id).boundingBox()));
      for (const game of ["labyrinth&start=boxed/2/7", "wythoff&start=9,30", "jenga&start=7"]) {
        await board.open(`game=${game}&seats=person,easy`);
        const before = await places();
        for (const key of ["h", "h", "Space", "m", "m", "ArrowLeft"]) {
          await board.press(key);
          expect(await places(), `${game} after ${key}`).toEqual(before);
        }
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the hint covers nothing", async ({ board, page }) => {
    await board.open("game=labyrinth&start=boxed/3/7&seats=person,medium,medium");
    await board.press("h", "h");
    let above = 0;
    for (const part of ["#hint-text", ".maze", ".errand", "#hint"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      const { y, height } = await page.locator(part).boundingBox();
      expect(y, part).toBeGreaterThanOrEqual(above);
      above = y + height;
    }
  });

  test("a button goes to the moves and back", async ({ board, page }) => {
    await board.open("game=labyrinth&start=boxed/4/7");
    await board.button("Moves").tap();
    await expect(page.locator("#moves")).toBeInViewport({ ratio: 0.99 });
    await board.button("Moves").tap();
    await expect(page.locator("#status")).toBeInViewport({ ratio: 0.99 });
  });

  test("Plan says when there is none", async ({ board, page }) => {
    // Every card is closed.
    await board.open("game=labyrinth&start=000000000/0/1,1/3,3");
    await board.press("p");
    await expect(page.locator("#remark")).toContainText(/plan|reach/);
  });
});
