/**
 * Draws blocks in depth. The tower stands on the origin: x runs right, y away, z up, in block
 * widths. The camera looks slightly down from an angle to one side of the front.
 */

import { svg } from "../shell/dom.js";

/** @typedef {[x: number, y: number, z: number]} Vector */

/**
 * @typedef {object} Pose
 * @property {Vector} at The block's centre.
 * @property {number} yaw The direction of its length, from the x axis.
 * @property {Vector} [lean] A level vector: it tips that way, by its length in radians.
 */

export const HEIGHT = 0.6;
/** Picture units to a block's width. */
export const SCALE = 60;
export const CORNERS = { right: 0.72, left: -0.72 };
const PITCH = 0.3;
/** A little under full size, so that seams show. */
const HALF = [1.49, 0.475, 0.29];

/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const add = (a, b, times = 1) => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

/**
 * Tips a vector over.
 * @param {Vector} vector
 * @param {Vector} lean
 * @returns {Vector}
 */
export function tip(vector, lean) {
  const angle = Math.hypot(...lean);
  if (angle === 0) return vector;
  const along = (vector[0] * lean[0] + vector[1] * lean[1]) / angle;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [x, y] = add(vector, lean, (along * (cos - 1) + vector[2] * sin) / angle);
  return [x, y, vector[2] * cos - along * sin];
}

/**
 * How near to the camera a point is, over the ground.
 * @param {Vector} point
 * @param {number} angle
 */
const nearness = ([x, y], angle) => x * Math.sin(angle) - y * Math.cos(angle);

/**
 * @param {Vector} point
 * @param {number} angle
 */
export function project(point, angle) {
  const [x, y, z] = point;
  const across = x * Math.cos(angle) + y * Math.sin(angle);
  const down = nearness(point, angle) * Math.sin(PITCH) - z * Math.cos(PITCH);
  return { x: across * SCALE, y: down * SCALE };
}

/**
 * @param {Vector[]} points
 * @param {number} angle
 */
export const outline = (points, angle) =>
  points
    .map((point) => project(point, angle))
    .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
    .join(" ");

/**
 * Odd levels lie side by side from left to right, even ones from front to back.
 * @param {{ level: number, slot: number }} block
 * @returns {Pose}
 */
export function poseOf({ level, slot }) {
  const z = (level - 0.5) * HEIGHT;
  return level % 2 === 1
    ? { at: [slot - 1, 0, z], yaw: Math.PI / 2 }
    : { at: [0, slot - 1, z], yaw: 0 };
}

/**
 * The unit vector along a block, toward the end that the camera sees.
 * @param {Pose} pose
 * @param {number} angle
 * @returns {Vector}
 */
export function outward({ yaw }, angle) {
  /** @type {Vector} */
  const along = [Math.cos(yaw), Math.sin(yaw), 0];
  return add([0, 0, 0], along, Math.sign(nearness(along, angle)));
}

/**
 * Orders things to paint: from the bottom up, and on a level from the back.
 * @template {{ pose: Pose }} T
 * @param {T[]} things
 * @param {number} angle
 */
export function backToFront(things, angle) {
  /** @param {T} thing */
  const key = ({ pose: { at } }) => Math.round(at[2] / HEIGHT - 0.5) * 100 + nearness(at, angle);
  return things.toSorted((a, b) => key(a) - key(b));
}

/**
 * The faces of a block that the camera sees.
 * @param {Pose} pose
 * @param {number} angle
 */
export function faces({ at, yaw, lean = [0, 0, 0] }, angle) {
  /** @type {Vector[]} */
  const upright = [
    [Math.cos(yaw), Math.sin(yaw), 0],
    [-Math.sin(yaw), Math.cos(yaw), 0],
    [0, 0, 1],
  ];
  const axes = upright.map((axis) => tip(axis, lean));
  return axes.flatMap((axis, index) => {
    const facing = nearness(axis, angle) * Math.cos(PITCH) + axis[2] * Math.sin(PITCH);
    const normal = add([0, 0, 0], axis, Math.sign(facing));
    const [u, v] = [(index + 1) % 3, (index + 2) % 3];
    /** @type {(a: number, b: number) => Vector} */
    const point = (a, b) =>
      add(add(add(at, normal, HALF[index]), axes[u], a * HALF[u]), axes[v], b * HALF[v]);
    const points = outline([point(-1, -1), point(1, -1), point(1, 1), point(-1, 1)], angle);
    const light = normal[2] > 0.6 ? "top" : project(normal, angle).x < 0 ? "lit" : "shaded";
    const face = svg("polygon", {
      points,
      class: `face ${light}${index === 0 ? " end anchor" : ""}`,
    });
    if (index === 0) return [face];
    const streaks = [
      [-0.85, 0.4, -0.4],
      [-0.3, 0.8, 0.35],
    ].map(([from, to, across]) => {
      const ends = [from, to].map((along) =>
        u === 0 ? point(along, across) : point(across, along),
      );
      return `M${outline(ends, angle)}`;
    });
    return [face, svg("path", { d: streaks.join(""), class: "grain" })];
  });
}

/**
 * A block's tone of wood, fixed by its place.
 * @param {{ level: number, slot: number }} block
 */
export const wood = ({ level, slot }) =>
  `wood tone-${(level * level + 2 * slot + level * slot) % 3}`;

/** @param {number} slot */
export const letterOf = (slot) => "ABC"[slot];

/**
 * The blocks of a tower.
 * @param {boolean[][]} levels
 */
export const blocksOf = (levels) =>
  levels.flatMap((slots, below) =>
    slots.flatMap((present, slot) => (present ? [{ level: below + 1, slot }] : [])),
  );

/**
 * The picture for a tower of some height, with the table.
 * @param {number} height
 * @param {number} angle
 * @param {number} spread From 0 to 1: how far to widen it for fallen blocks.
 */
export function scenery(height, angle, spread = 0) {
  const width = 320 + 620 * spread;
  const top = project([0, 0, Math.max(height + 3.3, 9) * HEIGHT], angle).y;
  const below = width * 0.16 + 10;
  // The right margin holds the name of the weakest joint.
  const viewBox = `${-width / 2} ${top} ${width + 57} ${below - top}`;
  const picture = svg("svg", { class: spread > 0 ? "tower fallen" : "tower", viewBox });
  picture.style.setProperty("--units", String(below - top));
  const radius = width / 2 - 6;
  picture.append(
    svg("ellipse", { rx: radius, ry: radius * Math.sin(PITCH), cy: 7, class: "table-edge" }),
    svg("ellipse", { rx: radius, ry: radius * Math.sin(PITCH), class: "table-top" }),
    svg(
      "text",
      { ...project([0, -2.2, 0], angle), class: "front", "aria-hidden": "true" },
      "front",
    ),
  );
  return picture;
}

/**
 * Each level's number, on its long side at the near corner. The camera looks down, so beside the
 * tower a number would line up with the ends of two levels.
 * @param {number} height
 * @param {number} angle
 */
export function levelNumbers(height, angle) {
  const near = Math.sign(angle);
  const numbers = Array.from({ length: height }, (_, below) => {
    const [x, y] = below % 2 === 0 ? [1.5 * near, -1.1] : [1.1 * near, -1.5];
    return svg("text", project([x, y, (below + 0.5) * HEIGHT], angle), String(below + 1));
  });
  return svg("g", { class: "level-numbers overlay", "aria-hidden": "true" }, numbers);
}
