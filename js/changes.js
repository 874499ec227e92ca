// What a page has asked of its element, kept in order until the board can take it.

import { LONG_TEXT } from "knightly:glue";
import { breathe } from "./breathe.js";
import { hasLongSetting, readAhead } from "./reading.js";

/** @typedef {import("./types").Board} Board */
/** @typedef {(board: Board) => void} Change */

export class Changes {
  /** Attribute changes are applied together, so that a size and a start can be set in either order. */
  #attributes = /** @type {Record<string, string | null>} */ ({});
  /** @type {Change[]} */
  #queue = [];
  /** Changes that are still being read. @type {Map<Change, Promise<void>>} */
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

  /** Queues the attributes that have changed so far, as one change. */
  gatherAttributes() {
    const attributes = this.#attributes;
    this.#attributes = {};
    if (Object.keys(attributes).length > 0) this.configure(attributes, false);
  }

  /** @param {Change} change */
  add(change) {
    this.gatherAttributes();
    this.#queue.push(change);
  }

  /** @param {object} given @param {boolean} replace Whether the settings that are not given go back to their defaults. */
  configure(given, replace) {
    const reading = hasLongSetting(given) ? readAhead(given, this.#services) : undefined;
    this.#addOnceRead(given, reading, (board, settings) => board.configure(settings, replace));
  }

  /** @param {string} hash @param {boolean} keepLooks */
  openLink(hash, keepLooks) {
    const reading = hash.length > LONG_TEXT ? this.#services.jobs.errand("readLink", [hash]) : undefined;
    this.#addOnceRead(hash, reading, (board, link) => board.openLink(link, keepLooks));
  }

  get isEmpty() {
    return this.#queue.length === 0;
  }

  /** A promise that the first change is waiting for, if any. */
  get delay() {
    return this.#reading.get(this.#queue[0]);
  }

  take() {
    return this.#queue.splice(0, 1)[0];
  }

  /** @param {Change} change */
  putBack(change) {
    this.#queue.unshift(change);
  }

  /** @param {unknown} given @param {Promise<unknown> | undefined} reading @param {(board: Board, read: unknown) => void} apply */
  #addOnceRead(given, reading, apply) {
    let read = given;
    /** @type {Change} */
    const change = (board) => apply(board, read);
    this.add(change);
    if (!reading) return;
    const finish = async () => {
      // Should that fail, the board reads it itself, and reports what is wrong.
      read = await reading.catch(() => given);
      await breathe();
      this.#reading.delete(change);
      this.#onRead();
    };
    this.#reading.set(change, finish());
  }
}
