// Code as a tree: a script, a module, or TypeScript.

import { parse as parseAs } from "acorn";
import { transform } from "sucrase";
import { unguarded } from "./statements.js";

/** @typedef {import("acorn").Program} Program */
/** @typedef {{ text: string, whole: Program, tree: Program }} Source `tree` has the statements of the outline. */

/** @param {string} text @param {"script" | "module"} sourceType @returns {Source} */
function read(text, sourceType) {
  const leniency = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true };
  const whole = parseAs(text, { ecmaVersion: "latest", locations: true, sourceType, ...leniency });
  return { text, whole, tree: unguarded(whole, text) };
}

/** Every line keeps its number. @param {string} code */
const withoutTypes = (code) => transform(code, { transforms: ["typescript"], disableESTransforms: true }).code;

/** @param {string} code @returns {Source | { failure: import("../../types").Failure }} */
export function parse(code) {
  // Code that stops short must fail on its last line, and not on one after it.
  const plain = code.trimEnd().replace(/^\s*#!/, (start) => start.replace("#!", "//"));
  /** @type {any} */
  let furthest;
  for (const prepare of [String, withoutTypes]) {
    for (const sourceType of /** @type {const} */ (["script", "module"])) {
      try {
        return read(prepare(plain), sourceType);
      } catch (/** @type {any} */ error) {
        // The reading that came furthest is the one that was meant.
        if (!furthest || error.loc?.line > furthest.loc?.line) furthest = error;
      }
    }
  }
  const message = `SyntaxError: ${furthest.message.replace(/ \(\d+:\d+\)$/, "")}`;
  return { failure: { kind: "syntax", message, line: furthest.loc?.line } };
}
