// What a board points out in a recurrence: the line that is running, and the very place of a mistake.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** A line's number, or 0 for none. @type {import("@codemirror/state").StateEffectType<{ line: number, fault: { from: number, to: number } | null }>} */
export const setPointed = StateEffect.define();

const running = Decoration.line({ class: "cm-running" });
const faulty = Decoration.mark({ class: "cm-fault" });

/** @type {StateField<import("@codemirror/view").DecorationSet>} */
export const pointed = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const given = effects.find((effect) => effect.is(setPointed))?.value;
    if (!given) return docChanged ? Decoration.none : marks;
    const { line, fault } = given;
    const ranges = line > 0 && line <= newDoc.lines ? [running.range(newDoc.line(line).from)] : [];
    if (fault && fault.from < fault.to && fault.to <= newDoc.length) ranges.push(faulty.range(fault.from, fault.to));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
