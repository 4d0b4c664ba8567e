/** Writes a game as a link's fragment: `#v=1&game=jenga&start=18`. Only the engine reads one. */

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
