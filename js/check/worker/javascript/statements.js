// A program's top-level statements: which there are, and which of them read standard input.

import { full } from "acorn-walk";
import { isFunction, namesByStatement, wordsIn } from "./names.js";

/** @typedef {import("acorn").AnyNode} Node */
/** @typedef {ReturnType<typeof namesByStatement>} Names */

const GUARD =
  /require\.main\s*===?\s*module|module\s*===?\s*require\.main|!\s*module\.parent|import\.meta\.(main|url|filename)/;
const DEMO_WORDS = ["console", "assert", "process", "expect", "alert", "document"];
const INPUT_WORDS = [
  "stdin",
  "openStdin",
  "createInterface",
  "createReadStream",
  "readFileSync",
  "readFile",
  "readSync",
];
const INPUT_GLOBALS = ["readline", "prompt"];

/** @param {Iterable<string>} names */
export const hasDemo = (names) => [...names].some((name) => DEMO_WORDS.includes(name));

/** @param {Node} node @param {string} text @returns {Node[]} */
function opened(node, text) {
  if (node.type === "IfStatement" && GUARD.test(text.slice(node.test.start, node.test.end))) {
    const { consequent } = node;
    return (consequent.type === "BlockStatement" ? consequent.body : [consequent]).flatMap((it) => opened(it, text));
  }
  const block = node.type === "TryStatement" ? node.block : node;
  const isDemo = block.type === "BlockStatement" && hasDemo(wordsIn(block));
  return isDemo ? block.body.flatMap((it) => opened(it, text)) : [node];
}

/**
 * The program as its functions see it: what stands under a main guard, or shares a `try` with a demo, stands on its own.
 * @param {import("acorn").Program} tree @param {string} text @returns {import("acorn").Program}
 */
export function unguarded(tree, text) {
  const flat = { ...tree, body: /** @type {typeof tree.body} */ (tree.body.flatMap((node) => opened(node, text))) };
  const names = namesByStatement(flat);
  const isOuter = flat.body.map((node) => tree.body.includes(node));
  const declares = flat.body.map((node) => /Declaration$/.test(node.type));
  // A name that a block declares again is another variable, which no function outside it can mean.
  const shadows = (/** @type {number} */ at) =>
    names.some(
      ({ binds }, other) =>
        declares[other] && (isOuter[other] || other < at) && [...names[at].binds].some((name) => binds.has(name)),
    );
  return { ...flat, body: flat.body.filter((_, at) => isOuter[at] || !declares[at] || !shadows(at)) };
}

/** The names that it calls or draws from, as `read()` and `scanner.next()` do. @param {Node} root */
function calledIn(root) {
  /** @type {Set<string>} */
  const names = new Set();
  full(root, (node) => {
    if (node.type === "ForOfStatement" && node.await && node.right.type === "Identifier") names.add(node.right.name);
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return;
    const { callee } = node;
    if (callee.type === "Identifier") names.add(callee.name);
    if (callee.type !== "MemberExpression" || callee.object.type !== "Identifier") return;
    const method = callee.property.type === "Identifier" ? callee.property.name : "";
    if (![Array, String, Map, Set].some(({ prototype }) => method in prototype)) names.add(callee.object.name);
  });
  return names;
}

/**
 * For each statement, whether running it, or calling what it defines, reads standard input.
 * @param {Node[]} body @param {Names} names
 */
export function readers(body, names) {
  const called = body.map((node, at) => [...calledIn(node)].filter((name) => names[at].mentions.has(name)));
  const isProvided = (/** @type {string} */ name) =>
    INPUT_GLOBALS.includes(name) && !names.some(({ binds }) => binds.has(name));
  const reads = body.map(
    (node, at) => wordsIn(node).some((word) => INPUT_WORDS.includes(word)) || called[at].some(isProvided),
  );
  for (let at = 0; at < body.length; at++) {
    const isReader = (/** @type {string} */ name) =>
      names.some(
        ({ binds }, other) => reads[other] && binds.has(name) && (called[at].includes(name) || isFunction(body[other])),
      );
    if (reads[at] || ![...names[at].mentions].some(isReader)) continue;
    // Those above may call it in turn.
    [reads[at], at] = [true, -1];
  }
  return reads;
}
