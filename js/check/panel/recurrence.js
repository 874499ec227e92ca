// The editor of a recurrence. The board gives the element its text, the line that is running and the place of any
// mistake as attributes, and is told of edits by `input`.

import { make } from "../../shared/make.js";
import { sheetIn } from "../../shared/sheet.js";
import editorCss from "./editor.css";
import { Editor } from "./editor.js";
import css from "./recurrence.css";

/** @param {HTMLElement} element */
export function mountRecurrence(element) {
  const [root, own] = [element.getRootNode(), /** @type {ShadowRoot} */ (element.shadowRoot)];
  if (!(root instanceof ShadowRoot)) return;
  own.adoptedStyleSheets = [...root.adoptedStyleSheets, sheetIn(element.ownerDocument, editorCss + css)];
  const editor = new Editor(own, {
    onEdit: () => element.dispatchEvent(new Event("input", { bubbles: true })),
    onSubmit: () => {},
    onFile: async (file) => editor.replaceAll(await file.text()),
  });
  Object.defineProperty(element, "value", { get: () => editor.text });
  const given = (/** @type {string} */ name) => element.getAttribute(name) ?? "";
  const follow = () => {
    if (given("text") !== editor.text) editor.amend(given("text"));
    const [from, to] = given("failing").split(" ").map(Number);
    editor.point(Number(given("running")), to === undefined ? null : { from, to });
  };
  editor.open(given("text"), "recurrence");
  own.replaceChildren(editor.element, make("span", { class: "unseen", id: "keys" }, "Esc, then Tab, leaves."));
  new MutationObserver(follow).observe(element, { attributes: true });
  follow();
  editor.destroyWith(element);
}
