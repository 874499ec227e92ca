// The wasm calls this to give squares to the page: making each small array from Rust takes longer than the counting.

/**
 * Groups items in twos, and those in twos again, `depth` times in all.
 * @param {ArrayLike<unknown>} items
 * @param {number} depth
 * @returns {unknown}
 */
export function pairUp(items, depth) {
  if (depth === 0) return items;
  const pairs = [];
  for (let at = 0; at < items.length; at += 2) pairs.push([items[at], items[at + 1]]);
  return pairUp(pairs, depth - 1);
}
