/** The page's two forms: from `kibitzer serve`, and as one file opened from disk. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

import { test as base } from "@playwright/test";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const BINARY = process.env.KIBITZER ?? inRepository("target/release/kibitzer");

/** A browser's program: the one that `variable` names, or the first of `names` on the PATH. */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or name it in ${variable}.`);
  return found;
}

export function fileAddress() {
  const path = inRepository("dist/kibitzer.html");
  if (!existsSync(path)) throw new Error("Run `scripts/dist page` first.");
  return pathToFileURL(path).href;
}

/** Calls `use` with the address of a server, which then stops. */
export async function withServer(use) {
  const server = spawn(BINARY, ["serve", "--port", "0", "--no-open"]);
  try {
    await once(server, "spawn");
    const [url] = await once(createInterface(server.stdout), "line");
    return await use(url);
  } finally {
    server.kill();
  }
}

/** Whether a request stays within the page at `address`. */
export const isOwn = (url, address) => url.startsWith(address) || /^(blob|data):/.test(url);

/** `server` is the page's address in the form under test. */
export const test = base.extend({
  form: ["server", { option: true, scope: "worker" }],
  server: [
    ({ form }, use) => (form === "file" ? use(fileAddress()) : withServer(use)),
    { scope: "worker" },
  ],
});
