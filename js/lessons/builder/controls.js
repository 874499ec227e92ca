// The builder's buttons and fields, in the board's own style.

import { make } from "../../shared/make.js";

/** A double click presses it once. @param {string} label @param {() => unknown} action @param {string} [kind] Its class. */
export function button(label, action, kind = "button") {
  const element = make("button", { type: "button", class: kind }, label);
  element.onclick = ({ detail }) => detail !== 2 && element.ariaDisabled !== "true" && action();
  return element;
}

/** @param {string} label @param {string} placeholder @param {(text: string) => unknown} take @param {number} [most] */
export function textBox(label, placeholder, take, most) {
  const box = make("textarea", {
    "aria-label": label,
    placeholder,
    rows: "2",
    ...(most && { maxlength: String(most) }),
  });
  box.oninput = () => take(box.value);
  return box;
}

/** @param {(Node | string)[]} children */
export const row = (...children) => make("div", { class: "row" }, ...children);

/** @param {string} title @param {Node[]} children */
export const section = (title, ...children) =>
  make("div", { class: "stack section" }, make("h3", {}, title), ...children);
