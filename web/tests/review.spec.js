/** A game's review: the graph, the mistakes, the better move, and trying again. */

import { readFileSync } from "node:fs";

import { expect, kibitzer, PHONE, test } from "./board.js";

/** Red gives up a win at move 1, and Blue gives it back at move 2. */
const WYTHOFF = "game=wythoff&start=4,6&moves=1:4,5;1:4,3;1:2,1;1:1,1;1:0,0";
const JENGA = "game=jenga&start=6&moves=1B 7A;2A 7B;3B 7C;4A 8A;2B 8B";
/** Only Red's goal is known. */
const REAL = encodeURIComponent(
  "v1 standard 66e6edc/ab5633c/7a7aead/335ea53/76b3ded/bc5bcaa/36bcb39/5 " +
    "13,15,31,33,35,37,51,53,55,57,73,75,24,54,72,14,41,76,44,22,56,16,61,64 11::R?/77::? 1 -",
);

const judged = (page) => expect(page.locator("#review")).toHaveAttribute("aria-busy", "false");

/** Opens the record of a match, and gives the command's review of each of its games. */
async function openRecord(board, info, games) {
  const file = info.outputPath("record.jsonl");
  const match = ["labyrinth", "match", "greedy", "strong", `--games=${games}`, "--seed=5"];
  kibitzer([...match, "--record", file]);
  await board.open("game=jenga&start=4");
  await board.paste(readFileSync(file, "utf8"));
  await expect(board.page.locator("#review")).toBeVisible();
  await judged(board.page);
  const reviews = kibitzer(["labyrinth", "review", file, "--json"]);
  return reviews.trim().split("\n").map(JSON.parse);
}

test("a finished game offers its review, which is exact", async ({ board, page }) => {
  await board.open(WYTHOFF);
  await board.click("Review");
  await judged(page);
  await expect(page.locator("#review-scale")).toHaveText("Who wins with best play");
  await expect(page.locator("#tallies span:last-child")).toHaveText(["1 blunder", "1 blunder"]);

  await board.click("Next mistake");
  await expect(board.headline).toHaveText("Move 1: a blunder");
  await expect(page.locator("#news")).toHaveText("Red moved the disc from 4,6 to 4,5.");
  await expect(page.locator("#prompt")).toContainText("Moving to 3,5");
  await expect(page.locator("#review-now")).toContainText("Blue");
  await expect(page.locator("#stage .overlay .mark")).toHaveCount(2);
  await board.click("Show better");
  await expect(page.getByLabel("Board 1, disc on 3, 5", { exact: true }).first()).toBeAttached();
  await board.click("Show played");
  await expect(page.getByLabel("Board 1, disc on 4, 5", { exact: true }).first()).toBeAttached();

  await board.click("Previous mistake");
  await expect(board.headline).toHaveText("Move 2: a blunder");
  await board.click("Try again from here");
  await expect(board.headline).toHaveText("Blue to move");
  await board.holds("moves", "1:4,5");
  await page.goBack();
  await expect(board.headline).toHaveText("Move 2: a blunder");
  await board.click("Edit");
  await expect(page.locator("#review")).toBeHidden();
  await board.click("Cancel");
  await expect(board.headline).toHaveText("Move 2: a blunder");
  await board.click("Close the review");
  await expect(board.headline).toHaveText("Red to move");
  await expect(board.moves).toHaveCount(5);
});

test("a click near a dot of the graph goes to that mistake", async ({ board, page }) => {
  await board.open(JENGA);
  await board.press("a");
  await judged(page);
  const dot = await page.locator("#graph circle").first().boundingBox();
  const graph = await page.locator("#graph").boundingBox();
  await page.mouse.click(dot.x - 2, graph.y + 30);
  await expect(board.headline).toHaveText("Move 4: a blunder");
  await expect(page.locator("#stage .mark.win, #stage .mark.topple")).toHaveCount(2);
  await page.mouse.click(graph.x + 3, graph.y + 30);
  await expect(board.headline).toHaveText("The start");
});

test("a record opens into the command's review, with no cover", async ({ board, page }, info) => {
  const [{ turns }] = await openRecord(board, info, 2);
  const mistakes = turns.filter(({ grade }) => grade);
  expect(mistakes.length).toBeGreaterThan(0);
  await expect(page.locator("#moves .grade")).toHaveCount(mistakes.length);
  await expect(page.locator("#tallies small")).toHaveText(["greedy", "strong"]);
  await expect(page.locator("#case-about")).toHaveText("Result");

  await board.press("]", "[");
  await judged(page);
  await board.press(".");
  await page.reload();
  await expect(page.locator("#prompt")).toContainText(mistakes[0].reason);
  await expect(page.locator("#review-scale")).toHaveText("Estimated chance of winning");
  await expect(page.locator(".maze .mark.topple").first()).toBeVisible();
  await board.press("a", "ArrowLeft");
  await expect(board.button(/^Show .* goal/)).toHaveCount(0);
  await expect(page.locator("#players option:checked")).toHaveText(["greedy", "strong"]);
});

test("a record of one game is tried again against its bot", async ({ board }, info) => {
  await openRecord(board, info, 1);
  await board.press("Home", "ArrowRight");
  await board.click("Try again from here");
  await expect(board.headline).toHaveText("Your move");
  await board.holds("seats", "person,strong");
});

test("an unfinished game keeps its secrets", async ({ board, page }) => {
  for (const seats of ["person,person", "person,strong"]) {
    await board.open(`game=labyrinth&start=boxed/2/1&seats=${seats}&moves=7,2:EW:4,7`);
    await board.press("a");
    await expect(page.locator("#remark")).toContainText("waits for the end");
    await expect(page.locator("#review")).toBeHidden();
  }
});

test("a real table says which turns cannot be judged", async ({ board, page }) => {
  await board.open(`game=labyrinth&start=${REAL}&moves=7,2:EW:4,7;2,1:NW:7,7`);
  await board.click("Review");
  await judged(page);
  await expect(page.locator("#tallies li").first()).not.toContainText("Not judged");
  await expect(page.locator("#tallies li").last()).toContainText("Not judged");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the verdict and the way on are in sight together", async ({ board, page }) => {
    await board.open(JENGA);
    await board.click("Review");
    await judged(page);
    await board.click("Next mistake");
    for (const name of ["Next mistake", "Previous mistake", "Redo", "Show better"]) {
      await expect(board.button(name)).toBeInViewport({ ratio: 1 });
      await board.button(name).click({ trial: true });
    }
    await expect(board.headline).toBeInViewport();
  });
});
