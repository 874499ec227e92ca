// What a page has asked of its element, kept in order until the board can take it.

import { BOARD_PARTS, DISPLAY_SETTINGS, LONG_TEXT } from "knightly:glue";
import { nextTask } from "../shared/next-task.js";
import { readInWorker } from "./huge/in-worker.js";
import { hasLongSetting, readLong } from "./huge/reading.js";

/** @typedef {import("./types").Board} Board */
/** @typedef {Record<string, unknown>} Given */
/**
 * @typedef {object} Change
 * @property {(board: Board) => void} apply
 * @property {Given} [given] Its settings.
 * @property {string} [link] In place of those.
 * @property {boolean} [replace] Whether the settings that it does not give go back to their defaults.
 * @property {Promise<void>} [reading] Only until it has been read.
 * @property {AbortController} [stop] Ends the reading.
 */

/** @param {Given} settings @param {(name: string, value: unknown) => boolean} wanted */
const only = (settings, wanted) => Object.fromEntries(Object.entries(settings).filter((entry) => wanted(...entry)));

/** @param {Given} settings */
const displaySettingsOf = (settings) => only(settings, (name) => DISPLAY_SETTINGS.includes(name));

/** A later change replaces all settings, so a long one stops being read. Only its looks still apply. @param {Change} change */
function superseded(change) {
  if (!change.stop) return [change];
  change.stop.abort();
  const given = displaySettingsOf(change.given ?? {});
  return Object.keys(given).length > 0
    ? [{ given, apply: (/** @type {Board} */ board) => board.configure(given, false) }]
    : [];
}

export class Changes {
  /** Changes of attributes and properties are applied together, so that a size and a start can be set in either order. */
  #attributes = /** @type {Given} */ ({});
  /** @type {Change[]} */
  #queue = [];
  #services;
  #onRead;

  /** @param {import("./types").Services} services @param {() => void} onRead */
  constructor(services, onRead) {
    this.#services = services;
    this.#onRead = onRead;
  }

  /** @param {string} name @param {unknown} value */
  setAttribute(name, value) {
    this.#attributes[name] = value;
  }

  get hasAttributes() {
    return Object.keys(this.#attributes).length > 0;
  }

  /** Queues the attributes that have changed so far, as one change. */
  gatherAttributes() {
    if (!this.hasAttributes) return;
    const attributes = this.#attributes;
    this.#attributes = {};
    this.configure(attributes, false);
  }

  /** @param {Change} change */
  add(change) {
    this.gatherAttributes();
    if (change.replace) this.#queue = this.#queue.flatMap(superseded);
    this.#queue.push(change);
    return change;
  }

  /** @param {Given} given @param {boolean} replace */
  configure(given, replace) {
    /** @param {Given} settings @returns {Change["apply"]} */
    const applying = (settings) => (board) => board.configure(settings, replace);
    const change = this.add({ given, replace, apply: applying(given) });
    if (hasLongSetting(given)) this.#read(change, (signal) => readLong(given, this.#services, signal).then(applying));
  }

  /** @param {string} link @param {boolean} wholePage */
  openLink(link, wholePage) {
    /** @param {unknown} linked @returns {Change["apply"]} */
    const applying = (linked) => (board) => board.openLink(linked, wholePage);
    const change = this.add({ link, replace: true, apply: applying(link) });
    if (link.length <= LONG_TEXT) return;
    this.#read(change, (signal) => readInWorker(this.#services.jobs, "readLink", [link], { signal }).then(applying));
  }

  get isEmpty() {
    return this.#queue.length === 0;
  }

  /** A promise that the first change is waiting for, if any. */
  get delay() {
    return this.#queue[0]?.reading;
  }

  /** The link that is waiting to be opened, unless another change follows it. */
  get link() {
    return this.#queue.at(-1)?.link?.replace(/^#/, "");
  }

  /**
   * These settings with the waiting changes over them, unread. The getter needs this before the wasm has loaded, so
   * the build supplies the names of what a change keeps and what it displaces.
   * @param {Given} settings
   */
  over(settings) {
    /** @type {Partial<Change>[]} */
    const waiting = [...this.#queue, { given: this.#attributes }];
    let pending = settings;
    for (const { given, link, replace } of waiting) {
      const named = link ? Object.fromEntries(new URLSearchParams(link.slice(link.indexOf("#") + 1))) : given;
      const displaced = named?.board || named?.weights ? BOARD_PARTS : [];
      pending = {
        ...(replace ? displaySettingsOf(pending) : only(pending, (name) => !displaced.includes(name))),
        ...named,
      };
    }
    return only(pending, (_, value) => value !== null && value !== undefined);
  }

  take() {
    return this.#queue.splice(0, 1)[0];
  }

  /** @param {Change} change */
  putBack(change) {
    this.#queue.unshift(change);
  }

  /** @param {Change} change @param {(signal: AbortSignal) => Promise<Change["apply"]>} read */
  #read(change, read) {
    change.stop = new AbortController();
    const { signal } = change.stop;
    const finish = async () => {
      // Should that fail, the board reads it itself, and reports what is wrong.
      const apply = await read(signal).catch(() => change.apply);
      await nextTask();
      Object.assign(change, { apply, reading: undefined });
      this.#onRead();
    };
    change.reading = finish();
  }
}
