/** Holds the stage: mounts the board of the game that is open, or its editor. */

import { nextHint, toggleCover } from "./adviser.js";
import { ask } from "./api.js";
import { byId, fill, say, typed } from "./dom.js";
import { request } from "./saved.js";

/** @import { Session } from "./session.js" */
/** @import { Board, Change, Game, Host, Scene, Sheet } from "./types.js" */

export class Table {
  /** @type {Board | null} */
  board = null;
  /** @type {Sheet<unknown> | null} */
  sheet = null;
  /** @type {Game | null} */
  #game = null;
  /** @type {Host} */
  #host;

  /** @param {Session} session */
  constructor(session) {
    this.#host = {
      stage: byId("stage"),
      tools: byId("tools"),
      working: byId("working"),
      play: (move) => session.play(move),
      insert: (move) => session.insert(move),
      hint: () => nextHint(session),
      prompt: (text) => say("prompt", text),
      ask: (route, extra) => ask(route, { ...(session.saved && request(session.saved)), ...extra }),
      viewOf: async (position) =>
        ask("view", await ask("edit", { game: this.#game?.id, position })),
      toggleCover: () => toggleCover(session),
      fail: (error) => session.fail(error),
    };
  }

  /**
   * @param {Game} game
   * @param {Scene} scene
   * @param {boolean} stepped
   */
  show(game, scene, stepped) {
    if (game !== this.#game || !this.board) {
      this.clear(game);
      this.board = game.board(this.#host, scene);
    }
    return this.board.show(scene, stepped);
  }

  /**
   * @param {Game} game
   * @param {Change<unknown>} change
   * @param {Scene} scene
   */
  edit(game, change, scene) {
    this.clear(game);
    this.sheet = game.editor.open(this.#host, change, scene);
  }

  /** @param {Game} game */
  clear(game) {
    this.board?.close?.();
    this.board = this.sheet = null;
    this.#game = game;
    for (const part of [this.#host.stage, this.#host.tools, this.#host.working]) fill(part);
    document.body.dataset.game = game.id;
    document.body.dataset.working = game.working;
    document.title = `${game.title} · Kibitzer`;
    typed("typed-move", HTMLInputElement).placeholder = `Type ${game.exampleMove}`;
    for (const tab of byId("games").querySelectorAll("button")) {
      tab.setAttribute("aria-current", String(tab.value === game.id));
    }
  }
}
