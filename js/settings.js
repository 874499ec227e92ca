// Settings objects, on their way in and out.

import { isLong } from "./reading.js";

/**
 * A copy for settings that cannot be read at once, as the page may reuse its object meanwhile.
 * @template T
 * @param {T} settings
 * @returns {T}
 */
export function snapshot(settings) {
  if (Object.prototype.toString.call(settings) !== "[object Object]") return settings;
  /** @param {any} value @param {number} depth @returns {unknown} */
  const copy = (value, depth) => {
    if (Array.isArray(value) && depth > 0) return value.map((item) => copy(item, depth - 1));
    return value instanceof Uint8Array ? value.slice() : value;
  };
  const given = /** @type {Record<string, unknown>} */ (settings);
  const copies = Object.keys(given).map((name) => [
    name,
    isLong(name, given[name]) ? given[name] : copy(given[name], 2),
  ]);
  return Object.fromEntries(copies);
}

/**
 * Settings from the wasm, in which a long list of squares is written out only if it is read.
 * @param {Record<string, any>} settings
 * @param {import("./engine.js").Engine} engine
 */
export function unpackLazily(settings, engine) {
  const lazy = { ...settings };
  for (const [name, packed] of Object.entries(settings)) {
    if (!packed.words) continue;
    /** @type {string | undefined} */
    let text;
    Object.defineProperty(lazy, name, {
      get: () => (text ??= engine.run((wasm) => wasm.unpack(packed))),
      set: (value) => Object.defineProperty(lazy, name, { value, writable: true }),
    });
  }
  return lazy;
}
