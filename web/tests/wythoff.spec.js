import { expect, kibitzer, test } from "./board.js";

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
