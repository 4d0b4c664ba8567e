/** Editing a position, in any game. The drafts are part of the work, and so outlive a reload. */

import { ask } from "./api.js";
import { byId, enable, onClick } from "./dom.js";
import { confirmed } from "./question.js";
import { alike, played, request } from "./saved.js";
import { loneGame, store, withSlot } from "./work.js";

/** @import { Desk } from "./desk.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */
/** @import { Choices, Game, Saved, View } from "./types.js" */
/** @import { Drafts } from "./work.js" */

const MOST_STEPS = 100;

export class Editing {
  #session;
  #desk;
  #table;
  /** @type {string | undefined} The run that the last change belonged to. */
  #run;

  /**
   * @param {Session} session
   * @param {Desk} desk
   * @param {Table} table
   */
  constructor(session, desk, table) {
    this.#session = session;
    this.#desk = desk;
    this.#table = table;
    onClick("edit-done", () => this.#finish());
    onClick("edit-cancel", () => this.#cancel());
  }

  get drafts() {
    return this.#desk.slot?.drafts ?? null;
  }

  /** @param {Choices} [choices] Those of a new game that is to be entered by hand. */
  start(choices) {
    const { game, state } = this.#session;
    if (!game || state === "loading") return;
    const first = game.editor.draft(this.#session.scene, choices);
    this.#desk.record({ drafts: { steps: [first], at: 0 } });
    this.resume();
  }

  /** Puts the work's draft on the stage, and says whether it has one. */
  resume() {
    const { game } = this.#session;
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
    document.body.classList.toggle("editing", drafts !== null);
    byId("editing").hidden = !drafts;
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

  /** Back to the game as it was. */
  #leave() {
    const { work } = this.#desk;
    if (work) this.#desk.open(withSlot(work, { drafts: null }), { marks: this.#session.marks });
  }

  async #cancel() {
    const { drafts } = this;
    if (!drafts) return;
    const unchanged = alike(drafts.steps[drafts.at], drafts.steps[0]);
    const agreed =
      unchanged || (await confirmed("Discard your changes?", "Discard", "Keep editing"));
    // The browser's Back works under a question too.
    if (agreed && drafts === this.drafts) this.#leave();
  }

  #finish() {
    const { drafts } = this;
    const { game, saved, view } = this.#session;
    const { work } = this.#desk;
    if (!drafts || !game || !saved || !view || !work) return;
    const [first, draft] = [drafts.steps[0], drafts.steps[drafts.at]];
    /** @type {object} */
    let position;
    try {
      position = game.editor.position(draft);
    } catch (error) {
      // A draft may lack something from the start, such as a goal that was covered.
      return alike(first, draft) ? this.#leave() : this.#session.fail(error);
    }
    if (alike(positionOrNull(game, first), position)) return this.#leave();

    /** @param {AbortSignal} signal */
    const edited = async (signal) => {
      const made = played(await ask("edit", { game: game.id, position }, signal));
      const after = await ask("view", request(made), signal);
      const seats = reseated(saved, after, "turn" in position ? 0 : (view.turn ?? 0));
      const next = { ...made, seats };
      return work.input ? withSlot(work, { saved: next, drafts: null }) : loneGame(next);
    };
    const left = () =>
      work.input || store({ ...withSlot(work, { drafts: null }), when: work.when + 1 });
    this.#desk.open(edited, { marks: true }).then((opened) => opened && left());
  }
}

/**
 * A draft may differ only in its tool or its cursor, so it is positions that are compared.
 * @param {Game} game
 * @param {unknown} draft
 */
function positionOrNull({ editor }, draft) {
  try {
    return editor.position(draft);
  } catch {
    return null;
  }
}

/**
 * A position that names no turn gives the first seat the move. Whoever was to move takes that seat.
 * @param {Saved} saved
 * @param {View} edited
 * @param {number} first The old seat that becomes the first.
 */
function reseated({ seats }, edited, first) {
  if (edited.players.length !== seats.length) return [];
  return [...seats.slice(first), ...seats.slice(0, first)];
}
