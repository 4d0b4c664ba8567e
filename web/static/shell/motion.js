/** All motion goes through here, so that the reduced-motion setting stops all of it. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Plays keyframes that end at the element's own look. Settles when they end.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @param {KeyframeAnimationOptions} [options]
 */
export async function animate(element, frames, duration, options) {
  if (reduced.matches) return;
  element.animate(frames, { duration, easing: "ease-in-out", fill: "backwards", ...options });
  // Not `finished`, which may never come for an element that is redrawn meanwhile.
  await pause(duration + (options?.delay ?? 0));
}

/**
 * Calls `frame` with a progress that rises to 1, until it returns false.
 * @param {number} duration
 * @param {(progress: number) => boolean} frame
 */
export async function tween(duration, frame) {
  const start = performance.now();
  let progress = reduced.matches || document.hidden ? 1 : 0;
  while (frame(progress) && progress < 1) {
    await new Promise(requestAnimationFrame);
    progress = Math.min(1, (performance.now() - start) / duration);
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** A keyframe that is offset from the element's place.
 * @param {number} x
 * @param {number} y
 */
export const offset = (x, y) => ({ transform: `translate(${x}px, ${y}px)` });
