// What a program holds: functions that could be called, and boards that are written into it.

import { full, fullAncestor } from "acorn-walk";
import { isFunction, namesByStatement, wordsIn } from "./names.js";
import { hasDemo, readers } from "./statements.js";

/** @typedef {import("acorn").AnyNode} Node */
/** @typedef {import("./parse.js").Source} Source */
/** @typedef {{ name: string, access: string, node: import("acorn").FunctionExpression, statement: number }} Callable */

/** What an unnamed default export is called. */
export const EXPORTED = "exported";

/** @param {Node} node @returns {Node} */
const unexported = (node) => ("declaration" in node && node.declaration) || node;

/** Each name that a statement sets, as it is written, with its value. @param {Node} statement @param {string} text */
function assignments(statement, text) {
  const node = unexported(statement);
  /** @param {Node | null} target @param {Node | null | undefined} value @returns {[string, Node][]} */
  const pairs = (target, value) => {
    if (target?.type === "ArrayPattern" && value?.type === "ArrayExpression") {
      return target.elements.flatMap((element, at) => pairs(element, value.elements[at]));
    }
    return target && value ? [[text.slice(target.start, target.end), value]] : [];
  };
  if (node.type === "VariableDeclaration") return node.declarations.flatMap((it) => pairs(it.id, it.init));
  if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
    return pairs(node.expression.left, node.expression.right);
  }
  if (/Declaration$/.test(node.type) && "id" in node && node.id) return pairs(node.id, node);
  return statement.type === "ExportDefaultDeclaration" ? [/** @type {[string, Node]} */ ([EXPORTED, node])] : [];
}

/** @param {string} access @param {Node} value @returns {Omit<Callable, "statement">[]} */
function functionsIn(access, value) {
  const wrapped = value.type === "CallExpression" && value.callee.type === "Identifier" && value.arguments[0];
  // As in `const paths = memoize((rows, cols) => …)`.
  const node = wrapped && isFunction(wrapped) ? wrapped : value;
  if (isFunction(node)) {
    const name = access.replace(/^(module\.)?exports\.|^Solution\.|\.?prototype(?=\.)/g, "").replace(/^\./, "");
    return [{ name, access: access.replace(/^(\w+)\.prototype\./, "new $1()."), node }];
  }
  const isClass = value.type === "ClassDeclaration" || value.type === "ClassExpression";
  const members = isClass ? value.body.body : value.type === "ObjectExpression" ? value.properties : [];
  return members.flatMap((member) => {
    if (!("key" in member) || member.key.type !== "Identifier" || member.key.name === "constructor") return [];
    const owner = "static" in member && !member.static ? `${access}.prototype` : access;
    return member.value ? functionsIn(`${owner}.${member.key.name}`, member.value) : [];
  });
}

/** Of two with one name, the later. @param {Source} source @returns {Callable[]} */
export function callables({ text, tree }) {
  const all = tree.body.flatMap((node, statement) =>
    assignments(node, text).flatMap(([name, value]) => functionsIn(name, value).map((it) => ({ ...it, statement }))),
  );
  return [...new Map(all.map((it) => [it.name, it])).values()];
}

/** The numbers in `new Set([[1, 2]].map(String))`, and how deep they lie. @param {Node | null} node @returns {[Node, number] | undefined} */
function literal(node) {
  if (node?.type === "NewExpression" && node.callee.type === "Identifier" && node.callee.name === "Set") {
    return literal(node.arguments[0]);
  }
  if (node?.type === "CallExpression" && node.callee.type === "MemberExpression") return literal(node.callee.object);
  if (node?.type === "UnaryExpression") return literal(node.argument) && [node, 0];
  if (node?.type === "Literal") return typeof node.value === "number" ? [node, 0] : undefined;
  if (node?.type !== "ArrayExpression") return;
  const items = node.elements.map(literal);
  if (items.every(Boolean)) return [node, 1 + (items[0]?.[1] ?? 1)];
}

/** The first value that is written out for each name. @param {Source} source */
export function constants({ text, tree }) {
  const all = tree.body.flatMap((node) =>
    assignments(node, text).map(([name, value]) => ({ name, found: literal(value) })),
  );
  const first = all.filter((it) => it === all.find(({ name }) => name === it.name));
  return first.flatMap(({ found, ...it }) => (found ? [{ ...it, node: found[0], depth: found[1] }] : []));
}

/**
 * The outermost call of one of these functions, if the statement makes it just once, and not for a cell.
 * @param {Node} statement @param {string} text @param {Callable[]} functions
 */
function callIn(statement, text, functions) {
  const lastWord = (/** @type {string} */ path) => path.replace(/.*\./s, "");
  /** @type {Node | undefined} */
  let found;
  fullAncestor(statement, (node, _, path) => {
    if (node.type !== "CallExpression" || path.some((it) => /Function|Class|^For|While/.test(it.type))) return;
    const isForACell = (/** @type {any} */ it) =>
      it.left?.computed || (it.computed && it.property?.start <= node.start);
    if (path.some(isForACell)) return;
    const callee = lastWord(text.slice(node.callee.start, node.callee.end));
    const isOutermost = !found || node.start <= found.start;
    if (isOutermost && functions.some(({ name }) => lastWord(name) === callee)) found = node;
  });
  const isSimple = /^(ExpressionStatement|VariableDeclaration)$/.test(statement.type);
  return isSimple && found ? text.slice(found.start, found.end) : null;
}

/** @param {Source} source @returns {import("../../types").Outline} */
export function outline(source) {
  const { text, tree, whole } = source;
  const functions = callables(source);
  const names = namesByStatement(tree);
  // A method that is set from outside belongs to what holds it.
  for (const { access, statement } of functions)
    names[statement].binds.add(access.replace(/^new /, "").split(/[.(]/)[0]);
  const reads = readers(tree.body, names);
  const statements = names.map(({ binds, mentions }, at) => {
    const own = functions.filter(({ statement }) => statement === at);
    const node = tree.body[at];
    const isSetup = "directive" in node || /^(Array|Object|Map|Set|String|Number|Math)\./.test(text.slice(node.start));
    const isDemo = binds.size === 0 && hasDemo(mentions);
    const defines = own.length > 0 || /^(Import|Class)/.test(unexported(node).type);
    const kind = isSetup && own.length > 0 ? "setup" : defines ? "definition" : isDemo ? "demo" : "other";
    return {
      binds: [...binds],
      mentions: [...mentions],
      kind: "directive" in node ? "setup" : kind,
      readsInput: reads[at],
      call: callIn(node, text, functions),
    };
  });
  /** @type {string[]} */
  const letters = [];
  full(tree, (node) => {
    if (node.type === "Literal" && typeof node.value === "string" && node.value.length === 1) letters.push(node.value);
  });
  return {
    statements: /** @type {import("../../types").Outline["statements"]} */ (statements),
    functions: functions.map((it) => described(it, functions)),
    constants: constants(source).map(({ name, depth }) => ({ name, depth })),
    letters,
    readsInput: readers(whole.body, namesByStatement(whole)).includes(true),
  };
}

/** @param {Callable} callable @param {Callable[]} all */
function described({ name, access, statement, node }, all) {
  const words = wordsIn(node.body);
  const named = node.params.filter((parameter) => parameter.type !== "RestElement");
  const plain = named.map((parameter) => (parameter.type === "AssignmentPattern" ? parameter.left : parameter));
  return {
    name,
    access,
    statement,
    parameters: plain.map((parameter) => (parameter.type === "Identifier" ? parameter.name : "_")),
    required: named.findLastIndex((parameter) => parameter.type !== "AssignmentPattern") + 1,
    mentions: [
      ...new Set([
        ...words,
        ...all.map((other) => other.name).filter((other) => words.includes(other.replace(/.*\./, ""))),
      ]),
    ],
  };
}
