/** The centre of gravity over the support at a joint, seen from above and marked on the tower. */

import { classes, html, svg } from "../shell/dom.js";
import { HEIGHT, outline, project } from "./solid.js";

/** @import { Joint } from "./types.js" */

const UNIT = 40;

/** The usual sign for a centre of gravity: a quartered circle. */
function gravitySign(/** @type {{ x: number, y: number }} */ { x, y }) {
  return svg(
    "g",
    { class: "gravity", transform: `translate(${x} ${y})` },
    svg("circle", { r: 8 }),
    svg("path", { d: "M0 0V-8A8 8 0 0 1 8 0H-8A8 8 0 0 0 0 8z" }),
  );
}

/**
 * @param {Joint} joint
 * @param {boolean[]} slots Which blocks lie under the joint.
 * @param {string} title
 */
export function planView({ level, centre, support, holds, text }, slots, title) {
  /** @type {(x: number[], y: number[], kind: string) => SVGElement} */
  const box = ([left, right], [front, back], kind) =>
    svg("rect", {
      x: left * UNIT,
      y: (3 - back) * UNIT,
      width: (right - left) * UNIT,
      height: (back - front) * UNIT,
      rx: 2,
      class: kind,
    });
  const under = slots.map((present, slot) => {
    const across = [slot + 0.03, slot + 0.97];
    const kind = present ? "present" : "absent";
    return level % 2 === 1 ? box(across, [0, 3], kind) : box([0, 3], across, kind);
  });
  const picture = svg(
    "svg",
    { viewBox: "-8 -8 136 136", "aria-hidden": "true" },
    under,
    support && box(support.x, support.y, "support"),
    gravitySign({ x: centre[0] * UNIT, y: (3 - centre[1]) * UNIT }),
  );
  const plan = html("div", { "aria-hidden": "true" }, picture, html("small", {}, "front"));
  const caption = html("figcaption", {}, html("b", {}, title), html("span", {}, text));
  return html("figure", { class: classes("balance", !holds && "fails") }, plan, caption);
}

/**
 * Points at the joint on the tower.
 * @param {Joint} joint
 * @param {number} angle
 * @param {boolean} xray Whether the support and the centre of gravity show through the wood.
 */
export function jointMarker({ level, centre, support, holds }, angle, xray) {
  const z = level * HEIGHT;
  /** @type {(x: number, y: number) => import("./solid.js").Vector} */
  const point = (x, y) => [x - 1.5, y - 1.5, z];
  const { x, y } = support ?? { x: [0, 0], y: [0, 0] };
  const corners = support && [
    point(x[0], y[0]),
    point(x[1], y[0]),
    point(x[1], y[1]),
    point(x[0], y[1]),
  ];
  const height = project([0, 0, z], angle).y;
  return svg(
    "g",
    { class: classes("joint overlay", !holds && "fails"), "aria-hidden": "true" },
    xray && corners && svg("polygon", { points: outline(corners, angle), class: "support" }),
    xray && gravitySign(project(point(...centre), angle)),
    svg("path", { d: `M134 ${height}l13-7v14z`, class: "pointer" }),
    svg("text", { x: 183, y: height }, holds ? "weakest" : "fails"),
  );
}
