// The entry of course/progress.js, which tells the course's index how far the learner has come in each lesson.

import { make } from "../shared/make.js";
import { placeIn } from "./places.js";

function show() {
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-lesson]"))) {
    const { lesson = "", exercises = "" } = link.dataset;
    // Some hosts serve a page without its ending.
    const place = placeIn(lesson, link.pathname) ?? placeIn(lesson, link.pathname.replace(/\.html$/, ""));
    const pages = exercises.split(" ").map(Number);
    const done = pages.filter((page) => place?.done.includes(page)).length;
    const words = done === pages.length ? "✓ Done" : `${done} of ${pages.length} exercises done`;
    const bar = make("progress", { max: String(pages.length), value: String(done), "aria-hidden": "true" });
    link.querySelector("small")?.replaceChildren(...(place ? [bar, words] : [`${pages.length} exercises`]));
  }
}

// Back may bring this page from the browser's cache, and a lesson may be open in another tab.
for (const name of ["pageshow", "storage"]) addEventListener(name, show);
show();
