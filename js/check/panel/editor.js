// A text box with line numbers and indenting.

import { make } from "../../shared/make.js";
import { newLine, shifted, unitOf } from "./indenting.js";

export class Editor {
  #gutter = make("pre", { class: "gutter", "aria-hidden": "true" });
  box = make("textarea", {
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    "aria-describedby": "keys",
  });
  element = make("div", { class: "editor" }, this.#gutter, this.box);
  indent = "    ";
  /** Tab goes through the box unless the learner is at work in it, so that it is no trap. */
  #holdsTab = false;
  /** @type {number | null} */
  #marked = null;
  /** The text that was last shown. The browser's undo would go on past it, into another draft's edits. */
  #shown = "";
  #hasTyped = false;

  /** @param {() => void} submit */
  constructor(submit) {
    const box = this.box;
    box.addEventListener("beforeinput", (event) => {
      const isAtStart = event.inputType === "historyUndo" && box.value === this.#shown;
      if (isAtStart || (event.inputType === "historyRedo" && !this.#hasTyped)) event.preventDefault();
    });
    box.addEventListener("input", () => {
      this.#holdsTab = this.#hasTyped = true;
      this.mark(null);
    });
    box.addEventListener("pointerdown", () => {
      this.#holdsTab = true;
    });
    box.addEventListener("blur", () => {
      this.#holdsTab = false;
    });
    box.addEventListener("scroll", () => {
      this.#gutter.scrollTop = box.scrollTop;
    });
    box.addEventListener("keydown", (event) => this.#press(event, submit));
    // The board would take these for its own, and slides for theirs.
    for (const name of ["keydown", "keypress", "keyup", "paste", "dragover", "drop"]) {
      box.addEventListener(name, (event) => event.stopPropagation());
    }
  }

  /** @param {KeyboardEvent} event @param {() => void} submit */
  #press(event, submit) {
    const { value, selectionStart: from, selectionEnd: to } = this.box;
    const [unit, command] = [unitOf(value, this.indent), event.ctrlKey || event.metaKey];
    if (event.isComposing || event.altKey) return;
    if (event.key === "Escape") this.#holdsTab = false;
    else if (event.key === "Enter" && command) submit();
    else if (event.key === "Enter") this.#apply(newLine(value, from, to, unit));
    else if (event.key === "Tab" && this.#holdsTab && !command) {
      const edit = shifted(value, from, to, unit, event.shiftKey);
      if (edit.text !== value.slice(edit.from, edit.to)) this.#apply(edit);
      if (from !== to) this.box.setSelectionRange(edit.from, edit.from + edit.text.length);
    } else return;
    event.preventDefault();
  }

  /** By the one way that keeps the browser's undo. @param {import("./indenting.js").Edit} edit */
  #apply({ from, to, text }) {
    this.box.focus();
    this.box.setSelectionRange(from, to);
    this.box.ownerDocument.execCommand(text ? "insertText" : "delete", false, text);
  }

  /** As if the learner had typed it, so that it can be undone. @param {string} text */
  replaceAll(text) {
    this.#apply({ from: 0, to: this.box.value.length, text });
  }

  /** @param {string} text */
  show(text) {
    if (this.box.value !== text)
      [this.box.value, this.#shown, this.#hasTyped, this.#marked] = [text, text, false, null];
    this.mark(this.#marked);
  }

  /** Numbers the lines, and points one out. @param {number | null} line */
  mark(line) {
    this.#marked = line;
    const count = this.box.value.split("\n").length;
    const numbers = Array.from({ length: count }, (_, at) => `${at + 1}\n`);
    const at = line === null ? count : line - 1;
    const marked = at < count ? [make("mark", {}, String(line)), "\n"] : [];
    this.#gutter.replaceChildren(numbers.slice(0, at).join(""), ...marked, numbers.slice(at + 1).join(""));
    this.element.style.setProperty("--lines", String(count));
  }

  /** @param {number} line */
  goTo(line) {
    const lines = this.box.value.split("\n");
    const from = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.box.focus();
    this.box.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
    this.box.scrollTop = ((line - 3) * this.box.scrollHeight) / lines.length;
  }
}
