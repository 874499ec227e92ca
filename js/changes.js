// What a page has asked of its element, kept in order until the board can take it.

import { breathe } from "./breathe.js";
import { hasLargeBoard, readAhead } from "./reading.js";

/** @typedef {(board: import("./types").Board) => void} Change */

export class Changes {
  /** Attribute changes are applied together, so that a size and a start can be set in either order. */
  #attributes = /** @type {Record<string, string | null>} */ ({});
  /** @type {Change[]} */
  #queue = [];
  /** Changes whose board is still being read. @type {Map<Change, Promise<void>>} */
  #reading = new Map();
  #services;
  #onRead;

  /** @param {import("./types").Services} services @param {() => void} onRead */
  constructor(services, onRead) {
    this.#services = services;
    this.#onRead = onRead;
  }

  /** @param {string} name @param {string | null} value */
  setAttribute(name, value) {
    this.#attributes[name] = value;
  }

  /** @param {Change} change */
  add(change) {
    this.#gatherAttributes();
    this.#queue.push(change);
  }

  /** @param {object} given @param {boolean} replace Whether the settings that are not given go back to their defaults. */
  configure(given, replace) {
    let settings = given;
    /** @type {Change} */
    const change = (board) => board.configure(settings, replace);
    this.add(change);
    if (!hasLargeBoard(given)) return;
    const read = async () => {
      // Should that fail, the board reads it itself, and reports what is wrong.
      settings = await readAhead(given, this.#services).catch(() => given);
      await breathe();
      this.#reading.delete(change);
      this.#onRead();
    };
    this.#reading.set(change, read());
  }

  get isEmpty() {
    this.#gatherAttributes();
    return this.#queue.length === 0;
  }

  /** A promise that the first change is waiting for, if any. */
  get delay() {
    return this.isEmpty ? undefined : this.#reading.get(this.#queue[0]);
  }

  take() {
    return this.#queue.splice(0, 1)[0];
  }

  /** @param {Change} change */
  putBack(change) {
    this.#queue.unshift(change);
  }

  #gatherAttributes() {
    const attributes = this.#attributes;
    this.#attributes = {};
    if (Object.keys(attributes).length > 0) this.configure(attributes, false);
  }
}
