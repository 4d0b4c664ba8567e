/** The game on the board: its history, the engine's turns and the advice. It draws nothing. */

import { ask, Refusal, sentence } from "./api.js";
import { pause } from "./motion.js";
import { preferences } from "./store.js";

/** @import { Advice, Saved, Scene, View } from "./types.js" */

/** @type {[string, string][]} */
export const LEVELS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["strong", "Strong"],
];

/** The rest between two moves that no person makes, so that the eye can follow. */
const BEAT_MS = 300;

/**
 * @typedef {object} Listener
 * @property {(scene: Scene, stepped: boolean) => Promise<unknown>} position
 * @property {(scene: Scene) => void} advice
 * @property {(scene: Scene) => void} options
 * @property {() => void} status Follows every change, those above too.
 */

export class Session {
  /** @type {Saved | null} */
  saved = null;
  /** @type {View | null} */
  view = null;
  /** @type {Advice | null} */
  advice = null;
  /** @type {number[]} */
  blunders = [];
  /** @type {"loading" | "engine" | "replay" | "analysing" | "ready"} */
  state = "loading";
  /** @type {{ text: string, retry: (() => void) | null } | null} */
  failure = null;
  marks = true;
  hint = 0;
  /** Varies the engine's choices, so that two games from one start differ. */
  seed = 0;

  #listener;
  #work = new AbortController();
  /**
   * The game last asked for. It runs ahead of `saved` while a key repeats.
   * @type {Saved | null}
   */
  #wanted = null;
  /** @type {Promise<Advice> | null} */
  #coming = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Whether a person is to move. */
  get active() {
    const turn = this.view?.turn ?? null;
    return turn !== null && this.saved?.seats[turn] === "person";
  }

  /** @returns {Scene} */
  get scene() {
    const { view, advice, active, marks, hint, saved } = this;
    if (!view || !saved) throw new Error("no game is open");
    return { view, advice, active, marks, hint, shared: people(saved).length > 1 };
  }

  /**
   * @param {string} route
   * @param {object} extra
   */
  ask(route, extra) {
    return ask(route, { ...(this.saved && request(this.saved)), ...extra });
  }

  /**
   * Puts a game on the board. If the server refuses it, the board stays as it was.
   * @param {Saved | ((signal: AbortSignal) => Promise<Saved>)} source
   * @param {{ replay?: boolean, marks?: boolean }} options `replay` plays on to the last move.
   * @returns {Promise<boolean>} Whether the game is now on the board.
   */
  async open(source, { replay = false, marks } = {}) {
    const signal = this.#restart();
    this.#wanted = typeof source === "function" ? null : source;
    this.failure = null;
    this.#enter("loading");
    try {
      const saved = typeof source === "function" ? await source(signal) : source;
      const stepped = this.#adopt(saved, await ask("view", request(saved), signal));
      this.marks = marks ?? this.marks;
      this.#carryOn(this.#listener.position(this.scene, stepped), replay, signal);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      this.#wanted = this.saved;
      this.fail(error, () => this.open(source, { replay, marks }));
      // The refused request interrupted whatever the old position was waiting for.
      const refused = !(error instanceof Refusal && error.passing);
      if (refused && this.saved) this.#carryOn(Promise.resolve(), false, signal);
      else this.#enter("ready");
      return false;
    }
  }

  /** Stops the engine and any search, until the next `open`. */
  halt() {
    this.#restart();
    this.#wanted = this.saved;
    this.#enter("ready");
  }

  /** @param {string} move */
  async play(move) {
    if (!this.saved || !this.active || this.state === "loading") return false;
    const { moves, ply, seats } = this.saved;
    const redo = moves[ply] === move && seats.every((seat) => seat === "person");
    return this.open(redo ? { ...this.saved, ply: ply + 1 } : extended(this.saved, [move], 1));
  }

  /** @param {(ply: number) => number} choose From the current ply to the one wanted. */
  go(choose) {
    const saved = this.#wanted;
    if (!saved) return;
    const ply = Math.max(0, Math.min(saved.moves.length, choose(saved.ply)));
    if (ply !== saved.ply) this.open({ ...saved, ply });
  }

  /**
   * @param {number} player
   * @param {string} seat
   */
  seat(player, seat) {
    if (this.#wanted) this.open({ ...this.#wanted, seats: this.#wanted.seats.with(player, seat) });
  }

  async playBest() {
    const best = (await this.#awaitAdvice())?.best;
    if (best) this.play(best.move);
  }

  async playPlan() {
    const plan = (await this.#awaitAdvice())?.plan;
    if (this.saved && plan?.length) this.open(extended(this.saved, plan, 1), { replay: true });
  }

  async nextHint() {
    const advice = await this.#awaitAdvice();
    if (!advice?.best) return;
    this.advice = advice;
    this.hint = (this.hint + 1) % 3;
    this.#listener.options(this.scene);
    this.#listener.status();
  }

  toggleMarks() {
    if (!this.view) return;
    this.marks = !this.marks;
    preferences.set(marksPreference(this.view)[0], this.marks);
    this.#listener.options(this.scene);
    this.#listener.status();
  }

  /**
   * @param {unknown} error
   * @param {() => void} [retry]
   */
  fail(error, retry) {
    const passing = error instanceof Refusal && error.passing;
    this.failure = { text: sentence(error), retry: (passing && retry) || null };
    this.#listener.status();
  }

  dismissFailure() {
    this.failure = null;
    this.#listener.status();
  }

  #restart() {
    this.#work.abort();
    this.#work = new AbortController();
    this.#coming = null;
    return this.#work.signal;
  }

  /** @param {Session["state"]} state */
  #enter(state) {
    this.state = state;
    this.#listener.status();
  }

  /**
   * Takes on a game and its view, and says whether it is one move on from the last.
   * @param {Saved} saved
   * @param {View} view
   */
  #adopt(saved, view) {
    const moves = view.history.map(({ move }) => move);
    const seats = view.players.map((_, player) => {
      const seat = saved.seats[player];
      return LEVELS.some(([level]) => level === seat) ? seat : "person";
    });
    const old = this.saved?.game === saved.game && this.saved.start === saved.start && this.saved;
    let common = 0;
    while (old && common < moves.length && old.moves[common] === moves[common]) common += 1;
    this.blunders = this.blunders.filter((place) => place < common);
    this.saved = this.#wanted = { ...saved, moves, seats };
    this.view = view;
    this.advice = null;
    this.hint = 0;
    if (!old) this.marks = preferences.get(...marksPreference(view));
    return old && saved.ply === old.ply + 1 && common >= old.ply;
  }

  /**
   * Does what follows a position: the next move of a replay, the engine's move, or the advice.
   * @param {Promise<unknown>} motion
   * @param {boolean} replay
   * @param {AbortSignal} signal
   */
  async #carryOn(motion, replay, signal) {
    const { saved, view } = this;
    if (!saved || !view) return;
    const atEnd = saved.ply === saved.moves.length;
    const rested = motion.then(() => pause(BEAT_MS));
    try {
      if (replay && !atEnd) {
        this.#enter("replay");
        await rested;
        if (!signal.aborted) this.open({ ...saved, ply: saved.ply + 1 }, { replay });
      } else if (atEnd && view.turn !== null && !this.active) {
        this.#enter("engine");
        const level = saved.seats[view.turn];
        const { move } = await ask("engine", { ...request(saved), level, seed: this.seed }, signal);
        await rested;
        if (!signal.aborted) this.open(extended(saved, [move], 1));
      } else {
        this.#coming = ask("analyse", request(saved), signal);
        this.#enter("analysing");
        const advice = await this.#coming;
        await motion;
        if (signal.aborted) return;
        this.advice = advice;
        this.blunders = advice.blunders;
        this.#listener.advice(this.scene);
        this.#enter("ready");
      }
    } catch (error) {
      if (signal.aborted) return;
      this.state = "ready";
      this.fail(error, () => this.open(saved));
    }
  }

  /** The advice for the person to move, unless the position changes first. */
  async #awaitAdvice() {
    const { signal } = this.#work;
    const advice = await this.#coming?.catch(() => null);
    return this.active && !signal.aborted ? advice : null;
  }
}

/** @param {Saved} saved */
const people = ({ seats }) => seats.flatMap((seat, player) => (seat === "person" ? [player] : []));

/**
 * The server shows nothing that is secret to an engine's seat.
 * @param {Saved} saved
 */
function request({ seats, ...saved }) {
  const isEngine = (/** @type {string} */ seat) => LEVELS.some(([level]) => level === seat);
  return { ...saved, hidden: seats.flatMap((seat, player) => (isEngine(seat) ? [player] : [])) };
}

/**
 * The game with new moves in place of those that were undone, `steps` of them played.
 * @param {Saved} saved
 * @param {string[]} moves
 * @param {number} steps
 */
function extended(saved, moves, steps) {
  return {
    ...saved,
    moves: [...saved.moves.slice(0, saved.ply), ...moves],
    ply: saved.ply + steps,
  };
}

/**
 * Marks would give a puzzle away, so puzzles have a preference of their own, which starts off.
 * @param {View} view
 * @returns {[name: string, initial: boolean]}
 */
const marksPreference = ({ players }) =>
  players.length === 1 ? ["puzzle-marks", false] : ["marks", true];
