// The end of a lesson, under its last page: the score, and the way back to what is missing.

import { make } from "../shared/make.js";
import { button, titleOf } from "./bar.js";

export class Summary {
  #heading = make("h2", { tabindex: "-1" });
  #list = make("ul");
  /** For what an LMS has of the work. */
  note = make("p");
  element = make("div", { part: "summary", class: "summary" }, this.#heading, this.#list, this.note);
  #goTo;

  /** @param {(page: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /** @param {import("./marks.js").Standing} standing @param {Element[]} sections */
  show({ score, done, exercises }, sections) {
    const all = exercises.length;
    const progress = `${done} of ${all} exercise${all === 1 ? "" : "s"} done`;
    this.#heading.textContent = all
      ? `${progress}. Your score${done < all ? " so far" : ""} is ${score}%.`
      : "The end.";
    const items = exercises.map(({ page, isDone, score }) => {
      const item = button(`${page}. ${titleOf(sections[page - 1], page)} `, () => this.#goTo(page));
      item.append(make("span", isDone ? {} : { class: "missing" }, isDone ? `${score}%` : "To do"));
      return make("li", {}, item);
    });
    this.#list.replaceChildren(...items);
  }

  reveal() {
    this.#heading.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }
}
