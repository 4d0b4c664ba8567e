/** A piece of work: one game, or an input with all its cases. The recent ones are stored. */

import { played } from "./saved.js";
import { archive } from "./store.js";

/** @import { Choices, Saved } from "./types.js" */

/**
 * A contest input, or the record of a match.
 * @typedef {object} Input
 * @property {string} game
 * @property {"Case" | "Game"} noun
 * @property {Case[]} cases
 * @property {string[]} warnings
 * @property {{ case: number, got: string | null }[] | null} wrong Where the user's own answer
 *   differs, counting cases from 1. Null if they gave none.
 * @property {number} surplus How many answers they gave beyond the last case.
 */

/**
 * A case without a start is too large to draw.
 * @typedef {{ start: string | null, moves: string[], ply?: number, seats?: string[],
 *   bots?: Saved["bots"], answer: string, reason: string }} Case
 */

/**
 * An editor's history.
 * @typedef {object} Drafts
 * @property {unknown[]} steps The first is the position as the editor found it.
 * @property {number} at
 */

/** @typedef {{ saved: Saved, drafts: Drafts | null }} Slot */

/**
 * @typedef {object} Work
 * @property {string} id Tells apart two games with the same start.
 * @property {number} when Its last change, in milliseconds since 1970.
 * @property {string} game
 * @property {Choices | null} choices What the new-game form said, if it came from there.
 * @property {boolean} replaced Whether these are moves that others took the place of.
 * @property {Input | null} input
 * @property {number} index The case on show. A lone game is case 0.
 * @property {Record<number, Slot>} slots What became of each case that was opened.
 */

export const MOST_WORKS = 100;
/** Browsers give a site about five million. */
const MOST_LETTERS = 3_000_000;
const PREFIX = "work.";

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {string} game
 * @param {Partial<Work>} parts
 * @returns {Work}
 */
export const newWork = (game, parts) => ({
  id: newId(),
  when: Date.now(),
  game,
  choices: null,
  replaced: false,
  input: null,
  index: 0,
  slots: {},
  ...parts,
});

/**
 * @param {Saved} saved
 * @param {Partial<Work>} [parts]
 */
export const loneGame = (saved, parts) =>
  newWork(saved.game, { slots: { 0: { saved, drafts: null } }, ...parts });

/**
 * The case on show as it was pasted, if it can be drawn.
 * @param {Work} work
 */
export function asPasted({ game, input, index }) {
  const found = input?.cases[index];
  return found?.start ? played({ ...found, game, start: found.start }) : null;
}

/**
 * @param {Work} work
 * @returns {Slot | null}
 */
export function slotOf(work) {
  const saved = asPasted(work);
  return work.slots[work.index] ?? (saved && { saved, drafts: null });
}

/**
 * @param {Work} work
 * @param {Partial<Slot>} change
 * @returns {Work}
 */
export function withSlot(work, change) {
  const slot = slotOf(work);
  return slot ? { ...work, slots: { ...work.slots, [work.index]: { ...slot, ...change } } } : work;
}

/**
 * Whether it was dealt and then left, so that it holds nothing of the user's.
 * @param {Work} work
 */
export const isUntouched = ({ choices, slots }) =>
  choices !== null && slots[0].saved.moves.length === 0 && !slots[0].drafts;

/** @param {string} id */
export const storedWork = (id) => archive.get(PREFIX + id, /** @type {Work | null} */ (null));

/** The newest comes first. */
export function recentWorks() {
  const names = archive.names().filter((name) => name.startsWith(PREFIX));
  const works = names.flatMap((name) => storedWork(name.slice(PREFIX.length)) ?? []);
  return works.sort((one, other) => other.when - one.when);
}

/** @param {Work} work */
export const forget = ({ id }) => archive.remove(PREFIX + id);

/** @param {Work} work */
export function store(work) {
  if (!storedWork(work.id)) makeRoom(work);
  archive.set(PREFIX + work.id, work);
}

/**
 * Untouched games go first, then the oldest.
 * @param {Work} newcomer
 */
function makeRoom(newcomer) {
  const works = recentWorks().sort((a, b) => Number(isUntouched(a)) - Number(isUntouched(b)));
  let [count, letters] = [1, JSON.stringify(newcomer).length];
  for (const work of works) {
    const size = JSON.stringify(work).length;
    if (count === MOST_WORKS || letters + size > MOST_LETTERS) forget(work);
    else [count, letters] = [count + 1, letters + size];
  }
}
