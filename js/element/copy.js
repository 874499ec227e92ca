import { isLong } from "./huge/reading.js";

/**
 * A copy for settings that cannot be read at once, as the page may reuse its object meanwhile.
 * @template T
 * @param {T} settings
 * @returns {T}
 */
export function copySettings(settings) {
  if (Object.prototype.toString.call(settings) !== "[object Object]") return settings;
  /** @param {any} value @param {number} depth @returns {unknown} */
  const copy = (value, depth) => {
    if (Array.isArray(value) && depth > 0) return value.map((item) => copy(item, depth - 1));
    return value instanceof Uint8Array || value instanceof Int32Array ? value.slice() : value;
  };
  const given = /** @type {Record<string, unknown>} */ (settings);
  const copies = Object.keys(given).map((name) => [
    name,
    isLong(name, given[name]) ? given[name] : copy(given[name], 2),
  ]);
  return Object.fromEntries(copies);
}
