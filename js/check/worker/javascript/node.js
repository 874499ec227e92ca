// As much of Node as a judge's program uses: standard input, the console, and `require` for both.

/** Of a flood, only so much of each end is kept. */
const KEPT = 2000;
const FLOOD = 100_000;
/** A longer array would end the worker, where an error only ends the board. */
const MAX_ARRAY = 50_000_000;

export class Exit extends Error {}
export class MissingModule extends Error {}

/** As the console would show it. @param {unknown} value @returns {string} */
export function shown(value, depth = 0) {
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 2 || !(Symbol.iterator in value)) return "an object";
  const items = [];
  for (const item of /** @type {Iterable<unknown>} */ (value)) if (items.push(shown(item, depth + 1)) > 20) break;
  return `[${items.join(", ")}]`;
}

/** @param {ArrayConstructor} make @param {any[]} items */
function boundedArray(make, items) {
  if (items.length === 1 && typeof items[0] === "number" && items[0] > MAX_ARRAY) throw new RangeError("out of memory");
  return make(...items);
}

/** @type {ArrayConstructor} */
const BoundedArray = new Proxy(Array, {
  apply: (make, _, items) => boundedArray(make, items),
  construct: (make, items, made) =>
    made === BoundedArray ? boundedArray(make, items) : Reflect.construct(make, items, made),
});

/** One run's surroundings. @param {string} stdin @param {boolean} isMain */
export function createNode(stdin, isMain) {
  let [head, tail, length] = ["", "", 0];
  const lines = stdin.split("\n").slice(0, -1);
  /** What Node would do once the script has run. @type {(() => void)[]} */
  const later = [];

  /** @param {unknown} text */
  function write(text) {
    const more = String(text);
    length += more.length;
    if (head.length < KEPT) head += more;
    else tail = (tail + more).slice(-KEPT);
  }

  /** @param {Record<string, () => unknown[]>} events What each event is fired with, once for each value. */
  function emitter(events) {
    /** @type {[string, (value: unknown) => void][]} */
    const listeners = [];
    for (const [event, values] of Object.entries(events)) {
      later.push(() => {
        const own = listeners.filter(([name]) => name === event);
        for (const value of own.length > 0 ? values() : []) for (const [, listener] of own) listener(value);
      });
    }
    const self = {
      on: (/** @type {string} */ name, /** @type {() => void} */ listener) => listeners.push([name, listener]) && self,
      once: (/** @type {string} */ name, /** @type {() => void} */ listener) => self.on(name, listener),
      resume: () => self,
      setEncoding: () => self,
      close: () => self,
    };
    return self;
  }

  const createInterface = () =>
    Object.assign(emitter({ line: () => lines.splice(0), close: () => [undefined] }), {
      question: (/** @type {unknown} */ _, /** @type {(line?: string) => void} */ take) => take(lines.shift()),
      async *[Symbol.asyncIterator]() {
        yield* lines.splice(0);
      },
    });
  const print = (/** @type {unknown[]} */ ...values) => write(`${values.map((value) => shown(value)).join(" ")}\n`);
  const module = { exports: {} };
  const process = {
    argv: [],
    env: {},
    platform: "linux",
    stdin: Object.assign(emitter({ data: () => [stdin], end: () => [undefined] }), { fd: 0 }),
    stdout: { write },
    stderr: { write() {} },
    exit() {
      throw new Exit();
    },
  };
  // Their checks are the learner's own business.
  const assert = new Proxy(() => {}, { get: () => () => {} });
  /** @type {Record<string, unknown>} */
  const modules = { fs: { readFileSync: () => stdin }, readline: { createInterface }, process, assert };

  /** @param {string} name */
  function require(name) {
    const found = modules[name.replace(/^node:|\/strict$/g, "")];
    if (!found) throw new MissingModule(`Cannot find module '${name}'`);
    return found;
  }

  return {
    later,
    output: () => ({ printed: head.slice(0, 2 * KEPT) + tail, flooded: length > FLOOD }),
    globals: {
      Array: BoundedArray,
      console: new Proxy({}, { get: (_, name) => (name === "log" || name === "info" ? print : () => {}) }),
      exports: module.exports,
      module,
      print,
      process,
      prompt: () => lines.shift(),
      readline: () => lines.shift(),
      require: Object.assign(require, { main: isMain ? module : undefined }),
      setInterval() {},
      setTimeout: (/** @type {() => void} */ action) => later.push(action),
    },
  };
}
