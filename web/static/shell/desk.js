/**
 * Which work is on the board. Every change to it goes to the store and to the browser's history,
 * where each work has its own entry.
 */

import { Refusal } from "./api.js";
import { fromFragment, toFragment } from "./link.js";
import { alike, continues } from "./saved.js";
import { thisTab } from "./store.js";
import {
  asPasted,
  isUntouched,
  loneGame,
  newId,
  recentWorks,
  slotOf,
  store,
  storedWork,
  withSlot,
} from "./work.js";

/** @import { Session } from "./session.js" */
/** @import { Saved } from "./types.js" */
/** @import { Slot, Work } from "./work.js" */

/**
 * @typedef {object} Opening
 * @property {boolean} [here] The browser is at this work's entry, so it needs no new one.
 * @property {boolean} [marks]
 * @property {(error: unknown) => void} [refused] Reports a refusal in place of the session.
 */

export class Desk {
  /** @type {Work | null} */
  work = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get slot() {
    return this.work && slotOf(this.work);
  }

  /**
   * Puts a work on the board. If that fails, the board stays as it was.
   * @param {Work | ((signal: AbortSignal) => Promise<Work>)} source
   * @param {Opening} options
   */
  open(source, { here = false, marks, refused } = {}) {
    return this.#session.begin(
      async (signal) => {
        const work = typeof source === "function" ? await source(signal) : source;
        /** @param {Saved | null} saved */
        const arrived = (saved) => this.#take(saved ? withSlot(work, { saved }) : work, here);
        return { saved: slotOf(work)?.saved ?? null, arrived };
      },
      { marks, refused },
    );
  }

  /**
   * Opens what the browser's history is at. An entry may be older than the store, as when a game
   * was played on under a later entry.
   * @returns {boolean} Whether the entry holds a work.
   */
  returnToEntry() {
    /** @type {Work | null} */
    const entry = history.state?.id ? history.state : null;
    if (!entry) return false;
    const stored = storedWork(entry.id);
    this.open(stored && stored.when > entry.when ? stored : entry, { here: true });
    return true;
  }

  /**
   * A link that cannot be opened stays in the address bar, to be mended or passed on.
   * @param {string} fragment
   */
  openLink(fragment, here = false) {
    /** @param {Work} work */
    const isLinked = ({ input, slots }) =>
      !input && !slots[0].drafts && toFragment(slots[0].saved) === fragment;
    const find = async () => recentWorks().find(isLinked) ?? loneGame(fromFragment(fragment));
    /** @param {unknown} error */
    const refused = (error) => {
      if (!(error instanceof Refusal)) return this.#session.fail(error);
      const fault = new Error(`this link is damaged, or was cut short: ${error.message}`);
      if (!error.move) return this.#session.fail(fault);
      const saved = fromFragment(fragment);
      const moves = saved.moves.slice(0, error.move - 1);
      const run = () => this.open(loneGame({ ...saved, moves, ply: moves.length }));
      return this.#session.fail(fault, { label: "Open it up to there", run });
    };
    return this.open(find, { here, refused });
  }

  /**
   * The work last seen in this tab, or else the newest.
   * @param {string} [game] Only of this game.
   */
  latest(game) {
    const seen = storedWork(thisTab.get(`seen.${game ?? "any"}`, ""));
    return seen ?? recentWorks().find((work) => !game || work.game === game);
  }

  /**
   * Saves a change to the game on the board.
   * @param {Partial<Slot>} change
   */
  record(change) {
    if (this.work) this.#take(withSlot(this.work, change), false);
  }

  /**
   * Whatever the new work pushes off the board stays in the store, and the user is told.
   * @param {Work} work
   * @param {boolean} here
   */
  #take(work, here) {
    const old = this.work;
    const [before, after] = [this.slot?.saved, slotOf(work)?.saved];
    if (old?.id === work.id && old.index === work.index && before && after) {
      const kept = [after, asPasted(old)].some((saved) => saved && continues(saved, before));
      if (!kept) {
        store(loneGame({ ...before, ply: before.moves.length }, { replaced: true }));
        this.#session.remark = "The moves that this replaced are under Recent.";
      }
    } else if (old?.game === work.game && !isUntouched(old) && !storedWork(work.id)) {
      this.#session.remark = "What was on the board is under Recent.";
    }
    this.#save(work, here);
  }

  /**
   * @param {Work} changed
   * @param {boolean} here
   */
  #save(changed, here) {
    const stored = storedWork(changed.id);
    let work = changed;
    if (!alike(stored, changed)) {
      // Another of the browser's tabs has changed it meanwhile, so the two part ways.
      const id = stored && stored.when > changed.when ? newId() : changed.id;
      work = { ...changed, id, when: Math.max(Date.now(), changed.when) + 1 };
      store(work);
    }
    this.work = work;
    for (const game of [work.game, "any"]) thisTab.set(`seen.${game}`, work.id);
    const stays = here || history.state?.id === changed.id;
    const fragment = this.slot ? toFragment(this.slot.saved) : `#${work.game}`;
    try {
      history[stays ? "replaceState" : "pushState"](work, "", fragment);
    } catch {
      // Safari refuses a burst of changes. The store has this one.
    }
  }
}
