// A lesson as elements, as HTML, and back.

import { make, makerIn } from "../../shared/make.js";
import { boardsIn, linkIn } from "../boards.js";
import { blocksOf, captionOf } from "./caption.js";
import { checked } from "./lesson.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

const NOT_YET = "Knightly is loading. If this stays, it needs JavaScript and a browser from 2023 or later.";

const settingNames = () =>
  /** @type {string[]} */ (Reflect.get(customElements.get("knightly-board") ?? {}, "observedAttributes"));

/** A link may come from anyone, so only a setting's name becomes an attribute. With any other, the board says what is wrong. @param {string} link */
function attributesOf(link) {
  const entries = [...new URLSearchParams(link)];
  return entries.every(([name]) => settingNames().includes(name)) ? Object.fromEntries(entries) : { link };
}

/** @param {Lesson} lesson @param {Document} [owner] One without a window, where the boards are not to run. */
export function elementOf({ title, pages }, owner = document) {
  const create = makerIn(owner);
  const sections = pages.map(({ link, ...words }) => {
    const parts = [...blocksOf(words), ...(link ? [create("knightly-board", attributesOf(link), NOT_YET)] : [])];
    return create("section", {}, ...parts.flatMap((part) => ["\n    ", part]), "\n  ");
  });
  return create("knightly-lesson", { title }, ...sections.flatMap((section) => ["\n  ", section]), "\n");
}

/** @param {Lesson} lesson */
export const inertElementOf = (lesson) => elementOf(lesson, document.implementation.createHTMLDocument());

/** @param {Lesson} lesson @param {string} home */
export function snippetOf(lesson, home) {
  return `${make("script", { src: `${home}knightly.js`, defer: "" }).outerHTML}\n${inertElementOf(lesson).outerHTML}`;
}

/** @param {Lesson} lesson @param {string} address */
export function iframeOf({ title }, address) {
  const frame = make("iframe", { src: address, title: title || "A Knightly lesson", width: "100%", height: "860" });
  // As text, since a strict policy refuses a style attribute even on an element that is never shown.
  return frame.outerHTML.replace(
    "></iframe>",
    ' style="border: 0; max-width: 1100px" allow="fullscreen; clipboard-write"></iframe>',
  );
}

/** Inert: nothing in the text is run. @param {string} html */
export function lessonIn(html) {
  const lesson = new DOMParser().parseFromString(html, "text/html").querySelector("knightly-lesson");
  if (!lesson) throw new Error("There is no lesson in this. Give its link, its iframe, its HTML or its file.");
  return lesson;
}

/** The words and the boards of each section, which it takes apart. @param {Element} lesson */
export async function readLesson(lesson) {
  const pages = [];
  for (const section of lesson.querySelectorAll(":scope > section")) {
    const boards = boardsIn(section);
    for (const board of boards) board.remove();
    // A page has one board, so any more take pages of their own.
    const [link = "", ...more] = boards.map(linkOf);
    pages.push(
      { ...(await captionOf(section)), link },
      ...more.map((link) => ({ caption: "", isMarkdown: true, link })),
    );
  }
  return checked({ title: lesson.getAttribute("title") ?? "", pages });
}

/** An attribute counts for more than the same setting in a `link`. @param {Element} board */
function linkOf(board) {
  const settings = [...board.attributes].filter(({ name }) => name !== "link" && settingNames().includes(name));
  const given = board.getAttribute("link");
  if (settings.length === 0) return given ?? "problem=knight";
  const link = linkIn(board);
  for (const { name, value } of settings) link.set(name, value);
  return String(link);
}
