/** How blocks move: one carried to the top, or many falling. This is for the eye, not physics. */

import { add, HEIGHT, outward, tip } from "./solid.js";

/** @import { Pose, Vector } from "./solid.js" */
/** @import { Joint } from "./types.js" */

/** @type {(from: Vector, to: Vector, share: number) => Vector} */
const between = (from, to, share) => add(from, add(to, from, -1), share);

/**
 * The pose at some point of a journey through several.
 * @param {Pose[]} stops
 * @param {number} progress
 * @returns {Pose}
 */
export function along(stops, progress) {
  const travelled = progress * progress * (3 - 2 * progress) * (stops.length - 1);
  const leg = Math.min(Math.floor(travelled), stops.length - 2);
  const [from, to, share] = [stops[leg], stops[leg + 1], travelled - leg];
  return { at: between(from.at, to.at, share), yaw: from.yaw + (to.yaw - from.yaw) * share };
}

/**
 * A block slid clear of the tower.
 * @param {Pose} pose
 * @param {number} angle
 * @returns {Pose}
 */
export const drawnOut = (pose, angle) => ({ ...pose, at: add(pose.at, outward(pose, angle), 3.1) });

/** @type {(pose: Pose, z: number) => Pose} */
export const atHeight = (pose, z) => ({ ...pose, at: [pose.at[0], pose.at[1], z] });

/**
 * Scatters numbers in [0, 1), the same on every visit.
 * @param {number} seed
 */
const noise = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** @param {Pose} pose Three points that cover the block, seen from above. */
const footprint = ({ at: [x, y], yaw }) =>
  [-1, 0, 1].map((step) => [x + step * Math.cos(yaw), y + step * Math.sin(yaw)]);

/**
 * Drops a block onto others. The cost is high if it ends high, or with its middle on thin air.
 * @param {Pose} pose
 * @param {Pose[]} others
 */
function settle(pose, others) {
  const points = footprint(pose);
  /** @type {(other: Pose, point: number[], within: number) => boolean} */
  const covers = (other, [x, y], within) =>
    footprint(other).some(([u, v]) => Math.hypot(x - u, y - v) < within);
  const under = others.filter((other) => points.some((point) => covers(other, point, 1.15)));
  const floor = Math.max(-HEIGHT / 2, ...under.map(({ at }) => at[2]));
  const borne =
    floor < 0 || under.some((other) => other.at[2] === floor && covers(other, points[1], 0.6));
  return { pose: atHeight(pose, floor + HEIGHT), cost: floor + (borne ? 0 : 2.5 * HEIGHT) };
}

/**
 * Where falling blocks come to rest: around the stump, and on each other where they must.
 * @param {number} count
 * @param {number} heading
 */
function heap(count, heading) {
  /** @type {Pose[]} */
  const rested = [];
  for (let block = 0; block < count; block += 1) {
    const tries = Array.from({ length: 60 }, (_, attempt) => {
      const [a, b, c] = [1, 2, 3].map((each) => noise(block * 997 + attempt * 7 + each));
      const bearing = heading + (a - 0.5) * Math.min(5.4, 2 + count / 9);
      const distance = 3.5 + b * 2.7;
      return settle(
        { at: [distance * Math.cos(bearing), distance * Math.sin(bearing), 0], yaw: c * Math.PI },
        rested,
      );
    });
    rested.push(tries.reduce((best, each) => (each.cost < best.cost ? each : best)).pose);
  }
  return rested;
}

/**
 * The fall of the blocks above a joint: they tip as one over its edge, then tumble apart.
 * @param {Pose[]} poses From the bottom up.
 * @param {Joint} joint
 * @returns {(progress: number) => Pose[]}
 */
export function fall(poses, { level, centre, support }) {
  const edge = [support?.x, support?.y].map((span, axis) =>
    span ? Math.min(span[1], Math.max(span[0], centre[axis])) : centre[axis],
  );
  const heading = Math.atan2(centre[1] - edge[1], centre[0] - edge[0]);
  /** @type {Vector} */
  const pivot = [edge[0] - 1.5, edge[1] - 1.5, level * HEIGHT];
  /** @type {(angle: number) => Vector} */
  const leaning = (angle) => [angle * Math.cos(heading), angle * Math.sin(heading), 0];
  const [tipping, tilt] = [0.42, Math.min(0.4, 9 / poses.length)];
  const rests = heap(poses.length, heading);

  return (progress) =>
    poses.map((pose, block) => {
      const lean = leaning(tilt * Math.min(1, progress / tipping) ** 2);
      const tipped = add(pivot, tip(add(pose.at, pivot, -1), lean));
      if (progress <= tipping) return { ...pose, at: tipped, lean };
      // Higher blocks have farther to go, and land later.
      const share = Math.min(
        1,
        (progress - tipping) / (1 - tipping) / (0.6 + (0.4 * block) / poses.length),
      );
      const rest = rests[block];
      const [x, y] = between(tipped, rest.at, Math.sin((share * Math.PI) / 2));
      return {
        at: [x, y, between(tipped, rest.at, share * share)[2]],
        yaw: pose.yaw + (rest.yaw - pose.yaw) * share,
        lean: leaning(tilt * (1 - share) + Math.sin(share * Math.PI) * 1.4 * noise(block + 1)),
      };
    });
}
