// Long lines wrap, and hang under their own indent, so that Python's blocks can still be seen.

import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** So that a narrow editor can draw it narrower. */
const spaces = Decoration.mark({ class: "cm-indent" });
const tabs = Decoration.mark({ class: "cm-indent cm-tabs" });

/** @param {EditorView} view */
function hangingIndents({ state, viewport }) {
  const ranges = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const indent = text.match(/^[ \t]*/)?.[0] ?? "";
    const style = `--indent: ${countColumn(indent, state.tabSize)}`;
    ranges.push(Decoration.line({ attributes: { style } }).range(from));
    if (indent) ranges.push((indent.includes("\t") ? tabs : spaces).range(from, from + indent.length));
    at = to + 1;
  }
  return Decoration.set(ranges, true);
}

export const wrapping = [EditorView.lineWrapping, EditorView.decorations.of(hangingIndents)];
