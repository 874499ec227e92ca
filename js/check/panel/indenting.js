// Indenting, beyond what CodeMirror's languages do themselves.

import { indentMore } from "@codemirror/commands";
import { ensureSyntaxTree, getIndentation, indentService, indentUnit, syntaxTree } from "@codemirror/language";

/** A line that opens a block, and how much further in the block's first line stands. */
const FIRST_BLOCK = /^([ \t]*)\S.*[:{] *\n+\1(\t| {2,8})(?=\S)/m;
const PARSING_MS = 5000;
const ENDS_ITS_BLOCK = /^(Return|Raise|Pass|Break|Continue)Statement$/;

/** The indent that the text already uses, or else the language's usual one. @param {string} usual */
export const unitFromText = (usual) =>
  indentUnit.compute(["doc"], ({ doc }) => doc.toString().match(FIRST_BLOCK)?.[2] ?? usual);

/** CodeMirror parses for only 20 ms after an edit, and on a busy machine would indent by half a tree. */
export const parseBeforeIndenting = indentService.of((context, at) => {
  const { state } = context;
  const { length } = state.doc;
  if (syntaxTree(state).length >= length || !ensureSyntaxTree(state, length, PARSING_MS)) return undefined;
  const parsed = state.update().state;
  if (syntaxTree(parsed).length < length) return undefined;
  return getIndentation(Object.create(context, { state: { value: parsed } }), at);
});

/** In Python, the line after a whole `return` or the like stands one level out. */
export const dedentAfterExit = indentService.of((context, at) => {
  if (context.simulatedBreak !== at || context.textAfterPos(at).trim()) return undefined;
  const { state } = context;
  /** @param {number} position */
  const firstLetter = (position) => {
    const line = state.doc.lineAt(position);
    return line.to - line.text.trimStart().length;
  };
  /** @type {ReturnType<typeof syntaxTree>["topNode"] | null} */
  let node = syntaxTree(state).resolveInner(firstLetter(at), 1);
  while (node && !node.type.is("Statement")) node = node.parent;
  if (!node || !ENDS_ITS_BLOCK.test(node.name) || node.to > at || node.from !== firstLetter(node.from))
    return undefined;
  let isWhole = true;
  node.cursor().iterate(({ type }) => {
    isWhole &&= !type.isError;
  });
  return isWhole ? Math.max(0, context.lineIndent(node.from, -1) - context.unit) : undefined;
});

/** Tab: within a line it types one unit; before the line's text, or on a selection, it shifts. @type {import("@codemirror/view").Command} */
export function indentOrInsert(view) {
  const { state } = view;
  const { from, empty } = state.selection.main;
  if (!empty || !state.sliceDoc(state.doc.lineAt(from).from, from).trim()) return indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), { userEvent: "input", scrollIntoView: true });
  return true;
}
