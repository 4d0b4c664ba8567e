/** Times the one-file page: its first board, and its engine beside `kibitzer serve`. */

import { deepStrictEqual } from "node:assert";
import { statSync } from "node:fs";

import { chromium } from "@playwright/test";

import config from "../playwright.config.js";
import { kibitzer } from "../tests/board.js";
import { askFile, askServer, openWatched, saved } from "../tests/forms/engine.js";
import { fileAddress, withServer } from "../tests/server.js";

const ROUNDS = 7;

/**
 * @param {() => Promise<number>} measure
 * @returns {Promise<number>}
 */
async function median(measure) {
  const times = [];
  while (times.length < ROUNDS) times.push(await measure());
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

/** @param {() => Promise<unknown>} job */
const timed = (job) =>
  median(async () => {
    const start = performance.now();
    await job();
    return performance.now() - start;
  });

const browser = await chromium.launch(config.use.launchOptions);
console.log(`size: ${statSync(new URL(fileAddress())).size} bytes`);

// Each round has a new profile, so nothing is cached.
const first = await median(async () => {
  const fresh = await browser.newPage();
  await fresh.goto(fileAddress(), { waitUntil: "commit" });
  const drawn = await fresh.waitForFunction(
    () => document.querySelector("#stage svg") && performance.now(),
  );
  const time = await drawn.jsonValue();
  await fresh.close();
  return time;
});
console.log(`first board: ${first.toFixed(0)} ms`);

const puzzle = { game: "labyrinth", kind: "puzzle", turns: 4, side: 9, seed: 3 };
const jobs = [
  ["a move of master", "engine", saved("labyrinth", "boxed/2/1", { level: "master" })],
  ["a four-turn puzzle", "new", JSON.stringify(puzzle)],
  ["a Wythoff sum near 4,000", "read", "1\n4000 3999 3990 3000\n"],
  ["Jenga's analysis of 60 levels", "view", saved("jenga", "60")],
];
const page = await browser.newPage();
await openWatched(page, `${fileAddress()}#jenga`);
await withServer(async (address) => {
  for (const [name, route, body] of jobs) {
    const native = await askServer(address, route, body);
    deepStrictEqual([native.status, await askFile(page, route, body)], [200, native]);
    const file = await timed(() => askFile(page, route, body));
    const server = await timed(() => askServer(address, route, body));
    const ratio = (file / server).toFixed(2);
    console.log(`${name}: ${file.toFixed(1)} ms, native ${server.toFixed(1)} ms, ${ratio} x`);
  }
});

// From the key until the last verdict is drawn. This seed's game is longer than most.
const match = "labyrinth match greedy greedy --games=1 --seed=1 --record=-";
const record = kibitzer(match.split(" "));
await page.click("#paste");
await page.fill("#paste-text", record);
await page.click("#paste-form .primary");
const judged = () => page.waitForSelector("#review[aria-busy=false]");
await judged();
const reviewed = await median(async () => {
  await page.click("#review-close");
  await page.waitForSelector("body[data-state=ready]:not(.reviewing)");
  const start = performance.now();
  await page.keyboard.press("a");
  await judged();
  return performance.now() - start;
});
console.log(`a review of ${JSON.parse(record).moves.length} turns: ${reviewed.toFixed(0)} ms`);
await browser.close();
