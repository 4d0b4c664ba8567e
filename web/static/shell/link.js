/** A game in the address's fragment: `#v=1&game=jenga&start=18&moves=6B-19B;7B-19A`. */

import { VERSION } from "./saved.js";

/** @import { Saved } from "./types.js" */

/**
 * Escapes a value, except for the separators that a fragment may hold as they are.
 * @param {string} text
 */
const encode = (text) => encodeURIComponent(text).replace(/%(2C|2F|3A|3B)/g, decodeURIComponent);

/** @param {Saved} saved */
export function toFragment({ game, start, moves, ply, seats }) {
  const fields = [`v=${VERSION}`, `game=${game}`, `start=${encode(start)}`];
  if (seats.some((seat) => seat !== "person")) fields.push(`seats=${seats.join(",")}`);
  if (ply < moves.length) fields.push(`ply=${ply}`);
  if (moves.length > 0) fields.push(`moves=${encode(moves.join(";"))}`);
  return `#${fields.join("&")}`;
}

/**
 * The engine judges the start and the moves.
 * @param {string} fragment
 * @returns {Saved}
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  /** @param {string} name */
  const required = (name) => {
    const value = fields.get(name);
    if (!value) throw new Error(`this link is incomplete: it has no “${name}”`);
    return value;
  };
  const version = required("v");
  if (version !== String(VERSION)) {
    throw new Error(
      `this link has format version ${version.slice(0, 20)}, and this Kibitzer reads only version ${VERSION}`,
    );
  }
  const moves = fields.get("moves")?.split(";").filter(Boolean) ?? [];
  const ply = fields.get("ply") ?? String(moves.length);
  if (!/^\d{1,9}$/.test(ply)) throw new Error("this link's “ply” is not a number of moves");
  return {
    version: VERSION,
    game: required("game"),
    start: required("start"),
    moves,
    ply: Number(ply),
    seats: fields.get("seats")?.split(",") ?? [],
  };
}
