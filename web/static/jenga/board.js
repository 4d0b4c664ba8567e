/** The tower in play. A move has two halves: a block is picked, then its place on top. */

import { classes, fill, html, svg } from "../shell/dom.js";
import { contrasted } from "../shell/marks.js";
import { tween } from "../shell/motion.js";
import { redraw } from "../shell/targets.js";
import { jointMarker, planView } from "./balance.js";
import { along, atHeight, drawnOut, fall } from "./flight.js";
import { Hand } from "./hand.js";
import { compared, opening, plain, takeable } from "./pieces.js";
import { backToFront, blocksOf, CORNERS, HEIGHT, levelNumbers, poseOf, scenery } from "./solid.js";
import { TowerWindow } from "./window.js";
import { describe } from "./wording.js";

/** @import { Host } from "../shell/types.js" */
/** @import { Pose } from "./solid.js" */
/** @import { Piece, Place } from "./pieces.js" */
/** @import { Removal, Scene } from "./types.js" */

/** @type {(one: Place | null | undefined, other: Place) => boolean} */
const same = (one, other) => one?.level === other.level && one.slot === other.slot;

export class TowerBoard {
  #host;
  /** @type {Scene} */
  #scene;
  #angle = CORNERS.right;
  /** @type {Removal | null} */
  #held = null;
  /** Counts drawings, so that a motion stops once something else is drawn. */
  #drawn = 0;
  /** How far the collapse has come, from 0 to 1. The picture widens and lowers with it. */
  #fallen = 0;

  #window = new TowerWindow();
  #plan = html("div");
  #marker = svg("g");
  #hand = new Hand({
    turn: () => this.#turn(),
    putBack: () => this.takeBack(),
    play: (move) => this.#host.play(move),
  });

  /**
   * @param {Host} host
   * @param {Scene} scene
   */
  constructor(host, scene) {
    this.#host = host;
    this.#scene = scene;
    fill(host.stage, this.#window.element, this.#hand.element);
    fill(host.working, this.#plan);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} stepped
   */
  async show(scene, stepped) {
    const { last, standing, levels } = scene.view.position;
    const inHand = last && same(this.#held?.block, last.from) ? this.#handPose() : null;
    this.#scene = scene;
    this.#held = null;
    this.#drawHand();
    this.#fallen = 0;
    if (stepped && last) {
      const [from, to] = [poseOf(last.from), last.to && poseOf(last.to)];
      const out = drawnOut(from, this.#angle);
      const above = (levels.length + 1) * HEIGHT;
      const lifting = inHand ? [inHand] : [from, out, atHeight(out, above)];
      const stops = to ? [...lifting, atHeight(to, above), to] : [from, out];
      if (!(await this.#carry(last.to ?? last.from, stops, inHand || !to ? 300 : 800))) return;
      if (!standing && !(await this.#collapse())) return;
    }
    this.#draw("stage");
  }

  /** @param {Scene} scene */
  update(scene) {
    this.#scene = scene;
    this.#draw("same");
    this.#window.reveal(".hinted");
  }

  /** @param {string} key */
  key(key) {
    if (key === "r") this.#turn();
    else return key === "Escape" && this.takeBack();
    return true;
  }

  takeBack() {
    const held = this.#held !== null;
    if (held) this.#hold(null);
    return held;
  }

  close() {
    this.#drawn += 1;
  }

  get #position() {
    return this.#scene.view.position;
  }

  /** The move that the hint's second step shows. */
  get #hinted() {
    return this.#scene.hint === 2 ? this.#scene.advice?.best?.move : undefined;
  }

  /** Where the block in hand hovers: over the places that it may take. */
  #handPose() {
    const level = this.#held?.places[0].block.level ?? 0;
    return atHeight(poseOf({ level, slot: 1 }), (level + 1.1) * HEIGHT);
  }

  async #turn() {
    const from = this.#angle;
    const to = from > 0 ? CORNERS.left : CORNERS.right;
    this.#angle = to;
    const poses = this.#position.standing ? null : this.#falling()(1);
    const finished = await this.#move(350, (progress) => {
      this.#angle = from + (to - from) * progress;
      const pieces = poses
        ? this.#rubble(poses)
        : this.#standing().map((block) => this.#plain(block));
      this.#angle = to;
      return pieces;
    });
    if (finished) this.#draw("entrance");
  }

  /** @param {Removal | null} removal */
  async #hold(removal) {
    const byKeyboard =
      this.#host.stage.contains(document.activeElement) &&
      document.activeElement?.matches(".target");
    this.#held = removal;
    this.#drawHand();
    if (removal) {
      const from = poseOf(removal.block);
      const [out, hand] = [drawnOut(from, this.#angle), this.#handPose()];
      if (!(await this.#carry(removal.block, [from, out, atHeight(out, hand.at[2]), hand], 450)))
        return;
    }
    this.#draw("entrance");
    const first = this.#window.element.querySelector(".entrance");
    if (!byKeyboard || !(first instanceof SVGElement)) return;
    first.focus({ preventScroll: true });
    this.#window.reveal(".entrance");
  }

  /** The blocks in the tower, less the one in hand. */
  #standing() {
    return blocksOf(this.#position.levels).filter((block) => !same(this.#held?.block, block));
  }

  #collapse() {
    const poses = this.#falling();
    this.#showBalance(null);
    return this.#move(1600, (progress) => {
      this.#fallen = progress;
      return this.#rubble(poses(progress));
    });
  }

  #falling() {
    const { joint } = this.#position;
    return fall(
      this.#standing()
        .filter(({ level }) => level > joint.level)
        .map(poseOf),
      joint,
    );
  }

  /** @param {Pose[]} poses Where the blocks above the failed joint are. */
  #rubble(poses) {
    const blocks = this.#standing();
    const stump = blocks.length - poses.length;
    return blocks.map((block, at) => this.#plain(block, poses[at - stump]));
  }

  /**
   * @param {Place} block
   * @param {Pose[]} stops
   * @param {number} duration
   */
  #carry(block, stops, duration) {
    const others = this.#standing()
      .filter((each) => !same(each, block))
      .map((each) => this.#plain(each));
    return this.#move(duration, (progress) => [
      ...others,
      this.#plain(block, along(stops, progress), "moved"),
    ]);
  }

  /**
   * Plays a motion, and says whether it ran to its end.
   * @param {number} duration
   * @param {(progress: number) => Piece[]} pieces
   */
  async #move(duration, pieces) {
    const drawn = ++this.#drawn;
    await tween(duration, (progress) => {
      if (drawn !== this.#drawn) return false;
      redraw(this.#host.stage, () => this.#paint(pieces(progress)), "stage");
      return true;
    });
    return drawn === this.#drawn;
  }

  /** @param {Piece[]} pieces */
  #paint(pieces) {
    const { levels, joint } = this.#position;
    const height = levels.length + (joint.level - levels.length) * this.#fallen ** 4;
    const spread = Math.sin((Math.min(1, 2 * this.#fallen) * Math.PI) / 2);
    const picture = scenery(height, this.#angle, spread);
    picture.append(...backToFront(pieces, this.#angle).map(({ element }) => element));
    if (spread === 0) picture.append(levelNumbers(levels.length, this.#angle));
    this.#window.draw(picture);
    return picture;
  }

  /** @param {"same" | "entrance" | "stage"} focus */
  #draw(focus) {
    const { standing, joint } = this.#position;
    const { marks, active, copying, view } = this.#scene;
    const held = this.#held;
    this.#drawn += 1;
    this.#fallen = standing ? 0 : 1;
    const pieces = standing
      ? this.#standing().map((block) => this.#inTower(block))
      : this.#rubble(this.#falling()(1));
    for (const { block, move, safe } of held?.places ?? []) {
      const [hinted, topples] = [move === this.#hinted, marks && !safe];
      const pick = () => this.#host.play(move);
      pieces.push(opening(block, this.#angle, { hinted, topples, pick }));
    }
    if (held) pieces.push(this.#inHand(held.block));
    const gap = contrasted(this.#scene).at(-1);
    if (gap && standing) pieces.push(compared(gap.last.from, this.#angle, gap.verdict, false));
    redraw(this.#host.stage, () => this.#paint(pieces).append(this.#marker), focus);
    this.#drawHand();
    this.#showBalance(held);
    if (!active) return;
    const caution = joint.on_edge
      ? "The tower is exactly on the edge, and stands."
      : "Whoever topples the tower loses.";
    const task = copying
      ? `Copy ${view.players[view.turn ?? 0].name}’s move from the table: pick the block.`
      : `Pick a block to pull out. ${caution}`;
    this.#host.prompt(held ? `Pick a place on top for ${held.block.name}, or put it back.` : task);
  }

  #drawHand() {
    this.#hand.name(this.#held?.block.name ?? "");
    this.#hand.draw(this.#held, this.#scene.marks, this.#hinted);
  }

  /**
   * @param {Place} block
   * @param {Pose} [pose]
   * @param {string} [kind]
   */
  #plain(block, pose, kind) {
    return plain(block, this.#angle, pose, kind);
  }

  /**
   * A click on it puts it back.
   * @param {Place} block
   */
  #inHand(block) {
    const piece = this.#plain(block, this.#handPose(), "moved held");
    piece.element.addEventListener("click", () => this.#hold(null));
    return piece;
  }

  /** @param {Place} block */
  #inTower(block) {
    const { active, marks, hint, advice } = this.#scene;
    const { removals, last } = this.#position;
    const [other] = contrasted(this.#scene);
    if (same(other?.last.from, block)) return compared(block, this.#angle, other.verdict, true);
    const removal = active && !this.#held && removals.find((each) => same(each.block, block));
    if (!removal) return this.#plain(block, undefined, classes(same(last?.to, block) && "moved"));

    const best = removals.find(({ places }) =>
      places.some(({ move }) => move === advice?.best?.move),
    );
    const hinted = hint === 2 ? best === removal : hint === 1 && best?.block.level === block.level;
    return takeable(removal, this.#angle, {
      marked: marks,
      hinted,
      first: hint > 0 && best ? hinted : removal === removals.at(-1),
      // A block that topples the tower never reaches the top, so any of its moves will do.
      pick: () =>
        removal.joint.holds ? this.#hold(removal) : this.#host.play(removal.places[0].move),
      preview: (on) => {
        if (this.#held) return;
        this.#hand.name(on ? removal.block.name : "", on ? describe(block) : "");
        this.#showBalance(on && marks ? removal : null);
      },
    });
  }

  /** @param {Removal | null} removal Shows the balance without this block. */
  #showBalance(removal) {
    const { levels, standing } = this.#position;
    const { joint } = removal ?? this.#position;
    const slots = (levels[joint.level - 1] ?? []).map(
      (present, slot) => present && !same(removal?.block, { level: joint.level, slot }),
    );
    const title = removal
      ? `Without ${removal.block.name}`
      : standing
        ? "The weakest joint"
        : "The joint that failed";
    fill(this.#plan, planView(joint, slots, title));
    fill(this.#marker, jointMarker(joint, this.#angle, !joint.holds));
  }
}
