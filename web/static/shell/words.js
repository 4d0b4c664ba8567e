/** Turns the library's messages, which are written for a terminal, into the page's prose. */

/** @param {string} text */
export const prose = (text) => text.replace(/`([^`]*)`/g, "“$1”");

/**
 * An error or a warning as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  const text = prose(error instanceof Error ? error.message : String(error));
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}

/**
 * A fault or a doubt in a pasted text, after its place.
 * @param {{ line?: number, column?: number }} place
 * @param {unknown} cause
 */
export const placed = ({ line, column = 1 }, cause) =>
  (line ? `Line ${line}, column ${column}: ` : "") + sentence(cause);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
