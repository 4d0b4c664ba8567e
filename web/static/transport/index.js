/** Reaches the engine through `kibitzer serve`. The one-file page has its own, with workers. */

/** What to tell a person when the engine does not answer. */
export const SILENCE = "The server does not answer. Is “kibitzer serve” running?";

/**
 * Rejects if nothing answers. Aborting stops the search.
 * @param {string} route
 * @param {Uint8Array<ArrayBuffer> | string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ status: number, json: any }>}
 */
export async function send(route, body, signal) {
  const response = await fetch(`api/${route}`, { method: "POST", body, signal });
  return { status: response.status, json: await response.json() };
}

/**
 * The sample input of a game's statement.
 * @param {string} game
 * @returns {Promise<string>}
 */
export async function sampleText(game) {
  const response = await fetch(`samples/${game}.txt`);
  if (!response.ok) throw new Error(SILENCE);
  return response.text();
}

/**
 * The licences of Kibitzer and of the code that it uses, as plain text.
 * @returns {Promise<string>}
 */
export async function noticesText() {
  const response = await fetch("notices.txt");
  if (!response.ok) throw new Error(SILENCE);
  return response.text();
}
