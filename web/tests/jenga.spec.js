import { expect, kibitzer, test } from "./board.js";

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
