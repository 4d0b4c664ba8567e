/** Reaches the engine in workers. It takes the place of static/transport/index.js. */

import { engine, samples, worker as source } from "packed:contents";

export const SILENCE =
  "The engine does not answer. It needs a recent browser, with WebAssembly turned on.";

/** An unwanted request has this long to end by itself, which costs less than a new worker. */
const GRACE_MS = 50;
const MOST_IDLE = 2;

const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
/** @type {Worker[]} */
const idle = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const text = atob(engine);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unzipped).arrayBuffer());
}

/** Each request has a worker to itself, so that none waits behind a search. */
async function takeWorker() {
  const module = await (compiled ??= compile());
  const waiting = idle.pop();
  if (waiting) return waiting;
  const worker = new Worker(script);
  worker.postMessage({ module });
  return worker;
}

/** @param {Worker} worker */
function putBack(worker) {
  if (idle.length < MOST_IDLE) idle.push(worker);
  else worker.terminate();
}

/** @type {typeof import("../static/transport/index.js").send} */
export async function send(route, body, signal) {
  const worker = await takeWorker();
  return new Promise((resolve, reject) => {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let ending;
    const abandon = () => {
      // A running search reads no message, so ending its worker is the only way to stop it.
      ending = setTimeout(() => {
        worker.onmessage = null;
        worker.terminate();
      }, GRACE_MS);
      reject(signal?.reason);
    };
    /** @param {{ status: number, json: any }} reply */
    const finish = (reply) => {
      clearTimeout(ending);
      signal?.removeEventListener("abort", abandon);
      resolve(reply);
    };
    worker.onmessage = ({ data }) => {
      putBack(worker);
      finish(JSON.parse(data));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      finish({ status: 500, json: { error: "a fault in Kibitzer stopped this request" } });
    };
    worker.postMessage({
      route,
      body: typeof body === "string" ? new TextEncoder().encode(body) : body,
    });
    if (signal?.aborted) abandon();
    else signal?.addEventListener("abort", abandon);
  });
}

/** @type {typeof import("../static/transport/index.js").sampleText} */
export async function sampleText(game) {
  return samples[game];
}

/** @type {typeof import("../static/transport/index.js").noticesText} */
export async function noticesText() {
  return /** @type {HTMLScriptElement} */ (document.getElementById("notices")).text;
}
