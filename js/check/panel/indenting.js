// What Enter and Tab do to a text. Each gives the stretch to replace, and what with.

/** @typedef {{ from: number, to: number, text: string }} Edit */

/** @param {string} text @param {number} at */
const lineStart = (text, at) => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);

/** The indent that the text already uses, or else the language's usual one. @param {string} text @param {string} usual */
export const unitOf = (text, usual) => text.match(/^(\t| {2,4})(?=\S)/m)?.[1] ?? usual;

/** @param {string} text @param {number} from @param {number} to @param {string} unit @returns {Edit} */
export function newLine(text, from, to, unit) {
  const before = text.slice(lineStart(text, from), from);
  const indent = before.match(/^[ \t]*/)?.[0] ?? "";
  return { from, to, text: `\n${indent}${/[:{[(]\s*$/.test(before) ? unit : ""}` };
}

/** @param {string} text @param {number} from @param {number} to @param {string} unit @param {boolean} out @returns {Edit} */
export function shifted(text, from, to, unit, out) {
  if (from === to && !out) return { from, to, text: unit };
  // A selection that ends at the start of a line leaves that line alone.
  const [first, last] = [lineStart(text, from), to > from && text[to - 1] === "\n" ? to - 1 : to];
  const end = text.includes("\n", last) ? text.indexOf("\n", last) : text.length;
  const shift = (/** @type {string} */ line) =>
    out ? line.replace(new RegExp(`^(\t| {1,${unit.length}})`), "") : line && unit + line;
  return { from: first, to: end, text: text.slice(first, end).split("\n").map(shift).join("\n") };
}
