// Settings as properties of the element, which is how React and Vue pass an array or a false.

import { copySettings } from "./copy.js";
import { isLong } from "./huge/reading.js";

/** @param {unknown} value */
const isPlain = (value) => ["string", "number", "boolean", "bigint"].includes(typeof value);

/** @param {unknown} a @param {unknown} b @returns {boolean} */
const isAlike = (a, b) =>
  Array.isArray(a) && Array.isArray(b) ? a.length === b.length && a.every((it, at) => isAlike(it, b[at])) : a === b;

export class Properties {
  /** What no attribute can hold: each as it was given, and a copy. @type {Map<string, { given: unknown, copy: unknown }>} */
  #held = new Map();
  #element;
  #change;

  /** @param {HTMLElement} element @param {(name: string, value: unknown) => void} change */
  constructor(element, change) {
    this.#element = element;
    this.#change = change;
  }

  /** @param {string} name */
  get(name) {
    return this.#held.get(name)?.given ?? this.#element.getAttribute(name) ?? undefined;
  }

  /** Short text and numbers go by way of the attribute, which Vue removes to unset them. @param {string} name @param {unknown} value */
  set(name, value) {
    const [held, long] = [this.#held.get(name), isLong(name, value)];
    // A framework makes an array anew at each render, and that must not undo the user's edits.
    if (held && !long && value !== held.given && isAlike(value, held.copy)) return;
    const isExact = typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER;
    if (isPlain(value) && isExact && !long) return this.#element.setAttribute(name, String(value));
    this.#element.removeAttribute(name);
    const copy = copySettings({ [name]: value })[name] ?? null;
    if (copy === null) this.#held.delete(name);
    else this.#held.set(name, { given: value, copy });
    this.#change(name, copy);
  }

  /** An attribute has taken its place. @param {string} name */
  forget(name) {
    this.#held.delete(name);
  }

  /** All that the page has set, as attributes or properties. @param {string[]} names */
  all(names) {
    return Object.fromEntries(names.map((name) => [name, this.#held.get(name)?.copy ?? this.get(name)]));
  }
}
