/** Keeps values in the browser's storage, or failing that for as long as the page is open. */

const PREFIX = "kibitzer.1.";

class Shelf {
  #storage;
  /**
   * What the storage refused, as it is full or forbidden.
   * @type {Map<string, string>}
   */
  #refused = new Map();

  /** @param {() => Storage} storage Even naming it may throw. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} name Whether its value will outlive the page. */
  lasts(name) {
    const isStored = attempt(() => Object.hasOwn(this.#storage(), PREFIX + name));
    return isStored === true && !this.#refused.has(name);
  }

  /**
   * @template T
   * @param {string} name
   * @param {T} fallback
   * @returns {T}
   */
  get(name, fallback) {
    const read = () => this.#refused.get(name) ?? this.#storage().getItem(PREFIX + name);
    return attempt(() => JSON.parse(read() ?? "null")) ?? fallback;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    const text = JSON.stringify(value);
    try {
      this.#storage().setItem(PREFIX + name, text);
      this.#refused.delete(name);
    } catch {
      this.#refused.set(name, text);
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#refused.delete(name);
    attempt(() => this.#storage().removeItem(PREFIX + name));
  }

  names() {
    const keys = attempt(() => Object.keys(this.#storage())) ?? [];
    const ours = keys.filter((key) => key.startsWith(PREFIX));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...this.#refused.keys()])];
  }
}

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const preferences = new Shelf(() => localStorage);
export const archive = new Shelf(() => localStorage);
export const thisTab = new Shelf(() => sessionStorage);
