import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { findBrowser, inRepository, isOwn, test, withServer } from "../server.js";
import { askFile, askServer, openWatched, saved } from "./engine.js";

const tag = "@file";
const text = (path) => readFileSync(inRepository(path), "utf8");
const GAMES = ["labyrinth", "wythoff", "jenga"];
const READY = 'body[data-state="ready"]';

test("both forms give the same answers", { tag }, async ({ page, server }) => {
  const pinned = (release) =>
    text(`tests/released/${release}/routes.jsonl`).trim().split("\n").map(JSON.parse);
  // The later release's analysis marks as many moves as its time allows.
  const isTimed = ({ route }) => route === "analyse";
  const released = [...pinned("5bb2f13"), ...pinned("1a31598").filter((each) => !isTimed(each))];
  const starts = [
    ["labyrinth", "boxed/3/18446744073709551615"],
    ["wythoff", "200,131/7,255/90,90"],
    ["jenga", "18"],
  ];
  const requests = [
    ...released.map(({ route, body }) => [route, body]),
    ...GAMES.map((game) => ["read", text(`samples/${game}.txt`)]),
    ...GAMES.map((game) => ["new", JSON.stringify({ game, seed: 2 ** 53 - 1 })]),
    ["read", `2\n${2n ** 70n} ${2n ** 71n}\n4294967297 4294967297\n`],
    ...starts.flatMap(([game, start]) =>
      ["easy", "medium", "strong", "master"].map((level) => [
        "engine",
        saved(game, start, { level, seed: 2 ** 40 }),
      ]),
    ),
  ];
  await openWatched(page, server);
  await withServer(async (address) => {
    for (const [route, body] of requests) {
      const expected = await askServer(address, route, body);
      expect(await askFile(page, route, body), `${route} ${body}`).toEqual(expected);
    }
  });
});

test("a search that is no longer wanted is ended", { tag }, async ({ page, server }) => {
  // Corners only, with the target too far off for any search to finish.
  const corner = (_, at) => "36c9"[(Math.floor((at * at) / 7) + Math.floor(at / 5)) % 4];
  const start = `${Array.from({ length: 31 * 31 }, corner).join("")}/3/2,2/31,31`;
  await openWatched(page, `${server}#v=1&game=labyrinth&start=${start}`);
  // The page moves on in the same instant that the search is seen, however busy the machine is.
  await page.waitForFunction(() => {
    window.searching = window.workers.find(({ route }) => route === "analyse");
    return window.searching && (location.hash = "v=1&game=jenga&start=4");
  });
  await page.waitForFunction(() => window.searching.ended && window.searching.route);
  await expect(page).toHaveTitle(/Jenga/);
  await expect(page.locator(READY)).toBeAttached();
});

test("the file works from a static host, and asks for nothing", { tag }, async ({ page }) => {
  const host = createServer((_, response) => {
    response.setHeader("content-type", "text/html").end(text("dist/kibitzer.html"));
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const address = `http://127.0.0.1:${host.address().port}/any/folder/board.html`;
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  try {
    await page.goto(`${address}#v=1&game=jenga&start=18&moves=6B-19B;6A-19A`);
    await expect(page.locator("#moves li")).toHaveCount(2);
  } finally {
    host.close().closeAllConnections();
  }
  expect(asked.filter((url) => !isOwn(url, address))).toEqual([]);
});

test("in Firefox the engine answers a move", { tag }, async ({ server }) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    timeout: 120_000,
  });
  try {
    const page = await firefox.newPage();
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(`${server}#v=1&game=wythoff&start=5,7&seats=person,strong&moves=1:4,6`);
    await page.waitForSelector(`${READY} #moves li:nth-child(2)`);
    const reply = await page.$eval("#moves li:nth-child(2)", (entry) => entry.textContent);
    expect(reply).toContain("4,6 → 3,5");
    expect(faults).toEqual([]);
  } finally {
    await firefox.close();
  }
});
