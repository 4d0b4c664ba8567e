/** A game on a real table: entered by hand, advised on, and followed. */

import { expect, kibitzer, REAL_TABLE, test } from "./board.js";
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

const stay = async (board, push) => {
  await board.click(new RegExp(`^Push ${push}`));
  await board.click(/^Stay on/);
};

const pick = (board, row, column) => board.click(new RegExp(`^row ${row}, column ${column}`));

test("four players' table takes 46 actions, then play follows it", async ({ board, page }) => {
  const { cards, loose } = await table(board);
  const actions = await countActions(page);
  await startReal(board, "4");
  await expect(page.locator(".maze .treasure")).toHaveCount(12);
  await expect(page.locator("#prompt")).toContainText("Which player are you?");
  await board.click("Red");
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
  expect(await actions()).toBe(46);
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
      await stay(board, "row 6 east");
    }
    await expect(board.moves).toHaveCount(played + 1);
    await board.settled();
  }
  await board.click(/^Goal on row 1, column 3/);
  await expect(page.locator("#stage")).toContainText("Goal: row 1, column 3");
  await expect(board.headline).toHaveText("Blue to move");
  await stay(board, "row 6");
  await board.click("Blue found a treasure");
  await expect(page.locator("#players li").nth(1)).toContainText("1 of 6 found");
  await page.goBack();
  await board.holds("start", "boxed/2/7");
  await board.click("Recent");
  await expect(page.locator("#recent-list li")).toHaveCount(2);
});

test("who you are outlives an edit and a reload, and can be changed alone", async ({
  board,
  page,
}) => {
  const you = page.locator("#you");
  await board.open(
    REAL_TABLE.replace("63%3A%3A%4054%3F%2F53%2F77%2F71%201", "11%2F63%3A%3A%4054%3F%2F77%202"),
  );
  await board.holds("seats", "rival,person,rival");
  await board.press("Space");
  await expect(page.locator("#remark")).toHaveText(
    /^Blue, on the table: turn the spare to . \(open \w+, \w+\)\. Put it in at the top of column 4 and push down\. Walk to row 6, column 4\.$/,
  );
  for (const name of ["Edit", /^row 2, column 2/, "Lay a card open north, south", "Done"]) {
    await board.click(name);
  }
  await page.reload();
  await expect(you).toContainText("You are Blue");
  await expect(board.headline).toHaveText("Green to move");
  await board.click(/^Goal on row 1, column 3/);
  await board.holds("moves", "goal:2:1,3");
  await expect(page.locator(".maze .mark, #hint-text:not(:empty)")).toHaveCount(0);

  for (const name of ["Edit", "You", "Green", "Done"]) await board.click(name);
  await board.holds("seats", "rival,rival,person");
  await board.holds("moves", "goal:2:1,3");
  await page.getByLabel("Who plays Red").selectOption("You");
  await expect(you).toContainText("You are Red");
  await expect(page.locator("#players option", { hasText: "engine" })).toHaveCount(0);
});

test("a rival is advised only on asking, and for one turn", async ({ board, page }) => {
  const hint = page.locator("#hint-text");
  // An old link may seat engines, which would never know their goals.
  await board.open(`${REAL_TABLE}&seats=person,strong,easy,easy&moves=2,1:EW:6,3`);
  await board.holds("seats", "person,rival,rival,rival");
  await board.press("Space");
  await expect(page.locator("#remark")).toContainText("Hint advises Blue");
  await board.click("Hint");
  await expect(page.locator("#prompt")).toContainText("Blue’s next treasure");
  // That is Red's goal.
  for (const name of [/^Goal on row 5, column 4/, "No", /^Goal on row 1, column 3/]) {
    await board.click(name);
  }
  await expect(hint).toContainText("Best for Blue: turn the spare");
  await expect(page.locator("#you")).toContainText("You are Red");

  await board.click("Copy");
  await expect(page.locator("#share-about")).toContainText("kibitzer labyrinth advise");
  await expect(page.locator("#share-use")).toContainText("kibitzer labyrinth advise");
  const { move } = JSON.parse(kibitzer(["labyrinth", "advise", "--json"], page.url()));
  await board.press("Escape", "Space");
  await expect.poll(() => board.field("moves")).toMatch(new RegExp(`;${move}$`));
  await expect(board.headline).toHaveText("Green to move");
  await expect(hint).toBeEmpty();
  await expect(page.locator(".goal")).toHaveCount(0);
  await board.copied();
  await expect(page.locator("#share-about")).toContainText("holds the named goals");
  await board.click("Show Red’s goal");
  await expect(page.locator(".goal")).toHaveCount(1);
  await expect(page.locator("#stage")).not.toContainText("Goal: row 1, column 3");
});

test("a slip costs little", async ({ board, page }) => {
  const scores = page.locator("#players small");
  const turns = ["2,1:EW:6,3", "2,1:NS:5,3", "2,1:NSW:7,7"];
  await board.open(`${REAL_TABLE}&ply=2&moves=${turns.join(";")}`);
  await board.click("Blue found a treasure");
  await board.holds("moves", turns.toSpliced(2, 0, "found").join(";"));
  await board.press("End");
  await board.click("Count an earlier find by Violet");
  await expect(scores).toHaveText([0, 1, 0, 1].map((count) => `${count} of 6 found`));

  await board.open(REAL_TABLE);
  for (const name of ["Name my goal", /^Goal on row 1, column 1/, "No"]) await board.click(name);
  await expect(scores.first()).toHaveText("0 of 6 found");
  for (const name of [/^Goal on row 1, column 1/, "Yes, all 6"]) await board.click(name);
  await expect(scores.first()).toHaveText("6 of 6 found");
});

for (const [name, key] of Object.entries({ Hint: "h", "Show goal": "g", Review: "a" })) {
  test(`${name} drops no move that is on its way`, { tag: "@server" }, async ({ board, page }) => {
    const turns = "2,1:EW:6,3;2,1:NS:5,3";
    await board.open(`${REAL_TABLE}&moves=${turns}`);
    // Green's advice covers Red's goal.
    for (const button of ["Hint", /^Goal on row 1, column 3/]) await board.click(button);
    await board.press("Space");
    await board.click(/^Push row 6 east/);
    const before = await board.moves.count();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/api/view", (route) => released.then(() => route.continue()));
    await Promise.all([page.waitForRequest("**/api/view"), board.button(/^Stay on/).click()]);
    await page.keyboard.press(key);
    release();
    await board.settled();
    await expect(board.moves).toHaveCount(before + 1);
  });
}

test("a short game is joined midway, and the keys outlive a menu", async ({ board, page }) => {
  await board.open(REAL_TABLE);
  for (const name of ["Edit", "Found"]) await board.click(name);
  await page.getByLabel("Dealt to each").selectOption("4");
  await page.getByLabel("Found by Green").selectOption("3");
  await board.click("Cards");
  // Today's box has 12 straights and 16 corners, and an older one 13 and 15.
  await board.press("s");
  await expect(page.locator("#prompt")).not.toContainText("No box");
  await pick(board, 2, 3);
  await board.press("s");
  await expect(page.locator("#prompt")).toContainText("No box has 14 loose straights");
  await board.click("Done");
  await expect(page.locator("#players small").nth(2)).toHaveText("3 of 4 found");
  await board.click("Count an earlier find by Green");
  await expect(page.getByRole("dialog")).toContainText("wins the game");
  await board.click("No");
  await page.getByLabel("Who plays Red").focus();
  await board.press("e");
  await expect(board.headline).toHaveText("Edit the position");
});

test("a table that is not entered leaves no maze behind", async ({ board, page }) => {
  await board.open(REAL_TABLE);
  const link = page.url();
  await startReal(board);
  await expect(page).toHaveURL(/#labyrinth$/);
  await board.click("Done");
  await expect(page.locator("#failure")).toContainText("Nothing is entered yet");
  await board.click("Cancel");
  await expect(page).toHaveURL(link);
  await board.click("Recent");
  await expect(page.locator("#recent-list li")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a slip is caught and mended, and the children's goals are named", async ({
    board,
    page,
  }) => {
    const { cards, loose } = await table(board);
    await startReal(board, "Children’s");
    await board.click("Red");
    for (const key of Object.keys(KEYS)) {
      await expect(board.button(`Lay a card open ${key}`)).toBeInViewport({ ratio: 1 });
    }
    const wrong = loose[0].split(", ").length === 3 ? "north, south" : "north, east, south";
    await board.button(`Lay a card open ${wrong}`).tap();
    await board.click("Done");
    await expect(page.locator("#failure")).toContainText("row 1, column 4 is still to be entered");
    for (const card of loose.slice(1)) await page.keyboard.press(KEYS[card]);
    await expect(page.locator("#prompt")).toContainText("No box has");
    await board.click("Cards");
    await board.click(`Lay a card open ${loose[0]}`);
    await expect(page.locator("#prompt")).not.toContainText("No box has");
    expect(await cardsOf(board)).toEqual(cards);
    await board.click("Done");

    await board.click(/^Goal on row 3, column 3/);
    await board.click(/^Goal on row 4, column 4/);
    await expect(board.button("That is all")).toBeInViewport({ ratio: 1 });
    await board.click("That is all");
    await expect(page.locator(".goal")).toHaveCount(2);
  });
});
