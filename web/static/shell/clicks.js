/**
 * A double click counts once. Its first click may play a move or close a dialog, and the second
 * would then land on whatever took that place.
 */

/** Where clicking twice is how a thing is done twice. */
const REPEATING =
  "[data-repeats], #tools, [data-job=edit] :is(#stage, #working), label, input, textarea";
/** Not every phone counts taps. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [250, 8];

export function ignoreSecondClicks() {
  let touched = false;
  let last = { time: -Infinity, x: 0, y: 0, repeats: false };
  addEventListener("pointerdown", (event) => (touched = event.pointerType === "touch"), true);

  /** @param {MouseEvent} event */
  function judge(event) {
    const { detail, timeStamp: time, clientX: x, clientY: y, target } = event;
    // A detail of 0 is the keyboard's, or a script's.
    if (detail === 0 || !(target instanceof Element)) return;
    const near = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    const second = detail > 1 || (touched && near && time - last.time < DOUBLE_TAP_MS);
    const repeats = target.closest(REPEATING) !== null;
    if (second && !(repeats && last.repeats)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { time, x, y, repeats };
  }
  addEventListener("click", judge, true);
}
