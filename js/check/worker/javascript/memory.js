// JavaScript has no meter of memory, and running out ends the whole page. So the usual ways to fill it are watched.

const MAX_LENGTH = 50_000_000;
const MAX_PUSHED = 8_000_000;
/** A list this long is taken to be keeping what is pushed on it. */
const HOARD = 10_000;
/** How many more items than steps a run may make. */
const MAX_ITEMS = 150_000_000;

/** Gives the `Array` for the code to use. @param {import("./meter.js").Meter} meter @returns {ArrayConstructor} */
export function boundMemory(meter) {
  /** @param {number} count */
  function allocate(count) {
    meter.items += count;
    if (count > MAX_LENGTH || meter.items > MAX_ITEMS + meter.steps) meter.stop("memory");
  }

  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    const length = push.apply(this, items);
    if (length > HOARD && meter.isRunning) {
      if (length > MAX_PUSHED) meter.stop("memory");
      if (Array.isArray(items[0])) allocate(items[0].length);
    }
    return length;
  };

  /** @param {any[]} items */
  function create(items) {
    if (items.length === 1 && Number.isInteger(items[0])) allocate(items[0]);
    return Reflect.apply(Array, null, items);
  }
  /** @type {ArrayConstructor} */
  const Bounded = new Proxy(Array, {
    apply: (_, __, items) => create(items),
    construct: (_, items, made) => (made === Bounded ? create(items) : Reflect.construct(Array, items, made)),
  });
  return Bounded;
}
