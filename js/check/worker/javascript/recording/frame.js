// What instrumented code calls. A frame is one call of one function, and follows where its values came from.

import { isList, textOf, written } from "./recorder.js";

/** @typedef {import("./recorder.js").Read} Read */
/** @typedef {import("./recorder.js").Tracked} Tracked */
/** @typedef {() => unknown[]} Names Gives the values of a site's names. */
/** @typedef {{ frame: Frame, site: number, tracked: Tracked, mark: number, reached: number, names?: Names }} Access */

/** A frame's reads, before they are cut to the latest. */
const MAX_COLLECTED = 100_000;

/** Stands in for a table while one cell or method is used, so that the language's own order of evaluation holds. */
const ACCESS = /** @type {ProxyHandler<Access>} */ ({
  get: (access, key) => access.frame.get(access, key),
  set: (access, key, value) => access.frame.set(access, key, value),
  deleteProperty({ frame: { recorder }, tracked }, key) {
    const isDone = Reflect.deleteProperty(tracked.held, key);
    if (isDone) recorder.add("put", [tracked.number, String(key), null]);
    return isDone;
  },
});

export class Frame {
  /** Of the assignments under way, each from its mark on. @type {Read[]} */
  #reads = [];
  /** Of each part of a list that is unpacked, and of each `if` round the statement. @type {Read[][]} */
  #parts = [];
  /** @type {Read[][]} */
  #guards = [];
  /** Each name's value with the reads that went into it. @type {Map<string, [unknown, Read[]]> | undefined} */
  #origins;
  /** A name, its value, and the cell that it was stored in. @type {[string, unknown, Read[]] | undefined} */
  #stored;
  #depth;

  /** @param {import("./recorder.js").Recorder} recorder */
  constructor(recorder) {
    this.recorder = recorder;
    this.#depth = recorder.open.length;
  }

  /** @param {number} site @param {unknown[]} values */
  enter(site, ...values) {
    const { recorder } = this;
    const [{ aliases, axes }, call] = [recorder.sites[site], recorder.open.at(-1)];
    if (call && aliases?.includes(call.name)) call.hasBegun = true;
    for (const [at, value] of values.entries()) if (isList(value)) recorder.track(value, axes[at]);
    return new Frame(recorder);
  }

  mark() {
    return this.#reads.length;
  }

  /** @param {number} mark */
  #cut(mark) {
    const [reads, most] = [this.#reads.splice(mark), this.recorder.order.reads];
    return reads.length < most ? reads : [...new Set(reads)].slice(-most);
  }

  /** @param {Read[]} reads */
  #collect(reads) {
    if (this.#reads.length < MAX_COLLECTED) for (const read of reads) this.#reads.push(read);
  }

  /** @param {Tracked} tracked @param {import("./recorder.js").Key} key @param {string} use */
  #note({ number }, key, use) {
    if (use !== "row" && use !== "none") this.#collect([[number, key, this.recorder.time, use === "test"]]);
  }

  /** @param {number} loop */
  turn(loop) {
    this.recorder.turns[loop]++;
  }

  /** @param {number} depth @param {number} mark @param {unknown} test */
  guard(depth, mark, test) {
    this.#guards[depth] = this.#cut(mark);
    return test;
  }

  /** @param {number} nth @param {number} mark @param {unknown} value */
  part(nth, mark, value) {
    this.#parts[nth] = this.#cut(mark);
    return value;
  }

  /** @param {number} site @param {unknown} held @param {Names} [names] */
  cell(site, held, names) {
    const { recorder } = this;
    const tracked = recorder.track(held, recorder.sites[site].name);
    if (!tracked) return held;
    return new Proxy({ frame: this, site, tracked, mark: this.mark(), reached: recorder.time, names }, ACCESS);
  }

  /** @param {Access} access @param {string | symbol} key */
  get(access, key) {
    const { held } = access.tracked;
    const value = held[key];
    if (this.recorder.sites[access.site].isMethod)
      return typeof value === "function" ? this.#method(access, String(key)) : value;
    if (typeof key === "string") this.#read(access, key, value);
    return value;
  }

  /** @param {Access} access @param {import("./recorder.js").Key} key @param {unknown} value */
  #read({ site, tracked }, key, value) {
    const { recorder } = this;
    const { use } = recorder.sites[site];
    const row = use === "row" ? recorder.track(value) : recorder.trackIfTable(value);
    // One list may be several rows, and is the one by which it was last reached.
    if (row && typeof value !== "string" && (row.home?.[0] !== tracked.number || row.home[1] !== key)) {
      row.home = [tracked.number, key];
      recorder.add("home", [row.number, ...row.home]);
    }
    this.#note(tracked, key, use);
  }

  /** @param {Access} access @param {string | symbol} key @param {unknown} value */
  set(access, key, value) {
    const { held } = access.tracked;
    if (typeof held === "string" || !Reflect.set(held, key, value)) return false;
    if (key === "length" && isList(held)) this.recorder.refresh(access.tracked);
    // A typed array may wrap the value round, and ignores a write past its end.
    else if (typeof key === "string" && key in held) {
      this.#write(access, key, ArrayBuffer.isView(held) ? Reflect.get(held, key) : value);
    }
    return true;
  }

  /** @param {Access} access @param {string} name */
  #method(access, name) {
    const { recorder } = this;
    const { site, tracked, mark } = access;
    const { held } = tracked;
    return (/** @type {any[]} */ ...given) => {
      const { length } = held;
      const value = held[name](...given);
      const index = (/** @type {number} */ at) => (at < 0 ? at + length : at);
      if (held instanceof Map && name === "set") this.#write(access, recorder.keyOf(given[0]), given[1]);
      else if (held instanceof Map && name === "get") this.#read(access, recorder.keyOf(given[0]), value);
      else if (held instanceof Map && name === "delete")
        recorder.add("put", [tracked.number, recorder.keyOf(given[0]), null]);
      else if (name === "at" || name === "charAt") this.#read(access, recorder.keyOf(index(given[0])), value);
      else if (name === "slice" || name === "substring") {
        const from = Math.max(0, index(given[0] ?? 0));
        this.#noteRange(tracked, from, from + value.length, recorder.sites[site].use);
      } else if (name === "push" && isList(held)) {
        const reads = this.#cut(mark);
        for (const [nth, item] of given.entries())
          this.#write({ ...access, mark: this.mark() }, length + nth, item, reads);
      } else if (name === "pop" && length > 0) {
        this.#note(tracked, length - 1, recorder.sites[site].use);
        recorder.add("put", [tracked.number, length - 1, null]);
      } else recorder.refresh(tracked);
      return value;
    };
  }

  /** @param {Tracked} tracked @param {number} from @param {number} to @param {string} use */
  #noteRange(tracked, from, to, use) {
    for (let at = Math.max(from, to - this.recorder.order.reads); at < to; at++) this.#note(tracked, at, use);
  }

  /** It is spread into `Math.max` or the like, which reads every cell. @param {unknown} held */
  whole(held) {
    const tracked = this.recorder.known(held);
    if (tracked && isList(held)) this.#noteRange(tracked, 0, held.length, "value");
    return held;
  }

  /**
   * Gives the read of the cell that it has written.
   * @param {Access} access @param {Read[1]} key @param {unknown} value @param {Read[]} [given]
   */
  #write({ site, tracked, mark, reached, names }, key, value, given) {
    const { recorder } = this;
    const { part, guards, loop, isUsed, isPostfix, source } = recorder.sites[site];
    recorder.countStep();
    const own = given ?? (part === null ? [] : this.#parts[part]);
    const reads = [...this.#guards.slice(0, guards).flat(), ...own, ...this.#cut(mark)];
    const turn = loop === null ? 0 : recorder.turns[loop];
    const event = [site, tracked.number, key, recorder.datum(value), reads, valuesOf(names), turn, reached];
    recorder.add("write", event, 1 + reads.length);
    /** @type {Read[]} */
    const cell = [[tracked.number, key, recorder.time, false]];
    if (isUsed) this.#collect(isPostfix ? reads.slice(-1) : cell);
    if (source) this.#stored = [source, value, cell];
    return cell;
  }

  /** @param {string} name @param {boolean} isTested @param {unknown} value */
  name(name, isTested, value) {
    const [known, reads] = this.#origins?.get(name) ?? [];
    // A loop or another function may have changed it since.
    if (reads && Object.is(known, value)) {
      this.#collect(isTested ? reads.map(([table, key, time]) => [table, key, time, true]) : reads);
    }
    return value;
  }

  /**
   * A loop over entries has given a name this cell's value.
   * @param {string} name @param {unknown} value @param {number} site @param {unknown} held @param {unknown} key
   */
  item(name, value, site, held, key) {
    const { recorder } = this;
    const tracked =
      isList(held) && !recorder.sites[site].isMethod ? undefined : recorder.track(held, recorder.sites[site].name);
    this.#origins ??= new Map();
    if (tracked) this.#origins.set(name, [value, [[tracked.number, recorder.keyOf(key), recorder.time, false]]]);
  }

  /** @param {number} site @param {number} mark @param {unknown} value @param {Names} [names] */
  bind(site, mark, value, names) {
    const { recorder } = this;
    const { name, part, isCarried, loop, isUsed } = recorder.sites[site];
    let reads = part === null ? this.#cut(mark) : this.#parts[part];
    const table = recorder.trackIfTable(value);
    if (table) recorder.rename(table, name);
    else if (recorder.order.followsNames && isCarried) {
      const tracked = /** @type {Tracked} */ (recorder.track(recorder.variables, "names"));
      const access = { frame: this, site, tracked, mark: this.mark(), reached: recorder.time, names };
      reads = this.#write(access, [name, loop === null ? 0 : recorder.turns[loop]], value, reads);
    }
    this.#origins ??= new Map();
    this.#origins.set(name, [value, reads]);
    if (isUsed) this.#collect(reads);
    return value;
  }

  /** @param {(number | null)[]} sites Those of the names among the targets. @param {unknown[]} values @param {Names} names */
  unpack(sites, values, names) {
    for (const [nth, site] of sites.entries()) if (site !== null) this.bind(site, 0, values[nth], names);
    return values;
  }

  /**
   * A function that has put its result in a memo gives that cell, and not all that went into it.
   * @param {number} line @param {number} guards @param {string} name @param {number} mark @param {unknown} value
   */
  give(line, guards, name, mark, value) {
    const [stored, known, cell] = this.#stored ?? [];
    const reads = [...this.#guards.slice(0, guards).flat(), ...this.#cut(mark)];
    this.recorder.given = { value, line, reads: cell && stored === name && Object.is(known, value) ? cell : reads };
    return value;
  }

  /** @param {unknown} value */
  #givenAs(value) {
    const { given } = this.recorder;
    return given && Object.is(given.value, value) ? given : undefined;
  }

  /** @param {unknown} value */
  took(value) {
    this.#collect(this.#givenAs(value)?.reads ?? []);
    this.recorder.given = undefined;
    return value;
  }

  /** @param {number} site @param {unknown[]} values */
  called(site, ...values) {
    const { recorder } = this;
    recorder.countStep();
    recorder.add("call", [site, values.map((it) => recorder.argument(it))], 1 + values.length);
    recorder.open.push({ name: recorder.sites[site].name, hasBegun: false });
    recorder.given = undefined;
    return values;
  }

  /** @param {unknown} value */
  returned(value) {
    const { line = null, reads = [] } = this.#givenAs(value) ?? {};
    this.recorder.add(
      "return",
      [textOf(value), line, this.recorder.open.pop()?.hasBegun ?? true, reads],
      1 + reads.length,
    );
    return value;
  }

  caught() {
    for (const _ of this.recorder.open.splice(this.#depth)) this.recorder.add("throw", null);
  }

  /** @param {number} mark @param {unknown} value */
  result(mark, value) {
    if (!(value instanceof Promise))
      this.recorder.add("result", [this.recorder.datum(value), this.#cut(mark), this.recorder.turns]);
    return value;
  }
}

/** @param {Names} [names] */
function valuesOf(names) {
  try {
    return (names?.() ?? []).map((it) => (Object(it) === it ? "" : written(it)));
  } catch {
    // One of them has not been declared yet.
    return [];
  }
}
