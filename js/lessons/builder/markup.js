// A lesson as elements, as HTML, and back.

import { make } from "../../shared/make.js";
import { checked } from "./lesson.js";
import pageCss from "./page.css";

/** @typedef {import("./lesson.js").Lesson} Lesson */

const NOT_YET = "Knightly is loading. If this stays, it needs JavaScript and a browser from 2023 or later.";

const settingNames = () =>
  /** @type {string[]} */ (Reflect.get(customElements.get("knightly-board") ?? {}, "observedAttributes"));

/** A link may come from anyone, so only a setting's name becomes an attribute. With any other, the board says what is wrong. @param {string} link */
function attributesOf(link) {
  const entries = [...new URLSearchParams(link)];
  return entries.every(([name]) => settingNames().includes(name)) ? Object.fromEntries(entries) : { link };
}

/** A blank line begins a paragraph. @param {string} caption */
function paragraphsOf(caption) {
  const paragraphs = caption.split(/\n\s*\n/).filter((words) => words.trim());
  return paragraphs.map((words) =>
    make(
      "p",
      {},
      ...words
        .trim()
        .split("\n")
        .flatMap((line, at) => (at ? [make("br"), line] : [line])),
    ),
  );
}

/** @param {Lesson} lesson @param {Document} [owner] One without a window, where the boards are not to run. */
export function elementOf({ title, pages }, owner = document) {
  /** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
  function create(tag, attributes, ...children) {
    const element = owner.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }
  const sections = pages.map(({ caption, link }) => {
    const parts = [...paragraphsOf(caption), ...(link ? [create("knightly-board", attributesOf(link), NOT_YET)] : [])];
    return create("section", {}, ...parts.flatMap((part) => ["\n    ", part]), "\n  ");
  });
  return create("knightly-lesson", { title }, ...sections.flatMap((section) => ["\n  ", section]), "\n");
}

/** @param {Lesson} lesson */
const htmlOf = (lesson) => elementOf(lesson, document.implementation.createHTMLDocument()).outerHTML;

/** @param {Lesson} lesson @param {string} home */
export function snippetOf(lesson, home) {
  return `${make("script", { src: `${home}knightly.js`, defer: "" }).outerHTML}\n${htmlOf(lesson)}`;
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

/** @param {Lesson} lesson @param {string} home Where the parts that check code are. @param {string} script */
export function fileOf(lesson, home, script) {
  const main = make("main", home.startsWith("http") ? { "data-knightly-home": home } : {}).outerHTML.replace(
    "</main>",
    "",
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${make("title", {}, lesson.title || "A Knightly lesson").outerHTML}
<style>${pageCss}</style>
${main}${htmlOf(lesson)}</main>
<script>${script}</script>
</html>
`;
}

/** The words and the first board of each section. Nothing in the text is run. @param {string} html */
export function readHtml(html) {
  const lesson = new DOMParser().parseFromString(html, "text/html").querySelector("knightly-lesson");
  if (!lesson) throw new Error("There is no lesson in this. Give its link, its iframe, its HTML or its file.");
  for (const lineBreak of lesson.querySelectorAll("br")) lineBreak.replaceWith("\u2028");
  const pages = [...lesson.querySelectorAll(":scope > section")].flatMap((section) => {
    const blocks = [...section.querySelectorAll("h1, h2, h3, h4, p, li")].filter((block) => !block.querySelector("p"));
    const words = blocks.map((block) =>
      block.textContent
        .replace(/[ \t\n]+/g, " ")
        .trim()
        .replaceAll("\u2028", "\n"),
    );
    // A page has one board, so any more take pages of their own.
    const [link = "", ...more] = [...section.querySelectorAll("knightly-board")].map(linkOf);
    return [{ caption: words.join("\n\n"), link }, ...more.map((link) => ({ caption: "", link }))];
  });
  return checked({ title: lesson.getAttribute("title") ?? "", pages });
}

/** @param {Element} board */
function linkOf(board) {
  const settings = [...board.attributes].filter(({ name }) => settingNames().includes(name));
  const link = new URLSearchParams(settings.map(({ name, value }) => [name, value]));
  return board.getAttribute("link") ?? (`${link}` || "problem=knight");
}
