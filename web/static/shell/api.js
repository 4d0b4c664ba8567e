/** Talks to the server. */

/** A request that failed, with the place of the fault if it is in a pasted input. */
export class Refusal extends Error {
  /**
   * @param {number} status 0 if nothing answered.
   * @param {{ error: string, line?: number, column?: number }} body
   */
  constructor(status, body) {
    super(body.error);
    this.line = body.line;
    this.column = body.column;
    /** Whether the same request might work later. */
    this.passing = status === 0 || status === 429 || status >= 500;
  }
}

/**
 * @param {string} route
 * @param {object | Blob} request A blob is sent as it is, anything else as JSON.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(route, request, signal) {
  const raw = request instanceof Blob;
  let response, answer;
  try {
    response = await fetch(`api/${route}`, {
      method: "POST",
      headers: { "content-type": raw ? "application/octet-stream" : "application/json" },
      body: raw ? request : JSON.stringify(request),
      signal,
    });
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Refusal(0, { error: "The server does not answer. Is “kibitzer serve” running?" });
  }
  signal?.throwIfAborted();
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}

/**
 * An error's message as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}
