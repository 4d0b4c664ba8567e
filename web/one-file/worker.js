/** Runs the engine off the page's thread. It is sent the compiled module, and then requests. */

import { answer, initSync } from "packed:glue";

/** @param {MessageEvent<{ module: WebAssembly.Module } | { route: string, body: Uint8Array }>} event */
self.onmessage = ({ data }) => {
  if ("module" in data) initSync(data);
  else self.postMessage(answer(data.route, data.body));
};
