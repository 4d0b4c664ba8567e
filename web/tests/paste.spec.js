import { expect, kibitzer, PUZZLE, sample, test } from "./board.js";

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
});

test("text pasted onto the page opens at once, with its broken rule named", async ({
  board,
  page,
}) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "2\n5A 19A\n6A 20A\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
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
