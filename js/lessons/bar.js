// What a lesson has above its page: the outline, Back, Next and Present.

import { make } from "../shared/make.js";

const MAX_TITLE = 70;

/** Its own title, or its heading, or how its words begin. @param {Element} section @param {number} page */
export function titleOf(section, page) {
  const words =
    section.getAttribute("aria-label") ||
    section.querySelector("h1, h2, h3, h4, p")?.textContent ||
    section.querySelector("[prompt]")?.getAttribute("prompt");
  const title = (words ?? "").trim().replace(/\s+/g, " ") || `Page ${page}`;
  return title.length > MAX_TITLE ? `${title.slice(0, MAX_TITLE).replace(/ \S*$/, "")}…` : title;
}

/** @param {string} label @param {() => void} action @param {string} [part] */
export function button(label, action, part) {
  return Object.assign(make("button", { type: "button", ...(part && { part, class: part }) }, label), {
    onclick: action,
  });
}

export class Bar {
  #title = make("b");
  #place = make("span", { role: "status" });
  #list = make("ol");
  #outline = make("details", { part: "outline" }, make("summary", {}, this.#title, this.#place), this.#list);
  #back;
  #next;
  #present;
  #goTo;
  /** For an LMS that is in trouble. */
  notice = make("p", { part: "notice", role: "alert" });
  element;

  /** @param {{ turn(by: number): void, goTo(page: number): void, present(): void }} lesson */
  constructor({ turn, goTo, present }) {
    this.#present = button("", present, "present");
    this.#back = button("Back", () => turn(-1), "back");
    this.#next = button("Next", () => turn(1), "next");
    // The second of a double click would skip a page, or undo the first.
    for (const once of [this.#present, this.#back, this.#next]) {
      once.addEventListener("click", (event) => event.detail === 2 && event.stopImmediatePropagation(), true);
    }
    this.#goTo = goTo;
    this.#outline.onkeydown = ({ key }) => key === "Escape" && this.#closeOutline();
    this.element = make("nav", { part: "bar" }, this.#outline, this.#present, this.#back, this.#next, this.notice);
  }

  #closeOutline() {
    this.#outline.open = false;
    this.#outline.querySelector("summary")?.focus();
  }

  /** @param {{ title: string, sections: Element[], page: number, done: Set<number>, presenting: boolean }} lesson */
  show({ title, sections, page, done, presenting }) {
    const place = sections.length ? ` Page ${page} of ${sections.length}` : " This lesson has no pages.";
    this.element.ariaLabel = title || "Lesson";
    this.element.style.setProperty("--share", String(sections.length && page / sections.length));
    this.#title.textContent = title;
    if (this.#place.textContent !== place) [this.#place.textContent, this.#outline.open] = [place, false];
    this.#present.textContent = presenting ? "Leave" : "Present";
    this.#back.ariaDisabled = String(page <= 1);
    this.#next.textContent = page === sections.length && !presenting ? "Finish" : "Next";
    this.#next.ariaDisabled = String(page + Number(presenting) > sections.length);
    const items = sections.map((section, at) => {
      const item = button(titleOf(section, at + 1), () => {
        this.#closeOutline();
        this.#goTo(at + 1);
      });
      item.ariaCurrent = at + 1 === page ? "page" : null;
      if (done.has(at + 1)) item.append(make("span", { role: "img", "aria-label": "done" }, " ✓"));
      return make("li", {}, item);
    });
    this.#list.replaceChildren(...items);
  }
}
