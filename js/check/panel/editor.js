// The code editor: CodeMirror, with one draft in it at a time.

import { defaultKeymap, history, historyKeymap, indentLess, isolateHistory } from "@codemirror/commands";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { make } from "../../shared/make.js";
import { failingLine, setFailingLine } from "./failing-line.js";
import { indentOrInsert } from "./indenting.js";
import { LANGUAGES } from "./languages.js";
import { pointed, setPointed } from "./pointing.js";
import { wrapping } from "./wrapping.js";

/** The board would take these for its own, and slides for theirs. */
const OWN_EVENTS = ["keydown", "keypress", "keyup", "input", "paste", "dragover", "drop"];

const undoHistory = new Compartment();

export class Editor {
  element = make("div", { class: "editor", part: "editor" });
  #view;
  #extensions;
  /** Tab goes through the editor unless the learner is at work in it, so that it is no trap. */
  #holdsTab = false;
  #followed = 0;

  /**
   * @param {ShadowRoot} root
   * @param {{ onEdit: () => void, onSubmit: () => void, onFile: (file: File) => void }} handlers
   */
  constructor(root, { onEdit, onSubmit, onFile }) {
    this.#view = new EditorView({ root, parent: this.element });
    const submit = () => {
      onSubmit();
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      highlightSpecialChars(),
      wrapping,
      failingLine,
      pointed,
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      undoHistory.of(history()),
      keymap.of([
        { key: "Ctrl-Enter", run: submit },
        { key: "Meta-Enter", run: submit },
        { key: "Tab", run: (view) => this.#holdsTab && indentOrInsert(view) },
        { key: "Shift-Tab", run: (view) => this.#holdsTab && indentLess(view) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-describedby": "keys", tabindex: "0" }),
      EditorView.updateListener.of(({ transactions }) => {
        if (!transactions.some((it) => it.docChanged && !it.isUserEvent("outside"))) return;
        this.#holdsTab = this.#view.hasFocus;
        onEdit();
      }),
    ];
    this.#listen(onFile);
  }

  /** @param {(file: File) => void} onFile */
  #listen(onFile) {
    const element = this.element;
    for (const name of OWN_EVENTS) element.addEventListener(name, (event) => event.stopPropagation());
    element.addEventListener("pointerdown", () => {
      this.#holdsTab = true;
    });
    element.addEventListener("focusout", () => {
      this.#holdsTab = false;
    });
    element.addEventListener("keydown", ({ key }) => {
      this.#holdsTab &&= key !== "Escape";
    });
    element.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    /** Ahead of CodeMirror, which would insert the file at the pointer. @param {DragEvent} event */
    const takeFile = (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      onFile(file);
    };
    element.addEventListener("drop", takeFile, { capture: true });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Another draft, with nothing of the last to undo. @param {string} text @param {string} language */
  open(text, language) {
    this.#view.setState(EditorState.create({ doc: text, extensions: [LANGUAGES[language], this.#extensions] }));
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** The draft was changed from outside. The cursor stays, but undo ends here: the work may have been forgotten. @param {string} text */
  update(text) {
    this.amend(text);
    this.#view.dispatch({ effects: undoHistory.reconfigure([]) });
    this.#view.dispatch({ effects: undoHistory.reconfigure(history()) });
  }

  /** The same, as an edit that one undo takes back. @param {string} text */
  amend(text) {
    const changes = difference(this.text, this.#view.state.toText(text).toString());
    this.#view.dispatch({ changes, userEvent: "outside", annotations: isolateHistory.of("full") });
  }

  /** As an edit of the learner's, which one undo takes back. @param {string} text */
  replaceAll(text) {
    this.#view.focus();
    if (text === this.text) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  /** @param {number | null} line */
  mark(line) {
    this.#view.dispatch({ effects: setFailingLine.of(line) });
  }

  /** The line that is running, or 0; and where a mistake is. @param {number} line @param {{ from: number, to: number } | null} fault */
  point(line, fault) {
    const { doc } = this.#view.state;
    const failing = fault && doc.lineAt(Math.min(fault.from, doc.length)).number;
    this.#view.dispatch({ effects: [setPointed.of({ line, fault }), setFailingLine.of(failing)] });
  }

  /** Marks the line that a step ran, or none for 0, and keeps it in view without moving the page. @param {number} line */
  follow(line) {
    const { state, scrollDOM } = this.#view;
    if (line === this.#followed || line > state.doc.lines) return;
    this.#followed = line;
    this.#view.dispatch({ effects: setPointed.of({ line, fault: null }) });
    if (line === 0) return;
    const { top, bottom } = this.#view.lineBlockAt(state.doc.line(line).from);
    const isInView = top >= scrollDOM.scrollTop && bottom <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    this.#view.focus();
    this.#view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { yMargin: 40 }),
    });
  }

  /** CodeMirror listens to the window, and so would outlive the element that holds it. @param {HTMLElement} holder */
  destroyWith(holder) {
    // A board that is only being moved comes straight back.
    holder.addEventListener("knightly-gone", () => setTimeout(() => holder.isConnected || this.#view.destroy()));
  }
}

/**
 * Chromium would give the new text the old one's colour, by an inline style that a strict CSP reports.
 * @param {InputEvent} event @param {EditorView} view
 */
function typeOverSelection({ inputType, data, cancelable }, view) {
  const { state } = view;
  const { from, to } = state.selection.main;
  if (inputType !== "insertText" || !data || !cancelable || view.composing || from === to) return false;
  const insert = () => state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  // A bracket is put round the selection.
  if (!state.facet(EditorView.inputHandler).some((take) => take(view, from, to, data, insert))) view.dispatch(insert());
  return true;
}

/** The one stretch in which two texts differ. @param {string} old @param {string} text */
function difference(old, text) {
  let [from, to, end] = [0, old.length, text.length];
  while (from < to && old[from] === text[from]) from++;
  while (from < to && from < end && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
  return { from, to, insert: text.slice(from, end) };
}
