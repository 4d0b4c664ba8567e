/** Packs the page and the engine into one file: `node build.js ENGINE_FOLDER NOTICES OUT.html`. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const MOST_BYTES = 3_000_000;

/** @param {string} path From the folder web/. */
const inWeb = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/**
 * One script or style sheet with all that it imports.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundled(options) {
  const settings = { bundle: true, minify: true, logLevel: /** @type {const} */ ("warning") };
  const { outputFiles } = await build({ ...settings, ...options, write: false });
  return outputFiles[0].text;
}

/**
 * Swaps the transport, and supplies what it imports.
 * @param {string} engineFolder
 * @returns {Promise<import("esbuild").Plugin>}
 */
async function engineInWorkers(engineFolder) {
  const module = readFileSync(resolve(engineFolder, "kibitzer_wasm_bg.wasm"));
  const contents = JSON.stringify({
    engine: gzipSync(module, { level: 9 }).toString("base64"),
    worker: await bundled({
      entryPoints: [inWeb("one-file/worker.js")],
      alias: { "packed:glue": resolve(engineFolder, "kibitzer_wasm.js") },
    }),
    samples: Object.fromEntries(
      readdirSync(inWeb("../samples")).map((name) => [
        basename(name, ".txt"),
        readFileSync(inWeb(`../samples/${name}`), "utf8"),
      ]),
    ),
  });
  return {
    name: "engine-in-workers",
    setup({ onResolve, onLoad }) {
      const path = inWeb("one-file/transport.js");
      onResolve({ filter: /\/transport\/index\.js$/ }, () => ({ path }));
      onResolve({ filter: /^packed:contents$/ }, () => ({ path: "contents", namespace: "packed" }));
      onLoad({ filter: /./, namespace: "packed" }, () => ({ contents, loader: "json" }));
    },
  };
}

/** @param {string} text */
const hashed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * An element that keeps the text as it is, for the page and for whoever reads the file.
 * @param {string} notices
 */
function verbatim(notices) {
  if (/<\/script|<!--/i.test(notices)) throw new Error("the notices would break out of their tag");
  return `<script type="text/plain" id="notices">${notices}</script>`;
}

/**
 * @param {string} engineFolder
 * @param {string} notices
 */
async function page(engineFolder, notices) {
  const html = readFileSync(inWeb("static/index.html"), "utf8");
  const sheet = /<link rel="stylesheet" href="(.*?)" \/>\s*/g;
  const imports = [...html.matchAll(sheet)].map(([, name]) => `@import "./${name}";`);
  const style = await bundled({
    stdin: { contents: imports.join(""), resolveDir: inWeb("static"), loader: "css" },
  });
  const script = await bundled({
    entryPoints: [inWeb("static/main.js")],
    format: "esm",
    plugins: [await engineInWorkers(engineFolder)],
  });
  // With no connect-src, the page cannot ask any host for anything.
  const policy =
    `default-src 'none'; script-src ${hashed(script)} 'wasm-unsafe-eval'; worker-src blob:; ` +
    `style-src ${hashed(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const icon = readFileSync(inWeb("static/icon.svg"), "base64");
  return html
    .replace(sheet, "")
    .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}" />$&`)
    .replaceAll('"icon.svg"', `"data:image/svg+xml;base64,${icon}"`)
    .replace("</body>", (end) => verbatim(notices) + end)
    .replace(
      '<script type="module" src="main.js"></script>',
      () => `<style>${style}</style><script type="module">${script}</script>`,
    );
}

const [engineFolder, notices, out] = process.argv.slice(2);
const bytes = Buffer.from(await page(engineFolder, readFileSync(notices, "utf8")));
if (bytes.length > MOST_BYTES) throw new Error(`${bytes.length} bytes is past ${MOST_BYTES}`);
writeFileSync(`${out}.part`, bytes);
renameSync(`${out}.part`, out);
