// What stands in for a board when the wasm cannot draw one.

/** @param {Document} document @param {string} message @param {() => void} [restart] */
export function stoppedPanel(document, message, restart) {
  /** @param {string} tag @param {object} properties */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const alert = make("p", { textContent: message });
  alert.setAttribute("role", "alert");
  const panel = make("div", { className: "shell light stopped", part: "error" });
  panel.append(alert);
  if (restart) panel.append(make("button", { className: "button primary", textContent: "Restart", onclick: restart }));
  return panel;
}
