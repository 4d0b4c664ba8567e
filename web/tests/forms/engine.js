/** Asks each form's engine directly, and watches the one-file page's workers. */

/** Opens the one-file page, keeping in `window.workers` each worker that it starts. */
export async function openWatched(page, address) {
  await page.addInitScript(() => {
    window.workers = [];
    window.PlainWorker = Worker;
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        this.script = script;
        this.addEventListener("message", () => (this.route = null));
        window.workers.push(this);
      }
      postMessage(message) {
        this.setUp ??= message;
        this.route = message.route;
        super.postMessage(message);
      }
      terminate() {
        this.ended = true;
        super.terminate();
      }
    };
  });
  await page.goto(address);
  await page.waitForFunction(() => window.workers.length > 0);
}

/** The reply of a worker like the page's own. */
export const askFile = (page, route, body) => replyText(page, route, body).then(JSON.parse);

// As text, since Playwright takes far longer to copy a large object than the engine to make it.
const replyText = (page, route, body) =>
  page.evaluate(
    (request) => {
      if (!window.asked) {
        window.asked = new window.PlainWorker(window.workers[0].script);
        window.asked.postMessage(window.workers[0].setUp);
      }
      window.asked.postMessage({ ...request, body: new TextEncoder().encode(request.body) });
      return new Promise((resolve, reject) => {
        window.asked.onmessage = ({ data }) => resolve(data);
        window.asked.onerror = ({ message }) => reject(new Error(message));
      });
    },
    { route, body },
  );

export async function askServer(address, route, body) {
  const response = await fetch(`${address}api/${route}`, { method: "POST", body });
  return { status: response.status, json: await response.json() };
}

export const saved = (game, start, more) => JSON.stringify({ version: 1, game, start, ...more });
