// What the editor knows of each language: its colours, brackets and indenting.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { insertNewline } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { dedentAfterExit, parseBeforeIndenting, unitFromText } from "./indenting.js";

const colours = tagHighlighter([
  { tag: tags.keyword, class: "cm-keyword" },
  { tag: [tags.literal, tags.null], class: "cm-literal" },
  { tag: tags.comment, class: "cm-comment" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "cm-defined" },
]);

/** @param {string} name */
const named = (name) => EditorView.contentAttributes.of({ "aria-label": name });

const code = [
  syntaxHighlighting(colours),
  bracketMatching(),
  closeBrackets(),
  keymap.of(closeBracketsKeymap),
  indentOnInput(),
  parseBeforeIndenting,
];

const python = [code, pythonLanguage, unitFromText("    "), dedentAfterExit];

/** By the `language` setting, and for a recurrence. @type {Record<string, import("@codemirror/state").Extension>} */
export const LANGUAGES = {
  python: [named("Your code"), python],
  recurrence: [named("Recurrence"), python],
  // The checker takes TypeScript's types.
  javascript: [named("Your code"), code, typescriptLanguage, unitFromText("  ")],
  table: [named("Your table"), placeholder("1 1 1\n1 2 3"), keymap.of([{ key: "Enter", run: insertNewline }])],
};
