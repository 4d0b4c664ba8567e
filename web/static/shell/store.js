/** Remembers preferences and the tab's work. A browser that refuses storage only forgets. */

/** @param {() => Storage} storage */
function shelf(storage) {
  return {
    /**
     * @template T
     * @param {string} name
     * @param {T} fallback
     * @returns {T}
     */
    get(name, fallback) {
      try {
        return JSON.parse(storage().getItem(`kibitzer.1.${name}`) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /**
     * @param {string} name
     * @param {unknown} value
     */
    set(name, value) {
      try {
        storage().setItem(`kibitzer.1.${name}`, JSON.stringify(value));
      } catch {
        // Full or forbidden. The address still holds the game.
      }
    },
  };
}

export const preferences = shelf(() => localStorage);
export const thisTab = shelf(() => sessionStorage);
