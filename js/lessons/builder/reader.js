// A lesson from the address, in place of the page's board.

import { make } from "../../shared/make.js";
import { sheetIn } from "../../shared/sheet.js";
import { readHash } from "./link.js";
import { elementOf } from "./markup.js";
import css from "./page.css";

/** So many of a link's last letters tell it from any other, as they are its checksum. */
const CHECKSUM = 6;

/** @param {HTMLElement} holder */
export async function showLinked(holder) {
  document.adoptedStyleSheets = [sheetIn(document, css)];
  try {
    const lesson = await readHash(location.hash);
    if (lesson.pages.length === 0) throw new Error("This lesson has no pages yet. Ask for its link again.");
    const element = elementOf(lesson);
    element.id = `lesson-${location.hash.match(/\.([\w-]*)/)?.[1].slice(-CHECKSUM)}`;
    document.title = lesson.title || document.title;
    // The page's own rules are for a board that fills it.
    for (const board of element.querySelectorAll("knightly-board")) {
      for (const name of ["--knightly-board-height", "--knightly-radius"]) board.style.setProperty(name, "inherit");
      board.style.minHeight = "0";
    }
    holder.append(element);
  } catch (error) {
    const app = make("a", { href: "index.html", target: "_top" }, "Open Knightly");
    holder.append(
      make("section", {}, make("p", { role: "alert" }, /** @type {Error} */ (error).message), make("p", {}, app)),
    );
  }
}
