/** Editing a position, in any game. The drafts are part of the work, and so outlive a reload. */

import { ask } from "./api.js";
import { enable, onClick } from "./dom.js";
import { confirmed } from "./question.js";
import { alike, played, realSeats, request } from "./saved.js";
import { forget, isEntry, loneGame, store, withSlot } from "./work.js";

/** @import { Desk } from "./desk.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */
/** @import { Editor, View } from "./types.js" */
/** @import { Drafts, Work } from "./work.js" */

const MOST_STEPS = 100;

export class Editing {
  #session;
  #desk;
  #table;
  #abandoned;
  /** @type {string | undefined} The run that the last change belonged to. */
  #run;

  /**
   * @param {Session} session
   * @param {Desk} desk
   * @param {Table} table
   * @param {() => void} abandoned Finds something else to show, once an entry is cancelled.
   */
  constructor(session, desk, table, abandoned) {
    this.#abandoned = abandoned;
    this.#session = session;
    this.#desk = desk;
    this.#table = table;
    onClick("edit-done", () => this.#finish());
    onClick("edit-cancel", () => this.#cancel());
  }

  get drafts() {
    return this.#desk.slot?.drafts ?? null;
  }

  /** Whether a real table is being entered, and no game lies under the draft. */
  get entering() {
    const { work } = this.#desk;
    return work !== null && isEntry(this.#session.game, work);
  }

  /** The user's seat, if the draft names it. */
  get you() {
    const { drafts } = this;
    return drafts ? this.#session.game?.editor.you?.(drafts.steps[drafts.at]) : undefined;
  }

  start() {
    if (this.#session.state === "loading") return;
    this.#begin();
    this.resume();
  }

  #begin() {
    const first = this.#session.game?.editor.draft(this.#session.scene, this.entering);
    if (first) this.#desk.record({ drafts: { steps: [first], at: 0 } });
  }

  /** Puts the work's draft on the stage, and says whether it has one. */
  resume() {
    const { game } = this.#session;
    if (this.entering && !this.drafts) this.#begin();
    if (!game || !this.drafts) return false;
    this.#run = undefined;
    this.#table.edit(game, (draft, run) => this.#change(draft, run), this.#session.scene);
    this.#show(this.drafts);
    this.#session.halt();
    return true;
  }

  /** @param {(at: number) => number} choose From the step on show to the one wanted. */
  go(choose) {
    if (!this.drafts) return;
    const { steps, at } = this.drafts;
    this.#run = undefined;
    this.#show({ steps, at: Math.max(0, Math.min(steps.length - 1, choose(at))) });
  }

  draw() {
    const { drafts } = this;
    if (!drafts) return;
    enable("edit-undo", drafts.at > 0);
    enable("edit-redo", drafts.at < drafts.steps.length - 1);
  }

  /**
   * @param {unknown} draft
   * @param {string} [run]
   */
  #change(draft, run) {
    if (!this.drafts) return;
    const { steps, at } = this.drafts;
    if (alike(draft, steps[at])) return this.#show(this.drafts);
    const kept = steps.slice(0, run !== undefined && run === this.#run ? at : at + 1);
    if (kept.length > MOST_STEPS) kept.splice(1, 1);
    this.#run = run;
    this.#show({ steps: [...kept, draft], at: kept.length });
  }

  /** @param {Drafts} drafts */
  #show(drafts) {
    this.#desk.record({ drafts });
    this.#table.sheet?.show(drafts.steps[drafts.at]);
    this.#session.dismissFailure();
  }

  /**
   * Back to the game as it was.
   * @param {string[]} [seats]
   */
  #leave(seats) {
    const { work, slot } = this.#desk;
    if (!work || !slot) return;
    const saved = { ...slot.saved, seats: seats ?? slot.saved.seats };
    this.#desk.open(withSlot(work, { saved, drafts: null }), { marks: this.#session.marks });
  }

  async #cancel() {
    const { drafts } = this;
    if (!drafts) return;
    const { editor } = this.#session.game ?? {};
    const [first, draft] = [drafts.steps[0], drafts.steps[drafts.at]];
    const unchanged = editor && alike(gist(editor, first), gist(editor, draft));
    const agreed =
      unchanged || (await confirmed("Discard your changes?", "Discard", "Keep editing"));
    const { work } = this.#desk;
    // The browser's Back works under a question too.
    if (!agreed || !work || drafts !== this.drafts) return;
    if (!this.entering) return this.#leave();
    forget(work);
    this.#abandoned();
  }

  async #finish() {
    const { drafts, entering, you = null } = this;
    const { game, saved, view } = this.#session;
    if (!drafts || !game || !saved || !view) return;
    const [first, draft] = [drafts.steps[0], drafts.steps[drafts.at]];
    /** @type {object} */
    let position;
    try {
      position = game.editor.position(draft);
    } catch (error) {
      return this.#session.fail(error);
    }
    const seats = entering
      ? realSeats(view.players.length, you ?? 0)
      : swapped(saved.seats, game.editor.you?.(first) ?? null, you);
    if (!entering && alike(game.editor.position(first), position)) return this.#leave(seats);
    const doubt = game.editor.doubt?.(draft, this.#session.scene);
    if (doubt && !(await confirmed(doubt, "It is right", "Keep editing"))) return;
    const { work } = this.#desk;
    if (!work || drafts !== this.drafts) return;

    /** @type {(signal: AbortSignal) => Promise<Work>} */
    const edited = async (signal) => {
      const made = played(await ask("edit", { game: game.id, position }, signal));
      const after = await ask("view", request(made), signal);
      const mover = "turn" in position ? 0 : (view.turn ?? 0);
      const next = { ...made, seats: reseated(seats, after, mover), guarded: saved.guarded };
      if (entering) return { ...withSlot(work, { saved: next, drafts: null }), choices: null };
      return work.input ? withSlot(work, { saved: next, drafts: null }) : loneGame(next);
    };
    const opened = await this.#desk.open(edited, { marks: true });
    if (opened && !work.input && !entering) {
      store({ ...withSlot(work, { drafts: null }), when: work.when + 1 });
    }
  }
}

/**
 * What a draft says, without its tool or its cursor. One that still lacks something is taken whole.
 * @param {Editor} editor
 * @param {unknown} draft
 */
function gist({ position, you }, draft) {
  try {
    return [position(draft), you?.(draft)];
  } catch {
    return draft;
  }
}

/**
 * @param {string[]} seats
 * @param {number | null} one
 * @param {number | null} other
 */
const swapped = (seats, one, other) =>
  one === null || other === null ? seats : seats.with(one, seats[other]).with(other, seats[one]);

/**
 * A position that names no turn gives the first seat the move. Whoever was to move takes that seat.
 * @param {string[]} seats
 * @param {View} edited
 * @param {number} first The old seat that becomes the first.
 */
function reseated(seats, edited, first) {
  if (edited.players.length !== seats.length) return [];
  return [...seats.slice(first), ...seats.slice(0, first)];
}
