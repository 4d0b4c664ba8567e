/** Holds the stage: mounts the board of the game that is open, or its editor. */

import { byId, fill, say, typed } from "./dom.js";

/** @import { Session } from "./session.js" */
/** @import { Board, Game, Host, Scene, View } from "./types.js" */

export class Table {
  /** @type {Game | null} */
  game = null;
  /** @type {Board | null} */
  board = null;
  /**
   * Reads the editor's draft, while there is one.
   * @type {(() => object) | null}
   */
  draft = null;
  /** @type {Host} */
  #host;

  /** @param {Session} session */
  constructor(session) {
    this.#host = {
      stage: byId("stage"),
      tools: byId("tools"),
      play: (move) => session.play(move),
      prompt: (text) => say("prompt", text),
      ask: (route, extra) => session.ask(route, extra),
      fail: (error) => session.fail(error),
    };
  }

  /**
   * @param {Game} game
   * @param {Scene} scene
   * @param {boolean} stepped
   */
  show(game, scene, stepped) {
    if (game !== this.game || !this.board) {
      this.#clear(game);
      this.board = game.board(this.#host, scene);
    }
    return this.board.show(scene, stepped);
  }

  /** @param {View} view */
  edit(view) {
    if (!this.game) return;
    this.#clear(this.game);
    this.draft = this.game.editor(this.#host, view);
  }

  /** @param {Game} game */
  #clear(game) {
    this.board?.close?.();
    this.board = this.draft = null;
    this.game = game;
    fill(this.#host.stage);
    fill(this.#host.tools);
    document.body.dataset.game = game.id;
    document.title = `${game.title} · Kibitzer`;
    typed("typed-move", HTMLInputElement).placeholder = `Type ${game.exampleMove}`;
    for (const tab of byId("games").querySelectorAll("button")) {
      tab.setAttribute("aria-current", String(tab.value === game.id));
    }
  }
}
