/** The game on the board: its history, the engine's turns and the advice. It draws nothing. */

import { ask, isPassing } from "./api.js";
import { hasSecrets, load, noReview } from "./load.js";
import { pause } from "./motion.js";
import { alike, extended, isEngine, isReal, people, realSeats, request, RIVAL } from "./saved.js";
import { preferences } from "./store.js";
import { sentence } from "./words.js";

/** @import { Advice, Game, Saved, Scene, View } from "./types.js" */

/** The rest between two moves that no person makes, so that the eye can follow. */
const BEAT_MS = 300;
/** How often a silent engine is asked again, once its error has been closed. */
const RETRY_MS = 2_000;

/**
 * @typedef {object} Listener
 * @property {(scene: Scene | null, stepped: boolean) => Promise<unknown>} position
 * @property {(scene: Scene) => void} advice
 * @property {(scene: Scene) => void} options
 * @property {() => void} status Follows every change, those above too.
 */

/**
 * Finds the game to open, which is null for a case too large to draw. `arrived` marks it as another
 * game than the one on the board, and is called once the engine has accepted it.
 * @typedef {(signal: AbortSignal) =>
 *   Promise<{ saved: Saved | null, arrived?: (saved: Saved | null) => void }>} Source
 */

/** @typedef {{ replay?: boolean, marks?: boolean, refused?: (error: unknown) => void }} Options */
/** @typedef {{ label: string, run: () => void }} Remedy */

export class Session {
  /** @type {Saved | null} */
  saved = null;
  /** @type {View | null} */
  view = null;
  /** @type {"loading" | "engine" | "replay" | "analysing" | "ready"} */
  state = "loading";
  /** @type {{ text: string, remedy: Remedy | null } | null} */
  failure = null;
  /** What was doubted as this game was read. It outlasts moves, since an engine may make one at once. */
  warning = "";
  /** Whether a failure broke off the engine's move or the advice. */
  stalled = false;
  /** A sentence about the user's last action. It goes when the position changes. */
  remark = "";
  /**
   * The moves that were seen played, in words, by their place in the list.
   * @type {string[]}
   */
  told = [];
  marks = true;
  hint = 0;
  /** Varies the engine's choices, so that two games from one start differ. */
  seed = 0;

  #listener;
  #games;
  #work = new AbortController();
  /**
   * The game last asked for. It runs ahead of `saved` while a key repeats, and is null while
   * another game is on its way.
   * @type {Saved | null}
   */
  #wanted = null;
  /** @type {Promise<Advice> | null} */
  #coming = null;
  /** @type {Advice | null} */
  #advice = null;
  /** @type {number[]} */
  #blunders = [];
  #halted = false;
  #uncovered = false;

  /**
   * @param {Game[]} games
   * @param {Listener} listener
   */
  constructor(games, listener) {
    this.#games = games;
    this.#listener = listener;
  }

  get game() {
    return this.#games.find(({ id }) => id === this.saved?.game);
  }

  /** Whether a person is to move. */
  get active() {
    const turn = this.view?.turn ?? null;
    return turn !== null && !isEngine(this.saved?.seats[turn] ?? "") && !this.reviewing;
  }

  /** Whether that person is a rival who has asked for no advice. */
  get copying() {
    const { saved, view, active } = this;
    return active && saved?.seats[view?.turn ?? 0] === RIVAL && saved.guest === undefined;
  }

  get reviewing() {
    return Boolean(this.saved?.review) && !this.#halted;
  }

  /** Why the game cannot be reviewed, or "" if it can. */
  get noReview() {
    const { game, saved, view } = this;
    return saved && view ? noReview(game, saved, view) : "No game is open.";
  }

  /** Whether several people with secrets share the screen. */
  get shared() {
    const { view, saved } = this;
    if (!view || !saved || saved.review || !hasSecrets(this.game, saved, view)) return false;
    return people(saved).length > (saved.guarded && saved.guest === undefined ? 0 : 1);
  }

  get covered() {
    return this.shared && !this.#uncovered;
  }

  /** The seats whose secrets the screen may show now. */
  get openSeats() {
    const seats = this.saved ? people(this.saved) : [];
    return seats.filter((seat) => !this.shared || (this.#uncovered && seat === this.view?.turn));
  }

  get advice() {
    return this.covered ? null : this.#advice;
  }

  /** A missed goal was a near one, so a blunder is a secret too. */
  get blunders() {
    const { shared, openSeats, view } = this;
    return this.#blunders.filter(
      (at) => !shared || openSeats.includes(view?.history[at].player ?? -1),
    );
  }

  /** @returns {Scene} */
  get scene() {
    const { saved, view, advice, active, copying, hint, shared, covered } = this;
    if (!saved || !view) throw new Error("no game is open");
    const marks = this.marks && !copying;
    return { saved, view, advice, active, copying, marks, hint, shared, covered };
  }

  /**
   * Puts a game on the board. If it is refused, the board stays as it was.
   * @param {Source} source
   * @param {Options} options `replay` plays on to the last move.
   * @returns {Promise<boolean>} Whether the game is now on the board.
   */
  async begin(source, options = {}) {
    const signal = this.#restart();
    this.#wanted = this.failure = null;
    this.#enter("loading");
    try {
      const { saved: asked, arrived } = await source(signal);
      const { saved = null, view = null } = asked ? await load(this.#games, asked, signal) : {};
      signal.throwIfAborted();
      const stepped = this.#adopt(saved, view, arrived ? null : this.saved);
      this.marks = options.marks ?? this.marks;
      if (arrived) this.warning = "";
      arrived?.(this.saved);
      const motion = this.#listener.position(view && this.scene, stepped);
      this.#carryOn(signal, { motion, replay: options.replay });
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      this.#wanted = this.saved;
      // The request interrupted whatever the old position was waiting for.
      if (isPassing(error)) this.#stall(error, () => this.begin(source, options));
      else {
        (options.refused ?? ((cause) => this.fail(cause)))(error);
        this.#carryOn(signal);
      }
      return false;
    }
  }

  /**
   * Shows the same game at another move, with other moves or with other seats.
   * @param {Saved} saved
   * @param {Options} [options]
   */
  open(saved, options) {
    const opened = this.begin(async () => ({ saved }), options);
    this.#wanted = saved;
    return opened;
  }

  /** Stops the engine and any search, until a game is opened again. */
  halt() {
    this.#restart();
    this.#wanted = this.saved;
    this.#halted = true;
    this.#enter("ready");
  }

  /**
   * @param {string[]} moves The first is played now. Any others follow by themselves.
   */
  async play(...moves) {
    const { saved } = this;
    if (!saved || !this.active || this.state === "loading") return false;
    const redo = alike([saved.moves[saved.ply]], moves) && !saved.seats.some(isEngine);
    const next = redo ? { ...saved, ply: saved.ply + 1 } : extended(saved, moves);
    return this.open(next, { replay: moves.length > 1 });
  }

  /**
   * Records something that was overlooked, and keeps the later moves if they still fit.
   * @param {string} move
   */
  async insert(move) {
    const { saved } = this;
    if (!saved || !this.active || this.state === "loading") return;
    const moves = saved.moves.toSpliced(saved.ply, 0, move);
    let fits = true;
    await this.open({ ...saved, moves, ply: saved.ply + 1 }, { refused: () => (fits = false) });
    if (!fits) await this.play(move);
  }

  /**
   * Shows the game with other settings. A move that is still on its way is kept.
   * @param {Partial<Saved>} change
   */
  async amend(change) {
    return this.#wanted !== null && this.open({ ...this.#wanted, ...change });
  }

  /** @param {(ply: number) => number} choose From the current ply to the one wanted. */
  go(choose) {
    const saved = this.#wanted;
    if (!saved) return;
    const ply = Math.max(0, Math.min(saved.moves.length, choose(saved.ply)));
    if (ply !== saved.ply) this.amend({ ply });
  }

  /**
   * @param {number} player
   * @param {string} seat
   */
  seat(player, seat) {
    const saved = this.#wanted;
    if (!saved) return;
    const { length } = saved.seats;
    const seats = isReal(saved)
      ? realSeats(length, seat === RIVAL ? (player + 1) % length : player)
      : saved.seats.with(player, seat);
    this.amend({ seats, guarded: this.shared });
  }

  /** The advice for the person to move, unless the position changes or is covered first. */
  async awaitAdvice() {
    if (this.stalled) {
      this.failure = null;
      this.#carryOn(this.#restart());
    }
    const { signal } = this.#work;
    const advice = await this.#coming?.catch(() => null);
    if (!advice || !this.active || this.covered || signal.aborted) return null;
    return (this.#advice = advice);
  }

  /** @param {{ marks?: boolean, hint?: number, covered?: boolean }} options */
  show({ marks = this.marks, hint = this.hint, covered = this.covered }) {
    if (!this.view) return;
    if (marks !== this.marks) preferences.set(marksPreference(this.view)[0], marks);
    [this.marks, this.#uncovered, this.remark] = [marks, !covered, ""];
    this.hint = this.covered ? 0 : hint;
    this.#listener.options(this.scene);
    this.#listener.status();
  }

  redraw() {
    this.#listener.status();
  }

  /** @param {string} remark */
  say(remark) {
    this.remark = remark;
    this.#listener.status();
  }

  /**
   * @param {unknown} error
   * @param {Remedy | null} remedy
   */
  fail(error, remedy = null) {
    this.failure = { text: sentence(error), remedy };
    this.#listener.status();
  }

  /** @param {string} warning */
  warn(warning) {
    this.warning = warning;
    this.#listener.status();
  }

  dismissFailure() {
    if (!this.failure) this.warning = "";
    this.failure = null;
    this.#listener.status();
    if (this.stalled) this.#carryOn(this.#restart(), { quiet: true });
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
   * @param {unknown} error
   * @param {() => void} run Tries again.
   */
  #stall(error, run) {
    [this.stalled, this.state] = [true, "ready"];
    this.fail(error, { label: "Try again", run });
  }

  /**
   * Takes on a game and its view, and says whether it is one move on from `old`.
   * @param {Saved | null} saved
   * @param {View | null} view
   * @param {Saved | null} old The same game before the change.
   */
  #adopt(saved, view, old) {
    this.saved = this.#wanted = saved;
    this.#advice = null;
    this.stalled = this.#halted = this.#uncovered = false;
    [this.view, this.hint, this.remark] = [view, 0, ""];
    if (!saved || !view) return false;

    const { moves } = saved;
    let common = 0;
    while (old && common < moves.length && old.moves[common] === moves[common]) common += 1;
    this.#blunders = this.#blunders.filter((place) => place < common);
    this.told = this.told.slice(0, common);
    if (saved.ply > 0 && this.game) this.told[saved.ply - 1] = this.game.tell(view, saved.ply);
    if (!old) this.marks = preferences.get(...marksPreference(view));
    return old !== null && saved.ply === old.ply + 1 && common >= old.ply;
  }

  /**
   * Does what follows a position: the next move of a replay, the engine's move, or the advice.
   * @param {AbortSignal} signal
   * @param {{ motion?: unknown, replay?: boolean, quiet?: boolean }} options `quiet` keeps trying
   *   in place of reporting a failure that the user has already closed.
   */
  async #carryOn(signal, { motion, replay = false, quiet = false } = {}) {
    const { saved, view } = this;
    if (!saved || !view || this.#halted) return this.#enter("ready");
    const atEnd = saved.ply === saved.moves.length;
    const rested = Promise.resolve(motion).then(() => pause(BEAT_MS));
    this.stalled = quiet;
    try {
      if (saved.review) {
        this.#enter("analysing");
        await motion;
        if (!signal.aborted) this.#enter("ready");
      } else if (replay && !atEnd) {
        this.#enter("replay");
        await rested;
        if (!signal.aborted) this.open({ ...saved, ply: saved.ply + 1 }, { replay });
      } else if (atEnd && view.turn !== null && !this.active) {
        this.#enter("engine");
        const level = saved.seats[view.turn];
        const { move } = await ask("engine", { ...request(saved), level, seed: this.seed }, signal);
        await rested;
        if (!signal.aborted) this.open(extended(saved, [move]));
      } else {
        this.#coming = ask("analyse", request(saved), signal);
        this.#enter("analysing");
        const advice = await this.#coming;
        await motion;
        signal.throwIfAborted();
        [this.#advice, this.#blunders, this.stalled] = [advice, advice.blunders, false];
        this.#listener.advice(this.scene);
        this.#enter("ready");
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!quiet) return this.#stall(error, () => this.open(saved));
      await pause(RETRY_MS);
      if (!signal.aborted) this.#carryOn(signal, { quiet });
    }
  }
}

/**
 * Marks would give a puzzle away, so puzzles have a preference of their own, which starts off.
 * @param {View} view
 * @returns {[name: string, initial: boolean]}
 */
const marksPreference = ({ players }) =>
  players.length === 1 ? ["puzzle-marks", false] : ["marks", true];
