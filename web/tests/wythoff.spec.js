import { expect, kibitzer, test } from "./board.js";
import { expectLegible, expectStill, PHONE, pointOf, RIM } from "./measures.js";

/** Board 8 opens first. Its disc is on 71, 98, and 71, 24 wins. */
const FINE = "game=wythoff&start=100,100/87,44/4,39/11,50/99,3/0,100/63,64/71,98/38,77/95,81";

test("following the marks beats the strong engine from a won position", async ({ board }) => {
  await board.open("game=wythoff&start=7,4/3,6/5,5&seats=person,strong");
  await board.finish(async () => {
    await board.click(/has a winning move$/);
    await board.click(/: wins$/);
  });
  await expect(board.headline).toHaveText("You win");
});

test("the strong engine wins a position that is lost", async ({ board }) => {
  await board.open("game=wythoff&start=3,5/2,1&seats=person,strong");
  await board.finish(() => board.press("Space"));
  await expect(board.headline).toHaveText("Blue wins");
});

test("ten boards stand side by side, and the nim-sum follows the pointer", async ({
  board,
  page,
}) => {
  await board.open("game=wythoff&start=0,5/0,3/0,0/0,0/0,0/0,0/0,0/0,0/0,0/0,1");
  await expect(board.button(/^Board \d+,/)).toHaveCount(10);
  const sum = page.locator(".sum tfoot td");
  await expect(sum).toHaveText(["111", "7"]);
  await board.click(/^Board 1,/);
  await board.button("Move to 0, 4: loses").hover();
  await expect(sum).toHaveText(["110", "6"]);
  await board.button("Move to 0, 2: wins").hover();
  await expect(sum).toHaveText(["000", "0"]);

  await board.press("m");
  await expect(board.button(/^Move to 0, \d$/)).toHaveCount(5);
  await expect(page.locator("#stage .mark.win")).toHaveCount(0);
});

test("discs are placed by hand", async ({ board, page }) => {
  await board.open("game=wythoff&start=1,1");
  await board.click("Edit");
  await page.getByLabel("x", { exact: true }).fill("100");
  await board.click("Add a board");
  await page.getByLabel("x", { exact: true }).fill("100");
  await board.click("Done");
  await board.holds("start", "100,1/100,1");
  expect(kibitzer(["solve"], await board.copied()).trim()).toBe("L");
});

test("the editor refuses a coordinate past its limit, and says so", async ({ board, page }) => {
  await board.open("game=wythoff&start=1,1");
  await board.click("Edit");
  const x = page.getByLabel("x", { exact: true });
  for (const typed of ["300", "-1", "2.5", ""]) {
    await x.fill(typed);
    await x.blur();
    await expect(x).toHaveValue(typed);
    await expect(page.locator(".fault")).toContainText(`x is ${typed || "empty"}. It must be`);
  }
  await board.click("Done");
  await expect(page.locator("#failure")).toContainText("from 0 to 255");
  await x.fill("255");
  await board.click("Done");
  await board.holds("start", "255,1");
});

test("the first game is one small board that a beginner can win", async ({ board, page }) => {
  await page.goto(`${board.url}#wythoff`);
  await expect(page.locator("#verdict")).toContainText(/wins with best play.*square worth 0/);
  expect(board.field("start")).toMatch(/^[67],[1-7]$/);
  await board.click(/: wins$/);
  await expect(page.locator("#status")).toContainText(/Blue moved the disc from \d,\d to \d,\d/);
  await board.press("?");
  await expect(page.getByRole("dialog")).toContainText("that no move from there reaches");
});

test("every part of a mark means its own move", async ({ board, page }) => {
  await board.open(FINE);
  const mark = page.locator(".enlarged .mark.win").first();
  await page.mouse.move(...(await pointOf(mark)));
  const name = await page.locator(".name-tag").textContent();
  await expect(board.button(`Move to ${name}: wins`)).toBeAttached();
  for (const point of RIM) {
    await page.mouse.move(...(await pointOf(mark, ...point)));
    await expect(page.locator(".name-tag")).toHaveText(name);
  }
  await page.mouse.click(...(await pointOf(mark, 0.1, 0.8)));
  await board.holds("moves", `8:${name.replace(" ", "")}`);
});

test("the ring of a hint means the hinted move", async ({ board, page }) => {
  await board.open(FINE);
  await board.press("m", "h", "h");
  await page.mouse.click(...(await pointOf(page.locator(".hint-ring"), 0, 0.6)));
  await board.holds("moves", "8:71,24");
});

test("a click on the disc, or beside a move, plays nothing", async ({ board, page }) => {
  for (const start of ["25,20", "100,90", "6,3"]) {
    await board.open(`game=wythoff&start=${start}`);
    const disc = page.locator(".enlarged .disc:not(.ghost)");
    for (const point of [[0, 0], ...RIM])
      await page.mouse.click(...(await pointOf(disc, ...point)));
    await expect(page.locator(".name-tag")).toHaveCount(0);
    expect(board.field("moves")).toBe(null);
  }
  await page.mouse.click(...(await pointOf(board.button(/^Move to 0, 3/), 0, 1.3)));
  await board.click(/^Move to 6, 0/);
  await board.holds("moves", "1:6,0");
});

test("a double click plays one move", async ({ board, page }) => {
  await board.open("game=wythoff&start=5,6/5,5");
  await board.click(/^Board 1,/);
  await page.mouse.click(...(await pointOf(board.button(/^Move to 5, 2/))));
  await board.holds("moves", "1:5,2");
  await board.settled();
  await page.mouse.move(...(await pointOf(board.button(/^Move to 5, 1/))));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await board.click(/^Move to 0, 2/);
  await board.holds("moves", "1:5,2;1:0,2");
});

test("a small square is aimed at, nudged and zoomed before it is played", async ({
  board,
  page,
}) => {
  await board.open(FINE);
  await page.mouse.click(...(await pointOf(board.button(/^Move to 71, 60:/))));
  await expect(board.button("Move to 71, 60")).toBeVisible();
  await board.click("Undo");
  await expect(board.button("Aim at a square")).toBeVisible();
  await page.mouse.click(...(await pointOf(board.button(/^Move to 71, 60:/))));
  await board.button("One square more").dblclick();
  await board.click("One square less");
  await expect(page.locator(".name-tag")).toHaveText("71, 59");
  await board.click("Zoom");
  expect((await board.button(/^Move to 71, 57:/).boundingBox()).width).toBeGreaterThan(30);
  await page.mouse.click(...(await pointOf(board.button(/^Move to 71, 57:/), 0.7, -0.7)));
  await board.holds("moves", "8:71,57");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap aims, nothing moves, and a second tap there plays", async ({ board, page }) => {
    await board.open(FINE);
    const point = await pointOf(board.button("Move to 71, 24: wins"), 0, 4);
    await expectStill(page.locator(".enlarged"), async () => {
      await page.touchscreen.tap(...point);
      await expect(board.button("Move to 71, 24")).toBeInViewport({ ratio: 1 });
    });
    await page.touchscreen.tap(...point);
    await board.holds("moves", "8:71,24");
  });

  test("every legal move is played by touch, and a hint keeps the aim", async ({ board, page }) => {
    const play = page.locator(".sights .primary");
    const tap = async (to) =>
      page.touchscreen.tap(...(await pointOf(board.button(`Move to ${to}`).first())));
    for (const [x, y] of [
      [0, 5],
      [2, 1],
    ]) {
      await board.open(`game=wythoff&start=100,100/${x},${y}`);
      if (await page.locator("#marks").isChecked()) await board.press("m");
      const moves = Array.from({ length: Math.max(x, y) }, (_, at) => at + 1)
        .flatMap((by) => [
          [x - by, y],
          [x, y - by],
          [x - by, y - by],
        ])
        .filter((to) => Math.min(...to) >= 0);
      for (const to of moves) {
        await board.press("2");
        await board.button("Zoom").tap();
        await tap(to.join(", "));
        await board.holds("moves", `2:${to}`);
        await board.press("Home");
      }
    }
    await board.open("game=wythoff&start=100,100/100,100/0,5");
    await board.press("3");
    await tap("0, 4");
    for (let step = 0; step < 4; step += 1) await board.button("One square more").tap();
    await board.press("h", "3");
    await expect(play).toHaveText("Move to 0, 0");
    await play.tap();
    await board.holds("moves", "3:0,0");
  });

  test("every figure can be read", async ({ board, page }) => {
    for (const link of ["game=wythoff&start=15,9/3,4", "game=wythoff&start=23,9", FINE]) {
      await board.open(link);
      await expect(page.locator(".figures")).toBeAttached();
      await expectLegible(page);
    }
    await board.click("Zoom");
    await expect(page.locator(".figures text").first()).toBeVisible();
    await expectLegible(page);
  });
});
