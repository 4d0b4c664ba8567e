/** The review of a game: asks for the verdicts, and shows the better move beside the one played. */

import { ask } from "./api.js";
import { onClick } from "./dom.js";
import { Graph } from "./graph.js";
import { alike, extended, isEngine, isReal, played, request, RIVAL } from "./saved.js";
import { drawVerdicts } from "./verdicts.js";
import { loneGame } from "./work.js";

/** @import { Desk } from "./desk.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */
/** @import { Saved, Verdicts, View } from "./types.js" */

/** How many turns are asked for at once. The first few come at once, and the rest fill in. */
const [FEWEST, MOST] = [4, 24];

export class Review {
  /** @type {Verdicts | null} Those that have come so far. */
  verdicts = null;
  /** @type {View | null} The position after the better move. */
  better = null;
  showsBetter = false;

  #session;
  #desk;
  #table;
  #graph;
  /** @type {unknown} The game that the verdicts are about. */
  #judged = null;
  #asking = new AbortController();
  /** @type {View | null} The position on the board, once its motion has ended. */
  #atRest = null;

  /**
   * @param {Session} session
   * @param {Desk} desk
   * @param {Table} table
   */
  constructor(session, desk, table) {
    this.#session = session;
    this.#desk = desk;
    this.#table = table;
    this.#graph = new Graph((ply) => session.go(() => ply));
    for (const id of ["review-offer", "review-close"]) onClick(id, () => this.toggle());
    onClick("review-better", () => this.swap());
    onClick("review-retry", () => this.#tryAgain());
  }

  /** The verdict on the last move on the board. */
  get turn() {
    return this.verdicts?.turns.find(({ ply }) => ply + 1 === this.#session.saved?.ply);
  }

  get mistakes() {
    return this.verdicts?.turns.filter(({ grade }) => grade) ?? [];
  }

  async toggle() {
    const { saved, reviewing, noReview } = this.#session;
    if (!saved) return;
    if (!reviewing && noReview) this.#session.say(noReview);
    else await this.#session.amend({ review: !reviewing });
  }

  /**
   * Follows a new position.
   * @param {Promise<unknown> | false} motion
   */
  async follow(motion) {
    const { saved, view, reviewing } = this.#session;
    [this.better, this.showsBetter, this.#atRest] = [null, false, null];
    const judged = saved && reviewing && [saved.game, saved.start, saved.moves];
    if (!alike(judged, this.#judged)) {
      this.#asking.abort();
      [this.verdicts, this.#judged, this.#asking] = [null, judged, new AbortController()];
      if (saved && reviewing) this.#judge(saved, this.#asking.signal);
    }
    await motion;
    if (view !== this.#session.view) return;
    this.#atRest = view;
    await this.#findBetter();
  }

  /**
   * Goes to the next mistake or the previous one, and round again after the last.
   * @param {1 | -1} way
   * @param {number} [seat] Only this player's.
   */
  step(way, seat) {
    const plies = this.mistakes.flatMap((turn) =>
      (seat ?? turn.seat) === turn.seat ? [turn.ply + 1] : [],
    );
    if (way < 0) plies.reverse();
    this.#session.go((at) => plies.find((ply) => (ply - at) * way > 0) ?? plies[0] ?? at);
  }

  /** Plays the better move in place of the real one, or the reverse. */
  swap() {
    if (!this.better) return;
    this.showsBetter = !this.showsBetter;
    this.#contrast(this.better, true);
  }

  draw() {
    drawVerdicts(this.#session, this);
    this.#graph.draw(this.verdicts, this.#session.saved?.ply ?? 0);
  }

  /**
   * @param {Saved} saved
   * @param {AbortSignal} signal
   */
  async #judge(saved, signal) {
    try {
      while (!this.verdicts || this.verdicts.turns.length < this.verdicts.total) {
        const known = this.verdicts?.turns ?? [];
        const range = { from: known.length, count: Math.min(FEWEST + known.length, MOST) };
        /** @type {Verdicts} */
        const part = await ask("review", { ...request(saved), hidden: [], ...range }, signal);
        this.verdicts = { ...part, turns: [...known, ...part.turns] };
        this.#session.redraw();
        this.#findBetter();
      }
    } catch (error) {
      if (signal.aborted) return;
      const run = () => {
        this.#session.dismissFailure();
        this.#judge(saved, signal);
      };
      this.#session.fail(error, { label: "Try again", run });
    }
  }

  async #findBetter() {
    const { saved, view } = this.#session;
    const { turn } = this;
    if (!saved || view !== this.#atRest || this.better || !turn?.grade || !turn.best) return;
    const instead = extended({ ...saved, ply: turn.ply }, [turn.best]);
    try {
      const better = await ask("view", request(instead, [turn.seat]));
      if (view === this.#atRest && !this.better) this.#contrast((this.better = better), false);
    } catch (error) {
      this.#session.fail(error);
    }
  }

  /**
   * @param {View} better
   * @param {boolean} stepped
   */
  #contrast(better, stepped) {
    const { scene } = this.#session;
    const [view, other] = this.showsBetter ? [better, scene.view] : [scene.view, better];
    const contrast = { better: this.showsBetter, other: other.position };
    this.#table.board?.show({ ...scene, view, contrast }, stepped);
    this.draw();
  }

  /** A new game from just before the last move, in which the user makes that move. */
  #tryAgain() {
    const { saved, view } = this.#session;
    if (!saved || !view) return;
    const { game, start, bots } = saved;
    const moves = saved.moves.slice(0, Math.max(saved.ply - 1, 0));
    const { player } = view.history[moves.length];
    const seats = saved.seats.map((seat, at) => {
      if (at === player) return "person";
      if (isReal(saved)) return RIVAL;
      const known = [seat, bots?.[at], saved.seats[player]].find((each) => each && isEngine(each));
      return known ?? (bots ? "master" : seat);
    });
    this.#desk.open(loneGame(played({ game, start, moves, seats })));
  }
}
