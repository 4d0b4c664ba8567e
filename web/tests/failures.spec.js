/** A failure is explained, and the game goes on after it. */

import { expect, test } from "./board.js";

const AGAINST_ENGINE = "game=jenga&start=18&seats=person,strong";

test("a link that cannot be read says why", async ({ board, page }) => {
  for (const [fragment, cause] of [
    ["v=2&whatever", "This link has format version 2, and this Kibitzer reads only version 1"],
    ["v=1&game=jenga", "This link is incomplete: it has no “start”"],
    ["v=1&game=chess&start=1", /This link is damaged.*must be labyrinth, wythoff or jenga/],
    ["v=1&game=labyrinth&start=boxed/2", /This link is damaged.*the start/],
    ["v=1&game=jenga&start=18&moves=6B-19B;6B-19A", /link is damaged.*move 2: .* no block at 6B/],
  ]) {
    await page.goto(`${board.url}#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await board.click("Open it up to there");
  await board.holds("moves", "6B-19B");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a cut link with a ply offers its moves, in the address or pasted", async ({
  board,
  page,
}) => {
  const link = `${board.url}#v=1&game=jenga&start=18&ply=3&moves=6B-19B;7B-19A`;
  await page.goto(link);
  await board.click("Open it up to there");
  await board.holds("moves", "6B-19B;7B-19A");
  await board.paste(link.slice(0, -4));
  await board.click("Open it up to there");
  await board.holds("moves", "6B-19B");
});

test("what a link's reader skips is shown, though an engine moves", async ({ board, page }) => {
  await board.open("game=jenga&start=18&seats=strong,stro&Moves=6B-19B.");
  await expect(board.moves).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText(/The key “Moves”.*The seat “stro”/);
  await board.click("Dismiss");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a browser that is too old is told so", async ({ page, server }) => {
  await page.addInitScript(() => delete AbortSignal.any);
  await page.goto(server);
  await expect(page.getByText("This browser is too old")).toBeInViewport();
  await expect(page.locator("#failure")).toBeHidden();
});

test.describe("when the server fails", { tag: "@server" }, () => {
  test("thinking and failure show, and trying again goes on", async ({ board, page }) => {
    await board.open(AGAINST_ENGINE);
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    await page.route("**/api/engine", hold);
    await page.keyboard.press("Space");
    await expect(board.headline).toHaveText("Blue is thinking");
    await (await held).abort();
    await expect(page.getByRole("alert")).toContainText("The server does not answer");
    await page.unroute("**/api/engine");
    await board.click("Try again");
    await expect(board.moves).toHaveCount(2);
  });

  test("the engine moves by itself once the error is closed", async ({ board, page }) => {
    await board.open(AGAINST_ENGINE);
    await page.route("**/api/engine", (route) => route.abort());
    await board.press("Space");
    await board.button("Dismiss").click();
    await page.waitForEvent("requestfailed");
    await expect(board.headline).toHaveText("Waiting for Blue’s engine");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.unroute("**/api/engine");
    await expect(board.moves).toHaveCount(2);
    await expect(board.headline).toHaveText("Your move");
  });

  for (const route of ["analyse", "view"]) {
    test(`Hint and Best outlive a failed ${route}`, async ({ board, page }) => {
      await board.open("game=jenga&start=18&moves=6B-19B");
      await page.route(`**/api/${route}`, (request) => request.abort());
      await board.press("ArrowLeft");
      await expect(page.getByRole("alert")).toBeVisible();
      await page.unroute(`**/api/${route}`);
      await board.click("Hint");
      await expect(page.locator("#hint-text")).not.toBeEmpty();
      await board.click("Best");
      await expect(board.headline).toHaveText(route === "view" ? "Red to move" : "Blue to move");
    });
  }

  test("a hang gets a notice, and then an error", async ({ board, page }) => {
    await page.clock.install();
    await board.open(AGAINST_ENGINE);
    await page.route("**/api/engine", () => {});
    await Promise.all([page.waitForRequest("**/api/engine"), page.keyboard.press("Space")]);
    await page.clock.fastForward(6_000);
    await expect(page.getByText("Still waiting for the engine")).toBeVisible();
    await page.clock.fastForward(14_000);
    await expect(page.getByRole("alert")).toContainText("The server does not answer");
    await expect(page.getByText("Still waiting for the engine")).toBeHidden();
  });
});
