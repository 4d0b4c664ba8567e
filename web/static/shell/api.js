/** Asks the engine, and never waits for it in silence or for ever. */

import { send, SILENCE } from "../transport/index.js";

/** @import { Saved } from "./types.js" */

/** A search takes four seconds at most. */
const OVERDUE_MS = 6_000;
/** A request may also wait ten seconds for its turn. */
const GIVE_UP_MS = 20_000;

/** A request that failed, with the place of the fault if it has one. */
export class Refusal extends Error {
  /**
   * @param {number} status 0 if nothing answered.
   * @param {{ error: string, line?: number, column?: number, playable?: Saved }} body
   */
  constructor(status, body) {
    super(body.error);
    this.line = body.line;
    this.column = body.column;
    /** A damaged game, up to its first move that cannot be played. */
    this.playable = body.playable;
    /** Whether the same request might work later. */
    this.passing = status === 0 || status === 429 || status >= 500;
  }
}

/** @param {unknown} error */
export const isPassing = (error) => error instanceof Refusal && error.passing;

/** @type {Set<AbortController>} */
const overdue = new Set();
/** @type {(waiting: boolean) => void} */
let reportOverdue = () => {};

/** @param {(waiting: boolean) => void} listener Told whether some answer is overdue. */
export const onOverdue = (listener) => (reportOverdue = listener);

/**
 * @param {string} route
 * @param {object | Blob} request A blob is sent as it is, anything else as JSON.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(route, request, signal) {
  const body =
    request instanceof Blob ? new Uint8Array(await request.arrayBuffer()) : JSON.stringify(request);
  const patience = new AbortController();
  const timers = [
    setTimeout(() => reportOverdue(overdue.add(patience).size > 0), OVERDUE_MS),
    setTimeout(() => patience.abort(), GIVE_UP_MS),
  ];
  const either = AbortSignal.any([patience.signal, signal ?? patience.signal]);
  const reply = await send(route, body, either).catch(() => null);
  timers.forEach(clearTimeout);
  if (overdue.delete(patience)) reportOverdue(overdue.size > 0);
  signal?.throwIfAborted();
  if (!reply) throw new Refusal(0, { error: SILENCE });
  if (reply.status !== 200) throw new Refusal(reply.status, reply.json);
  return reply.json;
}
