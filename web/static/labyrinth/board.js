/** The maze in play. A turn has two halves: an arrow pushes the spare in, then a square is picked. */

import { classes, fill, html, svg } from "../shell/dom.js";
import { animate } from "../shell/motion.js";
import { redraw, target } from "../shell/targets.js";
import { coordinates, describeSquare, frame } from "./art.js";
import { same } from "./grid.js";
import { Cards } from "./cards.js";
import {
  arrow,
  arrowMark,
  arrowPlace,
  contrastMarks,
  describePush,
  hitArea,
  inWords,
  retrace,
  ring,
  squareMark,
  trail,
} from "./overlay.js";
import { RealTable } from "./real.js";
import { Tray } from "./tray.js";
import { MazeWindow } from "./window.js";

/** @import { Host } from "../shell/types.js" */
/** @import { Layout, Push, Pushed, Scene, Walk } from "./types.js" */

export class MazeBoard {
  #host;
  #tray;
  #real;
  #window = new MazeWindow();
  #cards = new Cards();
  #targets = svg("g");
  #overlay = svg("g", { class: "overlay", "aria-hidden": "true" });
  #summary = html("p", { class: "unseen" });
  /** @type {Scene} */
  #scene;
  /** Which of the spare's rotations is in hand. */
  #rotation = 0;
  /**
   * The push on show, and the layout that it makes.
   * @type {{ push: Push, layout: Pushed } | null}
   */
  #shown = null;
  /** Whether that push was picked, or is only a preview. */
  #picked = false;
  /** @type {Walk | null} */
  #walk = null;
  /** Counts requests for a push, so that a late answer is dropped. */
  #asked = 0;
  /** @type {Map<Element, () => string>} */
  #labels = new Map();

  /**
   * @param {Host} host
   * @param {Scene} scene
   */
  constructor(host, scene) {
    this.#host = host;
    this.#scene = scene;
    this.#real = new RealTable(host, scene, () => {
      this.#withdraw();
      redraw(host.stage, () => this.#drawAll());
    });
    const actions = {
      turn: () => (this.#real.naming ? this.#real.pick(null) : this.#turnSpare()),
      toggleCover: host.toggleCover,
    };
    this.#tray = new Tray(host.tools, actions, this.#real.element);
    fill(host.stage, this.#summary, this.#window.element, this.#window.button);
    fill(host.working, this.#tray.treasures, this.#real.mending);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} stepped
   */
  async show(scene, stepped) {
    const { last, side } = scene.view.position;
    const slid = this.#picked && same(this.#shown?.push.insert, last?.push.insert);
    // Naming a goal is a move of the list too, and leaves the last turn as it was.
    const turned = JSON.stringify(last) !== JSON.stringify(this.#position.last);
    this.#scene = scene;
    this.#rotation = 0;
    this.#real.show(scene);
    this.#withdraw();
    const draw = () => {
      const picture = frame(side);
      const { element, pawns } = this.#cards;
      picture.append(element, coordinates(side), this.#targets, this.#overlay, pawns);
      this.#window.draw(picture);
      this.#drawAll();
    };
    redraw(this.#host.stage, draw, "stage");
    if (stepped && turned && last) await this.#cards.play(last, slid);
  }

  /** @param {Scene} scene */
  update(scene) {
    const best = scene.hint === 2 && scene.hint !== this.#scene.hint && scene.advice?.detail.turn;
    // The push that a hint made would tell where a goal is.
    if (scene.covered && this.#scene.hint === 2) this.#withdraw();
    this.#scene = scene;
    const push = best && this.#position.pushes.find(({ insert }) => same(insert, best.insert));
    if (push) {
      this.#real.naming = null;
      this.#rotation = this.#position.rotations.indexOf(best.card);
      this.#tryPush(push, true);
    } else redraw(this.#host.stage, () => this.#drawAll());
    if (scene.hint > 0) this.#window.reveal(".hint-ring");
  }

  /** @param {Scene} scene */
  advise(scene) {
    this.#scene = scene;
    this.#drawOverlay();
    this.#tray.drawGoal(scene);
  }

  /** @param {string} key */
  key(key) {
    if (key === "r") this.#turnSpare();
    else if (key === "g" && this.#scene.shared) this.#host.toggleCover();
    else if (key === "z") this.#window.toggle();
    else return key === "Escape" && this.takeBack();
    return true;
  }

  takeBack() {
    const picked = this.#picked;
    if (picked) this.#slideBack();
    return picked;
  }

  close() {
    this.#withdraw();
  }

  get #position() {
    return this.#scene.view.position;
  }

  get #card() {
    return this.#position.rotations[this.#rotation];
  }

  /** @returns {Layout} */
  get #layout() {
    return this.#asSeen(this.#shown?.layout ?? this.#position);
  }

  get #detail() {
    const { marks, active, advice } = this.#scene;
    return marks && active && !this.#real.naming ? advice?.detail : undefined;
  }

  /** @param {Layout} layout Without a covered goal, and with those that are being named. */
  #asSeen(layout) {
    return { ...layout, goals: this.#scene.covered ? [] : (this.#real.naming ?? layout.goals) };
  }

  #withdraw() {
    this.#asked += 1;
    this.#shown = this.#walk = null;
    this.#picked = false;
  }

  #turnSpare() {
    if (!this.#scene.active) return;
    this.#rotation = (this.#rotation + 1) % this.#position.rotations.length;
    if (this.#shown) this.#tryPush(this.#shown.push, this.#picked);
    this.#drawOverlay();
    animate(this.#drawSpare(), [{ rotate: "-90deg" }, { rotate: "0deg" }], 160);
  }

  #slideBack() {
    const push = this.#shown?.push;
    const picked = this.#picked;
    this.#withdraw();
    if (!push) return;
    if (picked) redraw(this.#host.stage, () => this.#drawAll(), "stage");
    else this.#drawTable();
    this.#cards.slide(push, -1);
  }

  /**
   * @param {Push} push
   * @param {boolean} picked
   */
  async #tryPush(push, picked) {
    const asked = ++this.#asked;
    this.#picked = picked;
    try {
      const layout = await this.#host.ask("push", { insert: push.insert, card: this.#card });
      if (asked !== this.#asked) return;
      const moves = this.#shown?.push !== push;
      this.#shown = { push, layout };
      this.#walk = null;
      if (picked) redraw(this.#host.stage, () => this.#drawAll(), "entrance");
      else this.#drawTable();
      if (moves) this.#cards.slide(push, 1);
    } catch (error) {
      if (asked !== this.#asked) return;
      this.#slideBack();
      if (picked) this.#host.fail(error);
    }
  }

  #drawAll() {
    const { active, view } = this.#scene;
    const walks = this.#picked ? (this.#shown?.layout.walks ?? []) : [];
    this.#labels.clear();
    fill(
      this.#targets,
      view.position.pushes.map((push) => this.#arrow(push)),
      walks.map((walk) => this.#destination(walk)),
      this.#real.naming && this.#real.targets(),
    );
    this.#drawTable();
    this.#drawSpare();
    this.#tray.drawGoal(this.#scene);
    this.#real.draw();
    if (active) this.#prompt();
  }

  /** Names what is pointed at, or else says what to do. */
  #prompt() {
    const [row, column] = this.#walk?.to ?? [];
    if (this.#walk) this.#host.prompt(`To row ${row}, column ${column}.`);
    else if (this.#picked) {
      this.#host.prompt("Pick a lit square, or your own to stay. Undo takes the push back.");
    } else {
      this.#host.prompt(this.#real.prompt ?? "Turn the spare card, then push it in at an arrow.");
    }
  }

  #drawSpare() {
    const naming = this.#real.naming !== null;
    return this.#tray.drawSpare(this.#asSeen(this.#position), this.#card, naming);
  }

  #drawTable() {
    const layout = this.#layout;
    this.#cards.draw(
      layout,
      this.#shown?.layout.walks.map(({ to }) => to),
    );
    this.#drawOverlay();
    const pieces = layout.pieces.map(
      (square, player) =>
        `${this.#scene.view.players[player].name}: ${describeSquare(layout, square)}.`,
    );
    const goals = layout.goals.map(
      ({ square }) => `Goal: ${square ? describeSquare(layout, square) : "the spare card"}.`,
    );
    this.#summary.textContent = [...pieces, ...goals].join(" ");
  }

  /** @param {Push & { allowed: boolean }} push */
  #arrow(push) {
    const chosen = this.#picked && this.#shown?.push === push;
    const art = arrow(push, classes(chosen && "chosen", !push.allowed && "barred"));
    const idle = !push.allowed || !this.#scene.active || this.#real.naming;
    if (idle) return svg("g", { class: "idle" }, art);
    const label = () =>
      chosen ? "Take the push back" : `Push ${describePush(push)}${inWords(this.#pushMark(push))}`;
    const element = target(
      {
        key: `push ${push.insert}`,
        label: label(),
        pick: () => (chosen ? this.#slideBack() : this.#tryPush(push, true)),
        preview: (on) => this.#picked || (on ? this.#tryPush(push, false) : this.#slideBack()),
      },
      art,
    );
    this.#labels.set(element, label);
    return element;
  }

  /** @param {Walk} walk */
  #destination(walk) {
    const label = () =>
      `${walk.from ? "Walk to" : "Stay on"} ${describeSquare(this.#layout, walk.to)}` +
      inWords(this.#detail?.moves[walk.move]);
    const element = target(
      {
        key: `walk ${walk.to}`,
        label: label(),
        class: classes(!walk.from && "entrance"),
        pick: () => this.#host.play(walk.move),
        preview: (on) => {
          this.#walk = on ? walk : null;
          this.#prompt();
          this.#drawOverlay();
        },
      },
      hitArea(walk.to),
    );
    this.#labels.set(element, label);
    return element;
  }

  /** @param {Push} push */
  #pushMark({ insert }) {
    return this.#detail?.pushes.find(
      (each) => same(each.insert, insert) && each.card === this.#card,
    );
  }

  /** Marks and trails. They lie apart from the targets, so that late advice spoils no click. */
  #drawOverlay() {
    const { hint, advice } = this.#scene;
    const { pushes, last } = this.#position;
    const walks = this.#shown?.layout.walks ?? [];
    const best = hint > 0 ? advice?.detail.turn : null;
    const hinted = best && pushes.find(({ insert }) => same(insert, best.insert));
    const followed = best && hint === 2 && hinted === this.#shown?.push && best.card === this.#card;

    fill(
      this.#overlay,
      !this.#shown && last && trail(last.path, `past player-${last.player}`),
      followed && [trail(best.path, "hinted"), ring(best.path[best.path.length - 1], 42)],
      trail(retrace(this.#walk, walks), "planned"),
      hinted && ring(arrowPlace(hinted), 27),
      pushes.map((push) => arrowMark(push, this.#pushMark(push))),
      walks.map(({ to, move }) => squareMark(to, this.#detail?.moves[move])),
      contrastMarks(this.#scene),
    );
    const shortest = this.#detail?.pushes.filter(({ verdict }) => verdict === "win") ?? [];
    this.#tray.nudge(shortest.length > 0 && shortest.every(({ card }) => card !== this.#card));
    for (const [element, label] of this.#labels) element.setAttribute("aria-label", label());
  }
}
