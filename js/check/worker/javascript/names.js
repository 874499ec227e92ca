// Which names a program's statements declare, and which of the top level's they use.

import { full, fullAncestor } from "acorn-walk";

/** @typedef {import("acorn").AnyNode} Node */

/** @param {Node | null | undefined} node @returns {node is import("acorn").FunctionExpression} */
export const isFunction = (node) => /Function/.test(node?.type ?? "");

/** @param {Node} node */
const isBlock = (node) => isFunction(node) || /^(Program|BlockStatement|For\w*Statement|CatchClause)$/.test(node.type);

/** @param {Node | null | undefined} pattern @returns {string[]} */
export function namesIn(pattern) {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((it) => namesIn(it.type === "Property" ? it.value : it));
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** For each statement of the top level. @param {import("acorn").Program} tree */
export function namesByStatement(tree) {
  const all = tree.body.map(() => ({ binds: new Set(), mentions: new Set() }));
  /** @type {Map<Node, string[]>} */
  const locals = new Map();
  /** @param {(node: Node, around: Node[]) => void} visit */
  const walk = (visit) => fullAncestor(tree, (node, _, path) => visit(node, /** @type {Node[]} */ (path).slice(0, -1)));
  const statementOf = (/** @type {Node} */ node, /** @type {Node[]} */ around) =>
    all[tree.body.indexOf(/** @type {any} */ (around[1] ?? node))];

  walk((node, around) => {
    /** @param {Node | undefined} scope @param {string[]} names */
    const declare = (scope = tree, names) => {
      if (scope !== tree) locals.set(scope, [...(locals.get(scope) ?? []), ...names]);
      else for (const name of names) statementOf(node, around).binds.add(name);
    };
    if (isFunction(node)) declare(node, node.params.flatMap(namesIn));
    if (node.type === "CatchClause") declare(node, namesIn(node.param));
    if (node.type === "ImportDeclaration")
      declare(
        tree,
        node.specifiers.flatMap((it) => namesIn(it.local)),
      );
    if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") {
      declare(around.findLast(isBlock), namesIn(node.id));
    }
    if (node.type === "VariableDeclaration") {
      const scope = around.findLast(node.kind === "var" ? isFunction : isBlock);
      declare(
        scope,
        node.declarations.flatMap((it) => namesIn(it.id)),
      );
    }
    if (node.type === "AssignmentExpression" && around.length === 2) declare(tree, namesIn(node.left));
  });
  walk((node, around) => {
    if (node.type === "Identifier" && !around.some((scope) => locals.get(scope)?.includes(node.name))) {
      statementOf(node, around).mentions.add(node.name);
    }
  });
  return all;
}

/** Every name and method in a part of the tree. @param {Node} root */
export function wordsIn(root) {
  /** @type {Set<string>} */
  const words = new Set();
  full(root, (node) => {
    if (node.type === "Identifier") words.add(node.name);
    if (node.type === "MemberExpression" && node.property.type === "Identifier") words.add(node.property.name);
  });
  return [...words];
}
