/** A piece of work: one game, or an input with all its cases. The recent ones are stored. */

import { continues, played } from "./saved.js";
import { archive } from "./store.js";

/** @import { Choices, Game, Saved } from "./types.js" */

/**
 * A contest input, or the record of a match.
 * @typedef {object} Input
 * @property {string} game
 * @property {"Case" | "Game"} noun
 * @property {string} [text] A contest input as it was pasted, for an answer that comes later.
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

/**
 * The `result` and the label of the `last` move are for the list of recent works.
 * @typedef {{ saved: Saved, drafts: Drafts | null, result?: string, last?: string }} Slot
 */

/**
 * @typedef {object} Work
 * @property {string} id Tells apart two games with the same start.
 * @property {number} when Its last change, in milliseconds since 1970.
 * @property {string} game
 * @property {Choices | null} choices What the new-game form said, if it came from there.
 * @property {string} [name] Of the file that it came from.
 * @property {boolean | number} replaced Whether others took the place of its last moves, or how many.
 * @property {Input | null} input
 * @property {number} index The case on show. A lone game is case 0.
 * @property {Record<number, Slot>} slots What became of each case that was opened.
 */

/** Replaced lines are counted apart, so that trying moves never costs a game. */
export const [MOST_WORKS, MOST_LINES] = [100, 50];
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
  choices !== null && slots[0].saved.moves.length === 0 && !slots[0].drafts?.steps[1];

/**
 * Whether it is a table still to be entered. Its deal then only gives the editor its frame.
 * @param {Game | undefined} game
 * @param {Work} work
 */
export const isEntry = (game, { choices, slots }) =>
  Boolean(choices && game?.entered?.(choices) && slots[0].saved.moves.length === 0);

/** @param {string} id */
export const storedWork = (id) => archive.get(PREFIX + id, /** @type {Work | null} */ (null));

/** @param {Work} work Whether it will be in the store after a reload. */
export const isKept = ({ id }) => archive.lasts(PREFIX + id);

/**
 * The stored copy of a work, if that is newer and has all its moves. Another tab may have branched.
 * @param {Work} own
 */
export function freshest(own) {
  const stored = storedWork(own.id);
  if (!stored || stored.when <= own.when) return own;
  const hasAll = Object.entries(own.slots).every(([index, { saved }]) => {
    const later = stored.slots[Number(index)];
    return later && continues(later.saved, saved);
  });
  return hasAll ? stored : own;
}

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
 * Untouched games go first, then the lines that would lose the fewest moves, then the oldest.
 * @param {Work} newcomer
 */
function makeRoom(newcomer) {
  /** @param {Work} work */
  const worth = (work) => (isUntouched(work) ? 0 : Number(work.replaced) || MOST_LETTERS);
  const room = { works: MOST_WORKS, lines: MOST_LINES, letters: MOST_LETTERS };
  for (const work of [newcomer, ...recentWorks().sort((a, b) => worth(b) - worth(a))]) {
    const kind = work.replaced ? "lines" : "works";
    const size = JSON.stringify(work).length;
    if (room[kind] === 0 || room.letters < size) forget(work);
    else [room[kind], room.letters] = [room[kind] - 1, room.letters - size];
  }
}
