// Pages and captions that no undo or redo brings back, which can be added to the lesson again.

import { make } from "../../shared/make.js";
import { button } from "./controls.js";

/** @typedef {import("./lesson.js").Page & { id: string }} Page */
/** @typedef {{ pages: Page[], undos: Page[][], redos: Page[][], caption: string, removed?: Page[] }} Lesson */

const MAX_REMOVED = 20;
/** Taking away fewer letters at once is ordinary editing. */
const MANY_LETTERS = 8;

/** @param {string} before @param {string} after */
function losesMuch(before, after) {
  let [start, end] = [0, 0];
  const shortest = Math.min(before.length, after.length);
  while (start < shortest && before[start] === after[start]) start++;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end >= MANY_LETTERS;
}

/** @param {Lesson} lesson */
const everyPage = ({ pages, undos, redos }) => [...undos, ...redos, pages].flat();

/** What was removed before, with what this change has lost. @param {Lesson} before @param {Lesson} after */
export function removedBy(before, after) {
  const kept = new Map(everyPage(after).map(({ id, caption }) => [id, caption]));
  const lost = everyPage(before).filter(({ id, caption }) => !kept.has(id) || losesMuch(caption, kept.get(id) ?? ""));
  const wasAdded = after.pages.some(({ caption }) => caption === before.caption);
  if (!wasAdded && losesMuch(before.caption, after.caption))
    lost.push({ id: "", caption: before.caption, isMarkdown: true, link: "" });
  const distinct = new Map([...(after.removed ?? []), ...lost].map((page) => [`${page.link} ${page.caption}`, page]));
  return [...distinct.values()].slice(-MAX_REMOVED);
}

/** The latest first. @param {Page[]} removed @param {(page: Page) => void} add */
export const removedItems = (removed, add) =>
  [...removed].reverse().map((page) => {
    const words = make("span", { class: "removed" }, page.caption || "A board with no caption");
    return make(
      "div",
      { class: "toolbar" },
      words,
      button("Add as a page", () => add(page)),
    );
  });
