// The list of a lesson's pages, in which each can be moved, edited and removed.

import { make } from "../../shared/make.js";
import { hasMarkup } from "./caption.js";
import { button, row, textBox } from "./controls.js";
import { MAX_CAPTION } from "./lesson.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../element/types").Core} Core */

/** @type {Record<string, string | undefined>} */
const TASKS = { play: "Play", practice: "Practice", code: "Your code", answer: "Predict", table: "Fill the table" };

/** Enough to tell one page's board from another's. @param {string} link @param {Core["labelOf"]} labelOf */
function described(link, labelOf) {
  const { problem, question, recurrence, size, mode, ask, goal, step, method, prompt, seed } = Object.fromEntries(
    new URLSearchParams(link),
  );
  const parts = [
    recurrence === undefined ? labelOf(problem, question) : `The recurrence ${recurrence.trim().split("\n").at(-1)}`,
    size?.replace("x", "×"),
    method,
    step && `step ${step}`,
    goal ? `goal ${goal}` : (TASKS[ask] ?? TASKS[mode]),
    seed === "learner" && "each learner's own",
    prompt && `“${prompt}”`,
  ];
  return link ? parts.filter(Boolean).join(" · ") : "Words alone";
}

/**
 * @param {Draft} draft
 * @param {{ labelOf: Core["labelOf"], writeCaption(id: string, caption: string): void, useMarkdown(id: string): void, edit(change: (draft: Draft) => void, focus?: string): void, open(id: string): void }} builder
 */
export function pageItems({ pages, editing }, builder) {
  return pages.map(({ id, caption, isMarkdown, link }, at) => {
    const page = `page ${at + 1}`;
    /** @param {string} label @param {string} name @param {() => void} action @param {boolean} [enabled] */
    const control = (label, name, action, enabled = true) =>
      Object.assign(button(label, action), { ariaLabel: name, ariaDisabled: String(!enabled) });
    /** @param {number} by @param {string} way */
    const move = (by, way) => () =>
      builder.edit(({ pages }) => pages.splice(at + by, 0, ...pages.splice(at, 1)), `Move page ${at + by + 1} ${way}`);
    const remove = () => builder.edit(({ pages }) => pages.splice(at, 1), "Undo");
    const write = (/** @type {string} */ caption) => builder.writeCaption(id, caption);
    const box = Object.assign(textBox(`Caption of ${page}`, "A caption", write, MAX_CAPTION), { value: caption });
    const controls = row(
      control("↑", `Move ${page} up`, move(-1, "up"), at > 0),
      control("↓", `Move ${page} down`, move(1, "down"), at < pages.length - 1),
      control("Edit board", `Edit board of ${page}`, () => builder.open(id), link !== ""),
      control("Remove", `Remove ${page}`, remove),
    );
    const head = make(
      "div",
      { class: "toolbar" },
      make("span", { class: "hint" }, described(link, builder.labelOf)),
      controls,
    );
    const asTyped = row(
      make("span", { class: "hint" }, "Shown as it was typed."),
      button("Use Markdown", () => builder.useMarkdown(id), "quiet"),
    );
    asTyped.hidden = isMarkdown || !hasMarkup(caption);
    return make("li", id === editing ? { "aria-current": "true" } : {}, head, box, asTyped);
  });
}
