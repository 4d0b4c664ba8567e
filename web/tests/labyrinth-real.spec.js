/** A game on a real table: entered by hand, advised on, and followed. */

import { expect, test } from "./board.js";
import { PHONE } from "./measures.js";

const KEYS = {
  "east, south": "q",
  "east, south, west": "w",
  "south, west": "e",
  "north, east, south": "a",
  "north, south": "s",
  "north, south, west": "d",
  "north, east": "z",
  "north, east, west": "x",
  "north, west": "c",
  "east, west": "f",
};

/** Each card in the editor, in reading order and then the spare. */
async function cardsOf(board) {
  const cards = board.button(/^(row \d|The spare card)/);
  await expect(cards).toHaveCount(50);
  const labels = await cards.evaluateAll((all) => all.map((each) => each.ariaLabel));
  return labels.map((label) =>
    label.match(/open ((north|east|south|west)(, (?!the))?)+/)[0].slice(5),
  );
}

/** A dealt game stands in for the table. Gives its cards, and the 34 of them that are loose. */
async function table(board) {
  await board.open("game=labyrinth&start=boxed/2/7&moves=1,2:EW:3,6;7,6:NW:4,6");
  await board.click("Edit");
  const cards = await cardsOf(board);
  await board.click("Cancel");
  return {
    cards,
    loose: cards.filter((_, at) => (at % 7) % 2 === 1 || Math.floor(at / 7) % 2 === 1),
  };
}

/** The browser counts the actions, so that none escapes the count. */
async function countActions(page) {
  await page.evaluate(() => {
    window.actions = 0;
    for (const kind of ["pointerdown", "keydown"]) {
      addEventListener(kind, () => (window.actions += 1), true);
    }
  });
  return () => page.evaluate(() => window.actions);
}

async function startReal({ page }, ...options) {
  await page.locator("#new").click();
  for (const name of ["A real table", ...options]) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.locator(".maze .blank")).toHaveCount(33);
}

const pick = (board, row, column) => board.click(new RegExp(`^row ${row}, column ${column}`));

test("four players' table takes 45 actions, then play follows it", async ({ board, page }) => {
  const { cards, loose } = await table(board);
  const actions = await countActions(page);
  await startReal(board, "4");
  await expect(page.locator(".maze .treasure")).toHaveCount(12);
  for (const card of loose) await page.keyboard.press(KEYS[card]);
  for (const [row, column] of [
    [2, 6],
    [4, 6],
    [7, 2],
    [5, 5],
  ])
    await pick(board, row, column);
  await pick(board, 3, 5);
  await board.click("Last push: column 6 north");
  expect(await cardsOf(board)).toEqual(cards);
  await board.click("Done");
  await expect(page.locator("#verdict")).toContainText("The goal");
  expect(await actions()).toBe(45);
  await expect(page.locator("#stage")).toContainText(
    /Red: row 2, column 6.*Violet: row 5, column 5.*Goal: row 3, column 5/,
  );
  await expect(board.button(/^Push column 6 south/)).toHaveCount(0);

  // Red follows the advice and the others stay put, until the next goal is asked for.
  while (!(await board.button("Not now").isVisible())) {
    const played = await board.moves.count();
    if (played % 4 === 0) await board.press("Space");
    else {
      await expect(page.locator("#prompt")).toContainText("turn from the table");
      await board.click("Push row 6 east");
      await board.click(/^Stay on/);
    }
    await expect(board.moves).toHaveCount(played + 1);
    await board.settled();
  }
  await board.click(/^Goal on row 1, column 3/);
  await expect(page.locator("#stage")).toContainText("Goal: row 1, column 3");
  await expect(board.headline).toHaveText("Blue to move");
  await board.click(/^Push row 6/);
  await board.click(/^Stay on/);
  await board.click("Blue found a treasure");
  await expect(page.locator("#players li").nth(1)).toContainText("1 of 6 found");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a slip is caught and mended, and the children's goals are named", async ({
    board,
    page,
  }) => {
    const { cards, loose } = await table(board);
    await startReal(board, "Children’s");
    for (const key of Object.keys(KEYS)) {
      await expect(board.button(`Lay a card open ${key}`)).toBeInViewport({ ratio: 1 });
    }
    const wrong = loose[0].split(", ").length === 3 ? "north, south" : "north, east, south";
    await board.button(`Lay a card open ${wrong}`).tap();
    await board.click("Done");
    await expect(page.locator("#failure")).toContainText("row 1, column 4 is still to be entered");
    for (const card of loose.slice(1)) await page.keyboard.press(KEYS[card]);
    await expect(page.locator("#prompt")).toContainText("the box has");
    await board.click("Cards");
    await board.click(`Lay a card open ${loose[0]}`);
    await expect(page.locator("#prompt")).not.toContainText("the box has");
    expect(await cardsOf(board)).toEqual(cards);
    await board.click("Done");

    await board.click(/^Goal on row 3, column 3/);
    await board.click(/^Goal on row 4, column 4/);
    await expect(board.button("That is all")).toBeInViewport({ ratio: 1 });
    await board.click("That is all");
    await expect(page.locator(".errand")).toContainText("Find any ringed treasure");
    await expect(page.locator(".goal")).toHaveCount(2);
  });
});
