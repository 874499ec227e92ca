// What stands in for a board when the wasm cannot draw one.

import { makerIn } from "../shared/make.js";

/** @param {Document} document @param {string} message @param {() => void} [restart] */
export function stoppedPanel(document, message, restart) {
  const make = makerIn(document);
  const panel = make("div", { class: "shell light stopped", part: "error" }, make("p", { role: "alert" }, message));
  if (restart)
    panel.append(Object.assign(make("button", { class: "button primary" }, "Restart"), { onclick: restart }));
  return panel;
}
