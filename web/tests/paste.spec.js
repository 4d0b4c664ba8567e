import { readFileSync } from "node:fs";

import { expect, kibitzer, PUZZLE, sample, test } from "./board.js";

const pasteInto = (place, text) =>
  place.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

test.beforeEach(({ board }) => board.open(PUZZLE));

for (const [game, separator, reason] of [
  ["labyrinth", "\n", /Push column 4|No push joins/],
  ["wythoff", " ", /with a nim-sum of \d+/],
  ["jenga", "\n", /Move 4 brings it down/],
]) {
  test(`each case of the ${game} sample has the command's answer`, async ({ board, page }) => {
    const answers = kibitzer(["solve"], sample(game)).trim().split(separator);
    await board.paste(sample(game));
    for (const [index, answer] of answers.entries()) {
      await expect(page.locator("#case-answer")).toHaveText(answer);
      await expect(page.locator("#case-list")).toHaveValue(
        `Case ${index + 1} of ${answers.length}`,
      );
      await expect(page.locator("#case-reason")).toHaveText(reason);
      await board.press("]");
    }
    await page.reload();
    await expect(page.locator("#case-answer")).toHaveText(answers.at(-1));
  });
}

test("an error points at its line, and markup stays text", async ({ board, page }) => {
  await board.paste("3\n6B 19B\n7B <img/src=x>\n8B 19C\n");
  await expect(page.getByRole("alert")).toContainText("Line 3, column");
  await expect(page.locator("#paste-line")).toContainText("3 | 7B <img/src=x>");
  await expect(page.locator("dialog img")).toHaveCount(0);
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  expect(await page.locator("#paste-text").evaluate(selected)).toBe("7B <img/src=x>");
});

test("a dropped file is read, in UTF-16 too", async ({ page }) => {
  const bytes = [...Buffer.from(`\ufeff${sample("jenga")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "input.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.locator("#case-answer")).toHaveText("The tower collapses after removing 17A");
  await page.locator("#recent").click();
  await expect(page.locator("#recent-list li").first()).toContainText("input.txt");
});

test("text pasted onto the page opens at once, with its broken rule named", async ({
  board,
  page,
}) => {
  await pasteInto(page.locator("body"), "2\n5A 19A\n6A 20A\n");
  await expect(page.locator("#case-answer")).toHaveText("The tower collapses after placing 20A");
  await expect(board.button(/^2\. Blue.*breaks the rule/)).toBeVisible();
});

test("a case that is too large to draw still gets its answer", async ({ board, page }) => {
  await board.paste("2\n165580140 267914295\n1 2\n");
  const answers = kibitzer(["solve"], "2\n165580140 267914295\n1 2\n").trim().split(" ");
  await expect(page.locator("#case-answer")).toHaveText(answers[0]);
  await expect(page.getByText("too large to draw")).toBeVisible();
  await expect(page.locator("#stage")).toBeHidden();
  await board.click("Next case");
  await expect(page.locator("#case-answer")).toHaveText(answers[1]);
  await expect(page.getByRole("group", { name: "Board 1, disc on 1, 2" })).toBeVisible();
});

test("the game chosen for one input is not held against the next", async ({ board, page }) => {
  await board.click("Paste");
  await page.locator("#paste-game").selectOption("Jenga");
  await board.click("Use the sample");
  await expect(page.locator("#paste-text")).toHaveValue(sample("jenga"));
  await page.locator("#paste-text").fill(sample("wythoff"));
  await expect(page.locator("#paste-game")).toHaveValue("");
  await page.locator("#paste-game").selectOption("Wythoff");
  await board.click("Open");
  await board.holds("game", "wythoff");
  await board.paste(sample("labyrinth"));
  await board.holds("game", "labyrinth");
});

test("the reader's warnings show beside the cases", async ({ board, page }) => {
  await board.paste("1\n1,618;2,618\n");
  await expect(page.locator("#case-warnings")).toHaveText(/^Line 2, column \d+: [^`]+$/);
  await board.paste(sample("jenga"));
  await expect(page.locator("#case-warnings")).toBeHidden();
});

test("one's own answer is compared case by case", async ({ board, page }) => {
  const input = "4\n1 2\n4 4\n3 5\n0 9\n";
  await board.paste(input, "L L L");
  await expect(page.locator("#case-tally")).toHaveText("Yours differs in 2 of 4 cases.");
  await expect(page.locator("#case-list")).toHaveValue("Case 2 of 4: differs");
  await expect(page.locator("#case-answer")).toHaveText("W");
  await expect(page.locator("#case-own")).toHaveText("L");
  await board.click("Next difference");
  await board.holds("start", "0,9");
  await expect(page.locator("#case-own")).toHaveText("nothing");

  await board.paste(input, "L W L W W");
  await expect(page.locator("#case-tally")).toHaveText(
    "Yours agrees in 4 of 4 cases, but has 1 answer too many.",
  );
});

test("an answer is marked against its own input, wherever it is pasted", async ({
  board,
  page,
}) => {
  const [input, tally] = ["2\n3 5\n4 4\n", page.locator("#case-tally")];
  await board.paste(`${input}\nL L\n`);
  await expect(tally).toHaveText("Yours differs in 1 of 2 cases.");
  await page.reload();
  await board.settled();
  await pasteInto(page.locator("body"), "L W");
  await expect(tally).toHaveText("Yours agrees in 2 of 2 cases.");

  await board.click("Paste");
  await page.locator("#paste-text").fill(sample("jenga"));
  await expect(page.locator("#paste-answers")).toBeEmpty();
  await pasteInto(page.locator("#paste-text"), "The tower never collapses");
  await expect(page.locator("#paste-answers")).toHaveValue("The tower never collapses");
  await board.click("Open");
  await expect(tally).toHaveText("Yours differs in 1 of 1 case.");
  await board.click("Recent");
  await expect(page.locator("#recent-list li")).toHaveCount(3);

  await board.open(PUZZLE);
  await pasteInto(page.locator("body"), "W L");
  await expect(page.locator("#paste-cause")).toContainText("That is an answer");
  await page.locator("#paste-text").fill(input);
  await board.click("Open");
  await expect(tally).toHaveText("Yours differs in 2 of 2 cases.");
  await board.paste("L W", input);
  await expect(tally).toHaveText("Yours agrees in 2 of 2 cases.");
  await board.paste(`L L\n${input}`);
  await expect(tally).toHaveText("Yours differs in 1 of 2 cases.");
  await pasteInto(page.locator("body"), "Bad luck!");
  await expect(page.locator("#paste-cause")).toContainText("to the labyrinth problem");
});

test("an answer file in Windows-1252 is read as the command reads it", async ({ board, page }) => {
  const answers = kibitzer(["solve"], sample("wythoff")).replaceAll(" ", "\u00a0");
  await board.click("Paste");
  await page.locator("#paste-text").fill(sample("wythoff"));
  const choosing = page.waitForEvent("filechooser");
  await page.locator("#paste-choose-answers").click();
  const buffer = Buffer.from(answers, "latin1");
  await (await choosing).setFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("#paste-answers")).toHaveValue(answers);
  await board.click("Open");
  await expect(page.locator("#case-tally")).toHaveText("Yours agrees in 14 of 14 cases.");
});

test("an empty answer file is no answer left out", async ({ board, page }) => {
  await board.click("Paste");
  const choosing = page.waitForEvent("filechooser");
  await page.locator("#paste-choose-answers").click();
  const buffer = Buffer.from("\ufeff\n");
  await (await choosing).setFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("#paste-cause")).toContainText("answer is empty");
});

test("a link, a copied position and the record of a match open", async ({ board, page }, info) => {
  await board.paste("http://127.0.0.1:8642/#v=1&game=jenga&start=18&seats=person,easy&\nply=0");
  await board.holds("seats", "person,easy");

  await board.open("game=labyrinth&start=boxed/2/7&seats=strong,person&moves=1,2:EW:3,6");
  const position = await board.copied();
  await board.paste(position);
  await board.holds("start", position.trim());
  await expect(page.locator("#you")).toContainText("You are Blue");

  const file = info.outputPath("record.jsonl");
  kibitzer(["labyrinth", "match", "greedy", "greedy", "--games=2", "--seed=1", "--record", file]);
  const record = readFileSync(file, "utf8");
  await board.paste(record);
  await expect(page.locator("#case-list")).toHaveValue("Game 1 of 2");
  await board.click("Next case");
  const second = JSON.parse(record.split("\n")[1]);
  await board.holds("moves", second.moves.join(";"));
  await expect(board.headline).toContainText(`${["Red", "Blue"][second.winner]} wins`);
});

test("a test set is downloaded", async ({ board, page }) => {
  await board.click("Paste");
  await board.click("Get a test set");
  await page.getByRole("combobox", { name: "Problem" }).selectOption("Jenga");
  await page.getByLabel("Seed").fill("7");
  const [download] = await Promise.all([page.waitForEvent("download"), board.click("Download")]);
  expect(download.suggestedFilename()).toBe("jenga-oj-7.zip");
  // Its files are stored as they are.
  const zip = readFileSync(await download.path(), "latin1");
  expect(zip).toMatch(/^PK/);
  expect(zip).toContain(`jenga/01-sample.in${sample("jenga")}`);
});
