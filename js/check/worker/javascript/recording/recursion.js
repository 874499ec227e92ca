// Which of a program's functions call themselves. A method's name begins with a dot.

import { fullAncestor } from "acorn-walk";
import { isFunction } from "../names.js";

/** @typedef {import("acorn").AnyNode} Node */
/** @typedef {import("acorn").FunctionExpression} FunctionNode */

const BUILT_IN = /^(Math|console|Object|Array|Number|JSON|_)$/;

/** `f` or `.f`, of what is called or assigned to. @param {Node} node */
export function nameOf(node) {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || node.computed || !("name" in node.property)) return "";
  const isOwn = node.object.type === "ThisExpression";
  const isLanguages = [Array, Map, String, Set].some(
    ({ prototype }) => "name" in node.property && node.property.name in prototype,
  );
  return !isOwn && (isLanguages || (node.object.type === "Identifier" && BUILT_IN.test(node.object.name)))
    ? ""
    : `.${node.property.name}`;
}

/** @param {FunctionNode} node @param {Node[]} around The nearest last. */
function namesOf(node, around) {
  const [parent, above] = around.filter((it) => it.type !== "ParenthesizedExpression").reverse();
  // As in `const paths = memoize((rows, cols) => …)`.
  const isWrapped = parent.type === "CallExpression" && /^(\w+|\.memoize)$/.test(nameOf(parent.callee));
  const holder = isWrapped ? above : parent;
  const names = [node.id?.name ?? ""];
  if (holder.type === "VariableDeclarator") names.push(nameOf(holder.id));
  if (holder.type === "AssignmentExpression") names.push(nameOf(holder.left));
  if ("key" in holder && "name" in holder.key) names.push(`.${holder.key.name}`);
  return names.filter(Boolean);
}

/** Each function that has a name, and by name those that call themselves. @param {Node} tree */
export function functionsIn(tree) {
  /** @type {Map<Node, string[]>} */
  const named = new Map();
  /** @param {(node: Node, around: Node[]) => void} visit */
  const walk = (visit) => fullAncestor(tree, (node, _, path) => visit(node, /** @type {Node[]} */ (path).slice(0, -1)));
  walk((node, around) => {
    const names = isFunction(node) ? namesOf(node, around) : [];
    if (names.length > 0) named.set(node, names);
  });
  /** @type {Map<string, Set<string>>} */
  const calls = new Map();
  walk((node, around) => {
    if (node.type !== "CallExpression") return;
    const caller = around.findLast((it) => named.has(it));
    for (const name of (caller && named.get(caller)) ?? []) {
      calls.set(name, (calls.get(name) ?? new Set()).add(nameOf(node.callee)));
    }
  });
  /** @type {Map<string, FunctionNode>} */
  const recursive = new Map();
  for (const [node, names] of named) {
    const reached = new Set(calls.get(names[0]));
    for (const name of reached) for (const next of calls.get(name) ?? []) reached.add(next);
    // The calls of a generator or an async function return before they have ended.
    if (!isFunction(node) || node.generator || node.async || !names.some((name) => reached.has(name))) continue;
    for (const name of names) recursive.set(name, node);
  }
  return { named, recursive };
}
