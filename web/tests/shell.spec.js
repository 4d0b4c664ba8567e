import { expect, PUZZLE, test } from "./board.js";

test("the bare address starts a game, and each tab keeps its own", async ({ board, page }) => {
  await page.goto(board.url);
  await expect(board.headline).toHaveText("Your move");
  await expect(page).toHaveURL(/start=/);
  const start = board.field("start");
  await board.click("Jenga");
  await expect(page).toHaveTitle("Jenga · Kibitzer");
  await board.click("Labyrinth");
  await board.holds("start", start);
  await page.goBack();
  await expect(page).toHaveTitle("Jenga · Kibitzer");
});

// Links that people have saved. They must open the same game for as long as version 1 is read.
for (const [link, last, headline] of [
  [
    "game=labyrinth&start=boxed/2/7&moves=1,2:EW:3,6;7,6:NW:4,6;2,7:SW:6,5;4,7:EW:2,1",
    "←4 ─ to 2,1*",
    "Red to move",
  ],
  [
    "game=labyrinth&start=boxed/2/1&moves=7,2:EW:4,7;6,1:ES:4,5;1,4:EW:7,6;1,6:ES:4,6;1,2:NE:1,3;7,6:EW:1,6;7,4:SW:1,4;4,1:EW:1,5",
    "→4 ─ to 1,5",
    "Red to move",
  ],
  [`${PUZZLE}&moves=1,2:EW:1,4`, "↓2 ─ to 1,4", "Your move"],
  [
    "game=wythoff&start=4,39/3,5&seats=person,strong&ply=1&moves=1:4,7;2:1,3",
    "2: 3,5 → 1,3",
    "Blue to move",
  ],
  ["game=jenga&start=18&moves=6B-19B;7B-19A;17B-19C;17A-20B", "17A topples", "Red wins"],
]) {
  test(`a version 1 link opens and survives a reload: ${link}`, async ({ board, page }) => {
    await board.open(link);
    await page.reload();
    await expect(board.headline).toHaveText(headline);
    await expect(board.moves.last()).toContainText(last);
    expect(page.url()).toBe(`${board.url}#v=1&${link}`);
  });
}

test("undo and redo keep the moves, and a new move replaces those undone", async ({
  board,
  page,
}) => {
  await board.open("game=wythoff&start=6,7&moves=1:6,6;1:5,5;1:4,4");
  await expect(page.locator("#moves .grade")).toHaveCount(3);
  for (const [key, ply] of [
    ["Home", "0"],
    ["ArrowRight", "1"],
    ["End", null],
    ["ArrowLeft", "2"],
  ]) {
    await board.press(key);
    await board.holds("ply", ply);
    await expect(board.moves).toHaveCount(3);
  }
  await board.click(/^1\. Red/);
  await board.press("Space");
  await board.holds("moves", "1:6,6;1:0,0");
  await expect(page.locator("#moves .grade")).toHaveCount(1);
});

test("a typed move is played, or refused with the rule", async ({ board, page }) => {
  await board.open("game=jenga&start=18");
  await page.getByLabel("Type a move").fill("18A 19A");
  await board.press("Enter");
  await expect(page.getByRole("alert")).toContainText("below the highest complete level");
  await page.getByLabel("Type a move").fill("3a 19c");
  await board.press("Enter");
  await board.holds("moves", "3A-19C");
});

test("a move typed on an engine's turn is refused aloud", async ({ board, page }) => {
  await board.open("game=jenga&start=18&seats=person,strong&ply=1&moves=6B-19B;7B-19A");
  await page.getByLabel("Type a move").fill("3A 19C");
  await board.press("Enter");
  await expect(page.getByRole("alert")).toContainText("This turn is an engine's");
});

test("playing again keeps the seats, the size and the par", async ({ board, page }) => {
  await board.open("game=wythoff&start=1,1&seats=person,strong&moves=1:0,0");
  await board.click("Play again");
  await expect(board.headline).toHaveText("Your move");
  await board.holds("seats", "person,strong");

  await board.open(PUZZLE);
  await board.click("Plan");
  await board.click("Play again");
  await expect(page.locator(".errand")).toContainText("Par 3 · 0 turns");
  expect(board.field("start")).toMatch(/^\w{25}\//);

  await board.open("game=jenga&start=3&moves=1A-4A;1B-4B");
  await board.click("Play again");
  await board.holds("moves", null);
  await board.holds("start", "3");
});

test("the theme can be changed, and is remembered", async ({ board, page }) => {
  await board.open(PUZZLE);
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await board.click("Dark theme");
  await page.reload();
  await expect(board.button("Dark theme")).toHaveAttribute("aria-pressed", "true");
  expect(await paper()).not.toBe(light);
});

test("pieces move, unless motion is reduced", async ({ board, page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.animations = 0;
    Element.prototype.animate = function (...details) {
      window.animations += 1;
      return animate.apply(this, details);
    };
  });
  await board.open("game=labyrinth&start=boxed/2/7");
  await board.press("g", "Space");
  expect(await page.evaluate(() => window.animations)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await board.press("g", "Space");
  expect(await page.evaluate(() => window.animations)).toBeGreaterThan(0);

  await board.open("game=jenga&start=2&seats=person,strong");
  await board.finish(() => board.press("Space"));
  await expect(page.locator(".tower.fallen")).toBeVisible();
});
