// The line at which a check failed, marked in the text and in the gutter until the text is edited.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** Takes the line's number, or null for none. @type {import("@codemirror/state").StateEffectType<number | null>} */
export const setFailingLine = StateEffect.define();

const inText = Decoration.line({ class: "cm-failing" });
const inGutter = new (class extends GutterMarker {
  /** @override */
  elementClass = "cm-failing";
})();

/** Where the line starts. @type {StateField<number | null>} */
export const failingLine = StateField.define({
  create: () => /** @type {number | null} */ (null),
  update(start, { docChanged, effects, newDoc }) {
    const line = effects.find((effect) => effect.is(setFailingLine))?.value;
    if (line === undefined) return docChanged ? null : start;
    // A text that breaks off is blamed on the line after its last.
    return line ? newDoc.line(Math.min(line, newDoc.lines)).from : null;
  },
  provide: (field) => [
    EditorView.decorations.from(field, (start) => Decoration.set(start === null ? [] : inText.range(start))),
    gutterLineClass.from(field, (start) => RangeSet.of(start === null ? [] : inGutter.range(start))),
  ],
});
