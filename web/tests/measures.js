/** What the games' tests measure on the screen. */

import { expect } from "./board.js";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

/** A point of an element, at some share of its half width and half height from its middle. */
export async function pointOf(locator, across = 0, down = 0) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + (width * (1 + across)) / 2, y + (height * (1 + down)) / 2];
}

/** Eight points near the rim of a round mark. */
export const RIM = Array.from({ length: 8 }, (_, at) =>
  [Math.cos, Math.sin].map((along) => 0.8 * along((at * Math.PI) / 4)),
);

/** No text on the board or among its tools is set smaller than 11 pixels. */
export async function expectLegible(page) {
  const sizes = await page.locator(":is(#stage, #tools) text").evaluateAll((texts) =>
    texts
      .filter((text) => text.getBoundingClientRect().height > 0)
      .map((text) => {
        const { a, b } = text.getScreenCTM();
        return [parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b), text.textContent];
      }),
  );
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.filter(([size]) => size < 11)).toEqual([]);
}

/** Does something, and checks that an element has not moved on the screen. */
export async function expectStill(locator, action) {
  const before = await locator.boundingBox();
  await action();
  const after = await locator.boundingBox();
  // A scroll position is rounded to whole pixels.
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1.5);
}
