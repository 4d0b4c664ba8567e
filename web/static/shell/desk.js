/**
 * Which work is on the board. Every change to it goes to the store and to the browser's history,
 * where each work has its own entry.
 */

import { ask, Refusal } from "./api.js";
import { toFragment } from "./link.js";
import { loneOf } from "./pasted.js";
import { alike, lost, played } from "./saved.js";
import { thisTab } from "./store.js";
import {
  asPasted,
  freshest,
  isEntry,
  isKept,
  isUntouched,
  loneGame,
  newId,
  recentWorks,
  slotOf,
  store,
  storedWork,
  withSlot,
} from "./work.js";

/** @import { Lone } from "./pasted.js" */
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
    this.open(freshest(entry), { here: true });
    return true;
  }

  /**
   * A link that cannot be opened stays in the address bar, to be mended or passed on.
   * @param {string} fragment
   */
  openLink(fragment) {
    /** @param {AbortSignal} signal */
    const read = async (signal) => loneOf(await ask("read/link", new Blob([fragment]), signal));
    return this.openGame(read, true);
  }

  /**
   * Opens a game from outside, and says what its reader doubted. One that is among the recent
   * works is not stored twice.
   * @param {(signal: AbortSignal) => Promise<Lone>} read
   */
  async openGame(read, here = false) {
    let doubts = "";
    /** @param {AbortSignal} signal */
    const find = async (signal) => {
      const { saved, warnings, name } = await read(signal);
      doubts = warnings.join(" ");
      /** @param {Work} work */
      const isSame = ({ input, slots }) =>
        !input && !slots[0].drafts && toFragment(slots[0].saved) === toFragment(saved);
      return recentWorks().find(isSame) ?? loneGame(saved, { name });
    };
    const opened = await this.open(find, { here, refused: (error) => this.offerPart(error) });
    if (opened && doubts) this.#session.warn(doubts);
  }

  /**
   * Reports a refusal. Of a damaged game, it offers the moves before the damage.
   * @param {unknown} error
   */
  offerPart(error) {
    const part = error instanceof Refusal && error.playable;
    if (!part) return this.#session.fail(error);
    const run = () => this.open(loneGame(played(part)));
    this.#session.fail(error, { label: "Open it up to there", run });
  }

  /**
   * The work last seen in this tab, or else the newest.
   * @param {string} [game] Only of this game.
   */
  latest(game) {
    const own = thisTab.get(`own.${game ?? thisTab.get("game", "")}`, /** @type {?Work} */ (null));
    if (own && storedWork(own.id)) return freshest(own);
    return recentWorks().find((work) => !game || work.game === game);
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
    if (old?.id !== work.id || old.index !== work.index || !before || !after) {
      const pushedOff = old?.game === work.game && !isUntouched(old) && !storedWork(work.id);
      this.#save(work, here);
      if (pushedOff) this.#tellOf(old, "What was on the board");
      return;
    }
    const holders = [after, asPasted(old) ?? after];
    const replaced = Math.min(...holders.map((saved) => lost(saved, before)));
    this.#save(alike(before.moves, after.moves) ? work : { ...work, replaced: false }, here);
    const isEdited = holders.every(({ start }) => start !== before.start);
    if (!replaced && !(isEdited && old.input)) return;
    const saved = { ...before, ply: before.moves.length };
    const slots = { 0: { ...slotOf(old), saved, drafts: null } };
    const line = loneGame(saved, { slots, replaced: replaced || true, name: old.name });
    store(line);
    this.#tellOf(line, "The line that this replaced");
  }

  /**
   * @param {Work} work
   * @param {string} subject
   */
  #tellOf(work, subject) {
    this.#session.remark = isKept(work)
      ? `${subject} is under Recent.`
      : `${subject} could not be stored, and will not outlast this tab.`;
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
    thisTab.set(`own.${work.game}`, work);
    thisTab.set("game", work.game);
    const stays = here || history.state?.id === changed.id;
    const saved = !isEntry(this.#session.game, work) && this.slot?.saved;
    const fragment = saved ? toFragment(saved) : `#${work.game}`;
    // A write would undo a second Back that is on its way.
    if (alike(history.state, work) && location.hash === fragment) return;
    try {
      history[stays ? "replaceState" : "pushState"](work, "", fragment);
    } catch {
      // Safari refuses a burst of changes. The store has this one.
    }
  }
}
