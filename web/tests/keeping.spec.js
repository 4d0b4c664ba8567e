/** No game, draft or case is lost. */

import { expect, PUZZLE, sample, test } from "./board.js";

const TOWER = "game=jenga&start=18&moves=6B-19B;7B-19A";

test("an old entry of the history never overwrites a newer game", async ({ board, page }) => {
  await board.open("game=labyrinth&start=boxed/2/7&seats=person,easy");
  await board.click("Jenga");
  await board.click("Labyrinth");
  await board.press("Space");
  await expect(board.moves).toHaveCount(2);
  for (const title of ["Jenga", "Labyrinth"]) {
    await page.goBack();
    await expect(page).toHaveTitle(`${title} · Kibitzer`);
  }
  await expect(board.moves).toHaveCount(2);
  await board.click("Jenga");
  await board.click("Labyrinth");
  await expect(board.moves).toHaveCount(2);
});

test("a new game or an input with the same start leaves the old game", async ({ board, page }) => {
  await board.open(TOWER);
  await board.click("New");
  await page.getByRole("radio", { name: /^18/ }).check();
  await board.click("Start");
  await board.holds("moves", null);
  await expect(page.locator("#remark")).toContainText("under Recent");
  await page.goBack();
  await board.holds("moves", "6B-19B;7B-19A");

  await board.paste(sample("jenga"));
  await expect(board.moves).toHaveCount(4);
  await board.reopen("Jenga: 2 moves");
  await board.holds("moves", "6B-19B;7B-19A");
});

test("moves that a new move replaces are kept", async ({ board }) => {
  await board.open(TOWER);
  await board.press("Home");
  await board.type("3A 19C");
  await board.holds("moves", "3A-19C");
  await board.reopen("Jenga: 2 moves, later replaced");
  await board.holds("moves", "6B-19B;7B-19A");
});

test("another browser tab finds the game, and the two part ways", async ({ board, context }) => {
  await board.open(TOWER);
  const other = await board.in(await context.newPage());
  await other.holds("moves", "6B-19B;7B-19A");
  await other.type("3A 19C");
  await board.type("4A 19C");
  await other.page.reload();
  await other.holds("moves", "6B-19B;7B-19A;3A-19C");
  await board.page.reload();
  await board.holds("moves", "6B-19B;7B-19A;4A-19C");
});

test("another tab's branch takes nothing from this one", async ({ board, context, page }) => {
  await board.open(TOWER);
  const other = await board.in(await context.newPage());
  await other.press("Home");
  await other.type("3A 19C");
  await board.click("Wythoff");
  await board.click("Jenga");
  await board.holds("moves", "6B-19B;7B-19A");
  await page.goBack();
  await page.goBack();
  await page.reload();
  await board.settled();
  await board.holds("moves", "6B-19B;7B-19A");

  await board.click("Recent");
  const row = page.locator("#recent-list li", { hasText: "3A → 19C" });
  await row.getByText("Remove").click();
  await other.type("4A 19A");
  await row.getByText("Put back").click();
  await row.locator(".opener").click();
  await board.holds("moves", "3A-19C;4A-19A");
});

test("trying moves costs no game, and the shortest lines go first", async ({ board, page }) => {
  await board.open("game=jenga&start=18&moves=6B-19B;7B-19A;6A-19C");
  await page.evaluate(() => {
    for (let copy = 0; copy < 149; copy += 1) {
      const work = { ...history.state, id: `copy-${copy}`, replaced: copy >= 99 && 2 };
      localStorage.setItem(`kibitzer.1.work.${work.id}`, JSON.stringify(work));
    }
  });
  for (const move of ["3A 19C", "4A 19C", "5A 19C"]) {
    await board.press("Home");
    await board.type(move);
  }
  await board.click("Recent");
  await expect(page.locator("#recent-list li", { hasNotText: "replaced" })).toHaveCount(100);
  await expect(page.locator("#recent-list li", { hasText: "replaced" })).toHaveCount(50);
  await expect(page.locator("#recent-list li", { hasText: "3A → 19C" })).toHaveCount(0);
  await expect(page.locator("#recent-list li").nth(3)).toContainText(/Blue won.*18 levels/);
});

test("a game is removed from the list, and can be put back", async ({ board, page }) => {
  await board.open(TOWER);
  await board.open(PUZZLE);
  for (const [clicks, left] of [
    [["Remove", "Put back"], 2],
    [["Remove"], 1],
  ]) {
    for (const name of ["Recent", ...clicks, "Close", "Recent"]) await board.click(name);
    await expect(page.locator("#recent-list li")).toHaveCount(left);
    await expect(page.locator("#recent-list li").first()).toContainText("0 moves, puzzle");
    await board.click("Close");
  }
});

test("a full list drops an untouched game before a played one", async ({ board, page }) => {
  await board.open(TOWER);
  await board.click("Wythoff");
  await page.evaluate(() => {
    for (let copy = 0; copy < 120; copy += 1) {
      const work = { ...history.state, id: `copy-${copy}` };
      localStorage.setItem(`kibitzer.1.work.${work.id}`, JSON.stringify(work));
    }
  });
  await board.open(PUZZLE);
  await board.click("Recent");
  await expect(page.locator("#recent-list li")).toHaveCount(100);
  await expect(board.button(/^Jenga: 2 moves/)).toBeAttached();
});

test("with no storage, games last as long as the page, and it says so", async ({ board, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await board.open(TOWER);
  await board.click("Wythoff");
  await board.click("Jenga");
  await board.holds("moves", "6B-19B;7B-19A");
  await board.paste(sample("jenga"));
  await expect(page.locator("#remark")).toContainText("could not be stored");
  await board.reopen("Jenga: 2 moves");
  await board.click("Edit");
  await board.click("Add a level");
  await page.reload();
  await expect(board.button("Remove 20A")).toBeAttached();
  await board.click("Recent");
  await expect(page.locator("#recent-note")).toContainText("refused to store");
});

test.describe("an editor", () => {
  for (const [link, change] of [
    [`${PUZZLE}&moves=1,2:EW:1,4`, /^row 3, column 3/],
    ["game=labyrinth&start=boxed/2/7&seats=strong,person&moves=1,2:EW:3,6", /^row 2, column 2/],
    ["game=wythoff&start=6,7&seats=strong,person&moves=1:6,6", "Add a board"],
    ["game=jenga&start=18&seats=strong,person&moves=6B-19B", "Add a level"],
  ]) {
    test(`changes nothing unasked, and keeps its draft: ${link}`, async ({ board, page }) => {
      const draft = () =>
        page.locator("#stage").evaluate((stage) => new XMLSerializer().serializeToString(stage));
      await board.open(link);
      await board.click("Edit");
      await board.click("Done");
      await expect(board.headline).toHaveText("Your move");
      expect(page.url()).toBe(`${board.url}#v=1&${link}`);

      await board.click("Edit");
      await expect(board.button("Undo")).toBeDisabled();
      await board.button(change).first().click();
      await board.click(link.includes("jenga") ? "Wythoff" : "Jenga");
      await expect(board.headline).toHaveText("Your move");
      await page.goBack();
      await expect(board.headline).toHaveText("Edit the position");
      await page.reload();
      await expect(board.headline).toHaveText("Edit the position");
      const changed = await draft();
      await board.click("Undo");
      await expect(board.button("Undo")).toBeDisabled();
      expect(await draft()).not.toBe(changed);
      await board.press("Control+Shift+Z");
      await expect(board.button("Redo")).toBeDisabled();
      await board.press("Control+z");
      await board.click("Done");
      await expect(board.headline).toHaveText("Your move");
      expect(page.url()).toBe(`${board.url}#v=1&${link}`);
    });
  }

  test("asks before it discards, and keeps the engine and the turn", async ({ board, page }) => {
    await board.open("game=wythoff&start=6,7&seats=strong,person&moves=1:6,6");
    for (const name of ["Edit", "Add a board", "Cancel", "Keep editing", "Done"]) {
      await board.click(name);
    }
    await board.holds("start", "6,6/1,1");
    await board.holds("seats", "person,strong");
    await page.goBack();
    await expect(board.moves).toHaveCount(1);
    await expect(board.headline).toHaveText("Your move");
    for (const name of ["Edit", "Add a board", "Cancel", "Discard"]) await board.click(name);
    await expect(board.headline).toHaveText("Your move");
    await board.holds("start", "6,7");
  });
});

test.describe("an input's cases", () => {
  test("stay with their own game", async ({ board, page }) => {
    await board.open(TOWER);
    await board.paste(sample("jenga"));
    await expect(page.locator("#cases")).toBeVisible();
    await board.click("New");
    await page.getByRole("radio", { name: /^18/ }).check();
    await board.click("Start");
    await expect(page.locator("#cases")).toBeHidden();
    await page.goBack();
    await expect(page.locator("#case-answer")).toHaveText("The tower collapses after removing 17A");
  });

  test("keep their moves and edits, in one entry of the history", async ({ board, page }) => {
    await board.open(TOWER);
    await board.paste("3\n6 7\n3 5\n4 4\n");
    await board.holds("start", "6,7");
    await board.type("1:6,6");
    await expect(page.locator("#case-about")).toHaveText("Before your changes");
    await board.press("]");
    for (const name of ["Edit", "Add a board", "Done"]) {
      await board.click(name);
      await expect(page.locator("#cases")).toBeVisible();
    }
    await board.press("]", "[");
    await board.holds("start", "3,5/1,1");
    await board.press("[");
    await board.holds("moves", "1:6,6");

    await page.goBack();
    await board.holds("game", "jenga");
    await page.goForward();
    await expect(page.locator("#case-list")).toHaveValue("Case 1 of 3");
    await board.click("Restore the case");
    await board.holds("moves", null);
    await board.reopen("Wythoff: 1 move, later replaced");
    await board.holds("moves", "1:6,6");
  });

  test("hide no game behind one that is too large to draw", async ({ board, page }) => {
    await board.open(TOWER);
    await board.paste("1\n165580140 267914295\n");
    await expect(page.getByText("too large to draw")).toBeVisible();
    await board.press("ArrowLeft", "e", "c");
    await expect(page.locator("dialog[open], [data-job=edit]")).toHaveCount(0);
    await expect(board.button("Copy")).toBeDisabled();
    await page.reload();
    await expect(page.getByText("too large to draw")).toBeVisible();
    await board.click("Close the input");
    await expect(page).toHaveURL(`${board.url}#v=1&${TOWER}`);
  });
});
