// Keeps the editor and the board's draft in step. The board gives the draft as attributes, and is told of edits by `input`.

import { MAX_CODE_BYTES } from "knightly:checker";
import { Editor } from "./editor.js";

export class Draft {
  editor;
  #element;
  #starter = "";
  /** Which draft is in the editor. */
  #name = "";
  /** The `code` attribute as it was last seen. @type {string | null} */
  #seen = null;
  /** The last text that the board was told of since then. @type {string | undefined} */
  #sent;
  /** What the next draft that opens is to be replaced by. @type {string | undefined} */
  #carried;

  /**
   * @param {HTMLElement} element
   * @param {{ onEdit: () => void, onSubmit: () => void, onTooLong: () => void }} handlers
   */
  constructor(element, { onEdit, onSubmit, onTooLong }) {
    this.#element = element;
    this.editor = new Editor(/** @type {ShadowRoot} */ (element.shadowRoot), {
      onSubmit,
      onEdit: () => {
        if (this.isTooLong) return onTooLong();
        this.#sent = this.editor.text;
        element.dispatchEvent(new Event("input", { bubbles: true }));
        onEdit();
      },
      onFile: async (file) => (file.size > MAX_CODE_BYTES ? onTooLong() : this.editor.replaceAll(await file.text())),
    });
    Object.defineProperty(element, "value", { get: () => this.editor.text });
  }

  get isTooLong() {
    return new TextEncoder().encode(this.editor.text).length > MAX_CODE_BYTES;
  }

  restart() {
    this.editor.replaceAll(this.#starter);
  }

  /** @param {string} text */
  carry(text) {
    this.#carried = text;
  }

  /**
   * The attribute may be behind the editor, so it counts only when it changes, and not to the editor's own text.
   * @param {string} starter For the question on show.
   */
  follow(starter) {
    const given = (/** @type {string} */ name) => this.#element.getAttribute(name);
    const [name, code] = [["question", "language", "exercise"].map(given).join(" "), given("code")];
    const isOutdated = starter !== this.#starter && this.editor.text === this.#starter;
    this.#starter = starter;
    if (name !== this.#name) this.#open(code ?? starter, given("language") ?? "python");
    else if (isOutdated && (code === this.#seen || code === this.#sent)) this.editor.update(starter);
    else if (code === this.#seen) return;
    else if (code !== this.#sent) this.editor.update(code ?? starter);
    [this.#name, this.#seen, this.#sent] = [name, code, undefined];
  }

  /** @param {string} text @param {string} language */
  #open(text, language) {
    this.editor.open(text, language);
    if (this.#carried !== undefined) this.editor.replaceAll(this.#carried);
    this.#carried = undefined;
  }
}
