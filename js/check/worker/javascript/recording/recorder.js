// What a recorded run has done, as the events of `crates/recording/src/events.rs`.

/** @typedef {number | string} Key */
/** @typedef {{ number: number, held: any, name: string, home: [number, Key] | null }} Tracked */
/** A table's number, a key, the time, and whether it was only tested or used as an index. */
/** @typedef {[number, Key | Key[], number, boolean]} Read */

const MAX_ITEMS = 12;
const MAX_DEPTH = 6;
// The learner's code may replace them.
const { stringify } = JSON;
const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;

/** @param {any} value @returns {value is any[]} */
export const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** @param {any} value */
const isRecord = (value) =>
  typeof value === "object" && value !== null && [Object.prototype, null].includes(getPrototypeOf(value));

/** @param {unknown} value */
export const isTable = (value) => isList(value) || value instanceof Map || isRecord(value);

/** Without running a getter. @param {any} held @returns {[unknown, unknown][]} */
const entriesOf = (held) =>
  held instanceof Map ? [...held] : keys(held).map((key) => [key, getOwnPropertyDescriptor(held, key)?.value]);

/** As a console prints it, but short, and without running any code of the learner's. @param {any} value @returns {string} */
export function written(value, depth = 0) {
  if (typeof value === "string") return stringify(value);
  if (typeof value === "function") return "<function>";
  if (typeof value !== "object" || value === null) return String(value);
  const most = depth < 2 ? MAX_ITEMS : 0;
  const items = [];
  const isKeyed = !isList(value) && !(value instanceof Set);
  for (const item of isKeyed && !(value instanceof Map) ? entriesOf(value) : value) {
    if (items.length === most) {
      items.push("…");
      break;
    }
    const [key, inner] = isKeyed ? item : [];
    items.push(isKeyed ? `${written(key, 2)}: ${written(inner, depth + 1)}` : written(item, depth + 1));
  }
  return isList(value) ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
}

/** @param {unknown} value */
export const textOf = (value) => (typeof value === "string" ? `"${value}` : written(value));

export class Recorder {
  /** How many events there have been. */
  time = 0;
  /** The calls under way. @type {{ name: string, hasBegun: boolean }[]} */
  open = [];
  /** The latest `return`. @type {{ value: unknown, reads: Read[], line: number } | undefined} */
  given;
  variables = new Map();
  /** @type {Map<unknown, Tracked>} */
  #tracked = new Map();
  /** @type {object[]} */
  #unsent = [];
  #stepsLeft;
  #room;
  #send;
  #stop;

  /**
   * @param {import("./instrument.js").Site[]} sites @param {import("../../../types").RecordOrder} order
   * @param {(events: string) => void} send @param {() => never} stop Called past a limit.
   */
  constructor(sites, order, send, stop) {
    this.sites = sites;
    this.order = order;
    this.turns = sites.map(() => 0);
    this.#stepsLeft = order.steps;
    this.#room = order.room;
    this.#send = send;
    this.#stop = stop;
    this.add("sites", sites, 0);
  }

  /** @param {string} kind @param {unknown} event */
  add(kind, event, size = 1) {
    this.#room -= size;
    if (this.#room < 0) this.#stop();
    this.#unsent.push({ [kind]: event });
    // Code that gets stuck has its worker ended, and all that is unsent with it.
    if (this.#unsent.length > ++this.time >> 3) this.flush();
  }

  countStep() {
    if (--this.#stepsLeft < 0) this.#stop();
  }

  flush() {
    // Half of a surrogate pair is no text to Rust.
    const whole = (/** @type {string} */ json) => json.replace(/(?<!\\)((?:\\\\)*)\\ud[89a-f]\w\w/g, "$1\ufffd");
    if (this.#unsent.length > 0) this.#send(whole(stringify(this.#unsent)));
    this.#unsent = [];
  }

  /** @param {unknown} held */
  known(held) {
    return this.#tracked.get(held);
  }

  /** `undefined` for what is no table and no text. @param {unknown} held */
  track(held, name = "", depth = 0) {
    let tracked = this.#tracked.get(held);
    if (!tracked) {
      if (typeof held !== "string" && !isTable(held)) return undefined;
      tracked = { number: this.#tracked.size, held, name: "", home: null };
      this.#tracked.set(held, tracked);
      this.refresh(tracked, depth);
    }
    if (name && !tracked.name) this.rename(tracked, name);
    return tracked;
  }

  /** An object that is written out is more often a record than a table. @param {unknown} value */
  trackIfTable(value, depth = 0) {
    if (typeof value !== "object") return undefined;
    const isWanted = this.known(value) || (isRecord(value) ? keys(Object(value)).length === 0 : isTable(value));
    return isWanted && depth < MAX_DEPTH ? this.track(value, "", depth) : undefined;
  }

  /** @param {Tracked} tracked @param {string} name */
  rename(tracked, name) {
    if (name !== tracked.name) this.add("name", [tracked.number, name]);
    tracked.name = name;
  }

  /** Records all that it holds. @param {Tracked} tracked */
  refresh({ number, held }, depth = 0) {
    if (typeof held === "string")
      return this.add("letters", [number, held.replace(/[\ud800-\udfff]/g, "\ufffd")], 1 + held.length);
    if (isList(held) && held.length > this.#room) this.#stop();
    const entries = isList(held) ? undefined : entriesOf(held);
    const values = entries?.map(([, value]) => value) ?? held;
    const data = Array.from(values, (it, at) => (at in values ? this.datum(it, depth + 1) : null));
    this.add("contents", [number, entries?.map(([key]) => this.keyOf(key)) ?? null, data], 1 + data.length);
  }

  /** @param {unknown} key @returns {Key} */
  keyOf(key) {
    if (typeof key === "string" || Number.isSafeInteger(key)) return /** @type {Key} */ (key);
    // Two lists that look alike are two keys of a Map.
    const tracked = typeof key === "object" ? this.track(key) : undefined;
    return tracked ? `${written(key)} #${tracked.number}` : written(key);
  }

  /** @param {unknown} value */
  datum(value, depth = 0) {
    const tracked = this.trackIfTable(value, depth);
    if (tracked) return tracked.number;
    const text = textOf(value);
    this.#room -= text.length >> 4;
    return text;
  }

  /** With its number if it is a table, as a memo that is passed along is the same whatever it holds. @param {unknown} value */
  argument(value) {
    const number = typeof value === "object" ? this.track(value)?.number : undefined;
    // Even the first keys of an object take as long to list as all of them, and a memo has many.
    return [isRecord(value) ? "{…}" : textOf(value), number ?? null];
  }
}
