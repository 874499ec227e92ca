// Makes a program into the body of a function that can be stopped. Every line keeps its number.

import { full } from "acorn-walk";
import { isFunction } from "./names.js";
import { callables, constants, EXPORTED } from "./outline.js";

/** @typedef {import("acorn").AnyNode} Node */
/** @typedef {[from: number, to: number, text: string]} Edit */

/** Each loop and each call asks whether its steps are used up. @param {Node} root @returns {Edit[]} */
function ticks(root) {
  /** @type {Edit[]} */
  const edits = [];
  full(root, (node) => {
    if (!isFunction(node) && !/^(For|While|DoWhile)/.test(node.type)) return;
    const { type, start, end } = /** @type {{ body: Node }} */ (node).body;
    const tick = `__tick(${node.loc?.start.line})`;
    if (type === "BlockStatement") edits.push([start + 1, start + 1, `${tick};`]);
    else if (isFunction(node)) edits.push([start, start, `(${tick},`], [end, end, ")"]);
    else edits.push([start, start, `{${tick};`], [end, end, "}"]);
  });
  return edits;
}

/** An import becomes a `require`, and an export only what it declares. @param {Node} node @returns {Edit[]} */
function withoutModules(node) {
  if (node.type === "ImportDeclaration") {
    const from = `require(${node.source.raw})`;
    const imports = node.specifiers.map((it) =>
      it.type === "ImportSpecifier" && it.imported.type === "Identifier"
        ? `const ${it.local.name} = ${from}.${it.imported.name};`
        : `const ${it.local.name} = ${from};`,
    );
    return [[node.start, node.end, imports.join("")]];
  }
  if (!node.type.startsWith("Export")) return [];
  const declared = "declaration" in node && node.declaration;
  if (!declared) return [[node.start, node.end, ";"]];
  const isNamed =
    node.type === "ExportNamedDeclaration" || (/Declaration$/.test(declared.type) && "id" in declared && declared.id);
  return [
    [node.start, declared.start, isNamed ? "" : `const ${EXPORTED} = `],
    [node.end, node.end, ";"],
  ];
}

/** `import()` and `import.meta` are a module's alone. @param {Node} root @returns {Edit[]} */
function withoutImportWords(root) {
  /** @type {Edit[]} */
  const edits = [];
  full(root, (node) => {
    if (node.type === "ImportExpression") edits.push([node.start, node.start + "import".length, "__import"]);
    if (node.type === "MetaProperty" && node.meta.name === "import") edits.push([node.start, node.end, "__meta"]);
  });
  return edits;
}

/**
 * Gives the body, and the expression that is to be worked out after it unless it runs as main.
 * @param {import("./parse.js").Source} source @param {import("../../types").Entry} entry
 */
export function rewrite(source, entry) {
  const { text, tree, whole } = source;
  const call = entry.function === null ? entry.call : `${callables(source)[entry.function].access}(...__values)`;
  const kept = call ? tree.body.filter((_, at) => entry.statements.includes(at)) : whole.body;
  /** @type {Edit[]} */
  const edits = kept.flatMap((node) => [...ticks(node), ...withoutModules(node), ...withoutImportWords(node)]);
  for (const { name, node } of constants(source)) {
    const at = entry.constants.indexOf(name);
    const isKept = kept.some(({ start, end }) => start <= node.start && node.end <= end);
    if (at >= 0 && isKept) edits.push([node.start, node.end, `__given[${at}]`]);
  }
  // All between them goes.
  for (let at = 0; at <= kept.length; at++) {
    edits.push([
      kept[at - 1]?.end ?? 0,
      kept[at]?.start ?? text.length,
      at > 0 && text[kept[at - 1].end - 1] !== ";" ? ";" : "",
    ]);
  }
  let [body, done] = ["", 0];
  for (const [from, to, put] of edits.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    body += text.slice(done, from) + put + text.slice(from, to).replace(/[^\n]/g, "");
    done = to;
  }
  return { body: body + text.slice(done), call: call ?? undefined };
}
