/** Every screen and dialog fits every window. With SHOTS set to a folder, each is photographed. */

import { readFileSync } from "node:fs";

import { expect, kibitzer, PUZZLE, REAL_TABLE, sample, test } from "./board.js";
import { misfits } from "./fit.js";

const SIZES = [
  [375, 553],
  [375, 667],
  [667, 375],
  [412, 915],
  [768, 1024],
  [900, 700],
  [1280, 800],
  [1366, 650],
  [1366, 768],
  [1440, 900],
  [1920, 950],
];
const PLAYING = ["#headline", "#words", "#stage", "#hint", "#best", "#back", "#new"];
const EDITING = ["#words", "#stage", "#tools", "#edit-done", "#edit-undo"];
const CASE = ["#case-list", "#case-words", "#stage", "#next"];

/** `roomy` is what must also be in sight on a desktop. */
async function fits(page, name, needed, roomy = [], sizes = SIZES) {
  const faults = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    // Boards are drawn again in the frame after a resize.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const found = await page.evaluate(misfits, width >= 1280 ? [...needed, ...roomy] : needed);
    faults.push(...found.map((fault) => `${width} x ${height}: ${fault}`));
    const { SHOTS } = process.env;
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/${name}-${width}x${height}.png` });
  }
  expect.soft(faults, name).toEqual([]);
  await page.setViewportSize({ width: 1280, height: 800 });
}

test("Labyrinth in play", async ({ board, page }) => {
  const needed = [...PLAYING, ".spare", ".errand"];
  await board.open("game=labyrinth&start=boxed/4/7/face-up&seats=person,easy,easy,easy");
  await board.press("Space");
  await expect(board.moves).toHaveCount(4);
  await board.settled();
  await fits(page, "maze", [...needed, "#you"], ["#moves", "#verdict"]);
  await board.slowerHint();
  await fits(page, "long-hint", needed, ["#moves"]);
  await board.open("game=labyrinth&start=boxed/3/2");
  await fits(page, "covered", [...PLAYING, ".spare", ".cover"], ["#moves"]);
  await board.open(PUZZLE);
  await fits(page, "puzzle", [...needed, "#plan"], ["#moves"]);
  await board.click("Edit");
  await fits(page, "puzzle-editor", EDITING);
});

test("a real table", async ({ board, page }) => {
  const needed = [...PLAYING, "#you", "#prompt", ".spare", ".real"];
  await board.open(REAL_TABLE);
  await fits(page, "real-advice", [...needed, "#hint-text"], ["#moves", ".mending"]);
  await board.press("Space");
  await fits(page, "real-naming", [...needed, "#remark"], ["#moves"]);
  await board.click(/^Goal on row 1, column 3/);
  await board.type("2,1:NES:5,3");
  await fits(page, "real-rival", needed, ["#moves"]);
  await board.click("Edit");
  for (const step of ["Cards", "You", "Found"]) {
    await board.click(step);
    await fits(page, `real-${step}`, [...EDITING, "#you"]);
  }
});

test("Wythoff", async ({ board, page }) => {
  await board.open(
    "game=wythoff&start=100,100/87,44/4,39/11,50/99,3/0,100/63,64/71,98/38,77/95,81",
  );
  await fits(page, "discs", [...PLAYING, ".sights"], ["#moves", ".sum", "#verdict"]);
  await page.setViewportSize({ width: 375, height: 667 });
  await expect(page.locator(".sum tbody tr:visible")).toHaveCount(10);
  await board.press("e");
  await fits(page, "discs-editor", EDITING);
  await board.paste(sample("wythoff"), "W");
  await expect(page.locator("#case-tally")).toBeVisible();
  await fits(page, "discs-case", [...CASE, "#case-check"], ["#moves"]);
});

test("Jenga", async ({ board, page }) => {
  await board.open("game=jenga&start=18&seats=person,rival&moves=6B-19B;7B-19A");
  await fits(page, "tower", [...PLAYING, "#you", "#hint-text"], ["#moves", ".balance"]);
  await board.click("Edit");
  await fits(page, "tower-editor", EDITING, [".balance"]);
  await board.open("game=jenga&start=18&moves=6B-19B;6A-19A");
  await fits(page, "fallen", ["#words", "#stage", ".balance", "#again"], ["#moves"]);
  await board.paste(sample("jenga"));
  await expect(page.locator("#case-reason")).toContainText("Move 4");
  await fits(page, "tower-case", CASE, ["#moves", ".balance"]);
});

test("cases and a record's review", async ({ board, page }, info) => {
  await board.open(PUZZLE);
  await board.paste(sample("labyrinth"));
  await expect(page.locator("#case-answer")).toBeVisible();
  await fits(page, "maze-case", [...CASE, ".spare"], ["#moves"]);
  await board.paste("1\n165580140 267914295\n");
  await expect(page.locator("#undrawn")).toBeVisible();
  await fits(page, "undrawn", ["#case-words", "#undrawn"]);

  const file = info.outputPath("record.jsonl");
  kibitzer(["labyrinth", "match", "greedy", "strong", "--games=1", "--seed=5", "--record", file]);
  await board.paste(readFileSync(file, "utf8"));
  await expect(page.locator("#moves .grade").first()).toBeAttached();
  await board.press(".");
  const needed = ["#words", "#stage", "#graph", "#review-next", "#review-better"];
  await fits(page, "review", needed, ["#moves", "#tallies"]);
  await board.press("a");
  await fits(page, "record", CASE, ["#moves"]);
});

test("the dialogs", async ({ board, page }) => {
  await board.open("game=labyrinth&start=boxed/2/7&seats=person,easy");
  await page.evaluate(() => {
    for (let copy = 0; copy < 40; copy += 1) {
      const work = { ...history.state, id: `copy-${copy}` };
      localStorage.setItem(`kibitzer.1.work.${work.id}`, JSON.stringify(work));
    }
  });
  for (const [name, needed] of [
    ["New", ["#new-dialog .primary"]],
    ["Recent", ["#recent-dialog [data-close]"]],
    ["Copy", ["#share-link", "#share-dialog .primary"]],
    ["Help", ["#help-dialog [data-close]"]],
  ]) {
    await board.click(name);
    await fits(page, name, needed);
    await board.press("Escape");
  }
  await board.paste("1\n6B nonsense");
  await expect(page.locator("#paste-error")).toBeVisible();
  await fits(page, "Paste", ["#paste-error", "#paste-dialog .primary"]);
  await board.click("Get a test set");
  await fits(page, "test-set", ["#set-dialog .primary"]);
  await board.open("game=jenga&start=18&seats=person,stro&Moves=6B-19B");
  await fits(page, "warning", ["#failure", "#back"]);
  for (const name of ["Dismiss", "Edit", "Add a level", "Cancel"]) await board.click(name);
  await fits(page, "question", ["#question-yes", "#question-no"]);
  await board.click("Discard");
  await page.setViewportSize({ width: 375, height: 553 });
  await board.click("More");
  await fits(page, "menu", ["#recent", "#help"], [], SIZES.slice(0, 4));
});
