import { expect, kibitzer, test } from "./board.js";
import { expectLegible, expectStill, PHONE, pointOf, RIM } from "./measures.js";

test("following the marks makes the strong engine topple the tower", async ({ board, page }) => {
  await board.open("game=jenga&start=5&seats=person,strong");
  await board.finish(async () => {
    await board.end(/: wins in \d+$/).click();
    await board.end(/^Place it at/).click();
  });
  await expect(board.headline).toHaveText("You win");
  await expect(page.locator(".tower.fallen")).toBeVisible();
  await expect(page.locator(".balance")).toContainText("outside the support");
});

test("a block is previewed, held, put back, and seen from the other corner", async ({
  board,
  page,
}) => {
  await board.open("game=jenga&start=18&moves=6B-19B");
  await board.end("Take 6A: topples the tower").hover();
  await expect(page.locator(".balance.fails")).toContainText("Without 6A");

  await board.end(/^Take 9B/).click();
  await expect(board.button(/^Place it at/)).toHaveCount(2);
  await board.click("Put the block back");
  await board.end(/^Take 9B/).click();
  await page.locator(".held").click();
  await expect(board.button(/^Place it at/)).toHaveCount(0);
  const left = async () => (await board.end(/^Take 8B/).boundingBox()).x;
  const before = await left();
  await board.click("Other corner");
  await expect.poll(left).toBeLessThan(before - 50);

  await board.end("Take 6A: topples the tower").click();
  await expect(board.moves.last()).toContainText("6A topples??");
  expect(kibitzer(["solve"], await board.copied())).toBe("The tower collapses after removing 6A\n");
});

test("a tower is built by hand, and copied as a command", async ({ board }) => {
  await board.open("game=jenga&start=3");
  await board.click("Edit");
  await board.end("Remove 1B").click();
  await board.click("Add a level");
  await board.click("Done");
  await board.holds("start", "AC/ABC/ABC/ABC");
  const [, ...command] = (await board.copied()).trim().split(" ");
  expect(JSON.parse(kibitzer([...command, "--json"])).moves).toHaveLength(8);
});

test("the editor shows the balance of what is built", async ({ board, page }) => {
  await board.open("game=jenga&start=AB/B/A");
  await board.click("Edit");
  const balance = page.locator(".balance");
  await expect(balance).toContainText("This tower stands");
  await board.end("Remove 1B").click();
  await expect(balance).toContainText("exactly on the edge of the support, so the tower still");
  await board.end("Add 3C").click();
  await expect(balance).toContainText("This tower falls");
  await expect(page.locator(".joint.fails")).toBeVisible();
});

test("a tower exactly on the edge is said to stand", async ({ board, page }) => {
  await board.open("game=jenga&start=ABC/ABC/B/B/A");
  await expect(page.locator("#status")).toContainText("exactly on the edge, and stands");
});

test("any height is played under the house rule", async ({ board, page }) => {
  await board.open("game=jenga&start=3");
  await board.click("New");
  await page.getByRole("dialog").getByRole("spinbutton").fill("23");
  await page.getByRole("radio", { name: /^House rule/ }).check();
  await page.getByRole("radio", { name: /^A person/ }).check();
  await board.click("Start");
  await board.holds("start", "house/23");
  await board.end(/^Take 22B/).click();
  await board.click("Put it on 24A");
  await expect(board.button(/^Take 23/)).toHaveCount(3);
  const [, ...command] = (await board.copied()).trim().split(" ");
  expect(JSON.parse(kibitzer([...command, "--json"])).rules).toBe("house");
});

test("playing again keeps the height and the rule", async ({ board }) => {
  await board.open("game=jenga&start=house/5&moves=1B-6B;1A-6A");
  await board.click("Play again");
  await board.holds("moves", null);
  expect(board.field("start")).toBe("house/5");
});

test("every block shows its letter, and every part of its mark means it", async ({
  board,
  page,
}) => {
  await board.open("game=jenga&start=4");
  await expect(page.locator(".tower .letter")).toHaveCount(12);
  for (const name of ["2A", "3B"]) {
    const block = board.button(new RegExp(`^Take ${name}`));
    await expect(block.locator(".letter")).toHaveText(name[1]);
    await expectStill(block.locator(".mark"), async () => {
      for (const point of RIM) {
        await page.mouse.move(...(await pointOf(block.locator(".mark"), ...point)));
        await expect(page.locator(".hand b")).toHaveText(name);
      }
    });
  }
});

test("a double click lifts one block, and Undo puts it back", async ({ board, page }) => {
  await board.open("game=jenga&start=4&moves=1B-5B");
  await board.end(/^Take 3B/).dblclick({ delay: 60 });
  await expect(page.locator(".hand b")).toHaveText("3B");
  await board.click("Undo");
  await expect(page.locator(".held")).toHaveCount(0);
  await board.end(/^Take 2B/).click();
  await board.end("Place it at 5A").dblclick({ delay: 60 });
  await board.holds("moves", "1B-5B;2B-5A");
  await expect(page.locator(".held")).toHaveCount(0);
});

test("a real tower has no engine, and its moves are said in words", async ({ board, page }) => {
  await board.open("game=jenga&start=3");
  await board.click("New");
  await page.getByRole("radio", { name: "A real tower" }).check();
  await board.click("Start");
  await board.holds("seats", "person,rival");
  await board.holds("start", "18");
  const words = /take level \d+ from the bottom, the \w+ block \(\d+[ABC]\)\. Put it on top/;
  await expect(page.locator("#hint-text")).toContainText(words);
  await board.press("Space", "Space");
  await expect(board.moves).toHaveCount(1);
  await expect(page.locator("#prompt")).toContainText("Copy Blue’s move");
  await board.press("h");
  await expect(page.locator("#hint-text")).toContainText("Best for Blue");

  await board.click("Edit");
  await expect(page.locator(".census")).toHaveText("54 blocks, as in the box");
  await board.end("Remove 14A").click();
  await expect(page.locator(".pointed")).toHaveText(
    "14A: level 14 from the bottom, the front block",
  );
  await board.click("Done");
  await expect(page.getByRole("dialog")).toContainText("53 blocks, 1 fewer than the box’s 54");
  await board.click("Keep editing");
  await page.getByRole("radio", { name: "You", exact: true }).check();
  for (const name of ["Done", "It is right"]) await board.click(name);
  await expect(board.headline).toHaveText("Your move");
});

test("a level's number is beside its own blocks at the near corner", async ({ board, page }) => {
  await board.open("game=jenga&start=18");
  for (const [name, level] of [
    ["14A", "14"],
    ["13C", "13"],
  ]) {
    const [x, y] = await pointOf(board.end(new RegExp(`^Take ${name}`)));
    const at = await pointOf(page.locator(".level-numbers").getByText(level, { exact: true }));
    expect(Math.abs(at[0] - x)).toBeLessThan(60);
    expect(Math.abs(at[1] - y)).toBeLessThan(6);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the editor follows a new top", async ({ board }) => {
    await board.open("game=jenga&start=18");
    await board.click("Edit");
    await board.end("Remove 1A").scrollIntoViewIfNeeded();
    await board.click("Add a level");
    await expect(board.end("Remove 19B")).toBeInViewport({ ratio: 1 });
  });

  test("a tall tower can be read, and stays still under a finger", async ({ board, page }) => {
    await board.open("game=jenga&start=60");
    await expectLegible(page);
    await board.end(/^Take 2B/).scrollIntoViewIfNeeded();
    await expectStill(page.locator(".tower .table-top"), async () => {
      await page.touchscreen.tap(...(await pointOf(board.end(/^Take 2B/))));
      await expect(board.button("Put it on 61C")).toBeInViewport({ ratio: 1 });
      await page.touchscreen.tap(...(await pointOf(board.button("Put it on 61C"))));
      await board.holds("moves", "2B-61C");
      await board.settled();
    });
    await board.end("Take 2A: topples the tower").tap();
    await expect(page.locator(".tower.fallen")).toBeInViewport({ ratio: 0.99 });
  });
});
