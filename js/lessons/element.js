// The class of <knightly-lesson>. It hides sections by a style of its own, and so leaves the host's elements alone.

import css from "../../styles/lesson.css";
import { controllers } from "../element/controllers.js";
import { attempt } from "../shared/attempt.js";
import { learner } from "../shared/learner.js";
import { make } from "../shared/make.js";
import { sheetIn } from "../shared/sheet.js";
import { Bar } from "./bar.js";
import { boardsIn } from "./boards.js";
import { Clicker, directionOf } from "./clicker.js";
import { Fit } from "./fit.js";
import { Marks } from "./marks.js";
import { keepPlace, nameOf, placeIn } from "./places.js";
import { findApi } from "./scorm-api.js";
import { Summary } from "./summary.js";

/** Those of a lesson that have yet to be shown. @type {WeakMap<Element, (section: Element) => boolean>} */
const unopened = new WeakMap();

/** Whether a board is on a page that no one has turned to. @param {Element} board */
export function waitsForItsPage(board) {
  const section = board.closest("knightly-lesson > section");
  return Boolean(section?.parentElement && unopened.get(section.parentElement)?.(section));
}

/** @param {import("../element/types").Core} core */
export function createLessonClass(core) {
  return class KnightlyLesson extends HTMLElement {
    static observedAttributes = ["page", "title"];

    #root = this.attachShadow({ mode: "open" });
    #bar = new Bar({
      turn: (by) => (this.page + by > this.pages ? this.#summary.reveal() : this.#goTo(this.page + by)),
      goTo: (page) => this.#goTo(page),
      present: () => this.#present(!this.#presenting),
    });
    #summary = new Summary((page) => this.#goTo(page));
    // The empty title keeps the lesson's own from being a tooltip over all of it.
    #frame = make(
      "div",
      { class: "lesson", title: "", tabindex: "-1" },
      this.#bar.element,
      make("slot"),
      this.#summary.element,
    );
    /** @type {CSSStyleSheet | undefined} */
    #hiding;
    #listening = new AbortController();
    #observer = new MutationObserver(() => this.#show());
    #opened = new WeakSet();
    /** As it was asked for, though the sections may yet be on their way. @type {number | undefined} */
    #wanted;
    /** @type {number | undefined} */
    #shown;
    #marks = new Marks(() => this.#sections);
    /** No board starts until it is known whose work is to be shown. @type {"awaited" | "joined" | undefined} */
    #lms;
    #clicker = new Clicker();
    #fit = new Fit(this.#frame);
    #presenting = false;
    #printing = false;

    connectedCallback() {
      // A page may have set it before the class was defined.
      if (Object.hasOwn(this, "page")) {
        const { page } = this;
        Reflect.deleteProperty(this, "page");
        this.page = page;
      }
      if (this.hasAttribute("scorm") && !this.#lms && findApi()) this.#joinLms();
      if (this.#lms !== "awaited") this.#resume();
      unopened.set(
        this,
        (section) =>
          this.#lms === "awaited" || (!this.#printing && !this.#opened.has(section) && section !== this.#section),
      );
      this.#hiding = sheetIn(this.ownerDocument, "");
      this.#root.adoptedStyleSheets = [sheetIn(this.ownerDocument, css), this.#hiding];
      this.#root.append(this.#frame);
      this.#listen();
      this.#show();
    }

    disconnectedCallback() {
      this.#listening.abort();
      this.#observer.disconnect();
      this.#fit.follow(undefined);
      this.#presenting = false;
    }

    /** @param {string} name @param {unknown} _ @param {string | null} value */
    attributeChangedCallback(name, _, value) {
      if (name === "page" && value !== null) this.#wanted = Math.floor(Number(value)) || 1;
      if (this.#hiding) this.#show();
    }

    get page() {
      return Math.max(1, Math.min(this.#wanted ?? 1, this.pages));
    }

    set page(page) {
      this.setAttribute("page", String(page));
    }

    get pages() {
      return this.#sections.length;
    }

    get score() {
      return this.#standing.score;
    }

    get #standing() {
      return this.#marks.standing();
    }

    get #sections() {
      return [...this.children].filter((child) => child.localName === "section");
    }

    get #section() {
      return this.#sections[this.page - 1];
    }

    get #remembers() {
      return this.getAttribute("remember") !== "false";
    }

    get #kept() {
      return this.#remembers ? placeIn(nameOf(this)) : undefined;
    }

    /** With what another tab has done. @returns {import("./places.js").Place} */
    get #place() {
      this.#marks.add(this.#kept);
      return { page: this.page, done: [...this.#marks.done], scores: this.#marks.scores };
    }

    #resume() {
      const kept = this.#kept;
      this.#wanted ??= Number(kept?.page) || 1;
      this.#marks.add(kept);
    }

    async #joinLms() {
      this.#lms = "awaited";
      try {
        const [part] = await Promise.all([core.parts.load("lessons"), core.ready()]);
        part.joinLms(
          {
            element: this,
            learner,
            notice: this.#bar.notice,
            note: this.#summary.note,
            place: () => this.#place,
            standing: () => this.#standing,
            add: (place) => {
              this.#wanted ??= place.page;
              this.#marks.add(place);
              if (this.#lms === "joined") this.#show();
            },
          },
          core,
        );
      } catch (error) {
        this.#bar.notice.textContent = `No mark is being sent. ${/** @type {Error} */ (error).message}`;
      }
      this.#lms = "joined";
      this.#resume();
      this.#show();
    }

    #listen() {
      this.#listening = new AbortController();
      const { signal } = this.#listening;
      this.#observer.observe(this, { childList: true });
      this.addEventListener("knightly-complete", (event) => this.#noteDone(event), { signal });
      // Before a board that has the focus takes the key for itself.
      this.addEventListener("keydown", (event) => this.#click(event), { signal, capture: true });
      this.addEventListener("keydown", (event) => this.#escape(event), { signal });
      addEventListener("knightly-storage", () => this.#readTicks(), { signal });
      this.#frame.onfullscreenchange = () => this.#root.fullscreenElement || this.#present(false);
      for (const name of ["beforeprint", "afterprint"]) {
        const print = () => {
          this.#printing = name === "beforeprint";
          this.#show();
        };
        addEventListener(name, print, { signal });
      }
    }

    #show() {
      const [sections, page, before] = [this.#sections, this.page, this.#shown];
      this.#marks.followExercises();
      const hiding = `@media screen { ::slotted(section:not(:nth-of-type(${page}))) { display: none !important } }`;
      this.#hiding?.replaceSync(this.#printing ? "" : hiding);
      this.#frame.classList.toggle("presenting", this.#presenting);
      this.#fit.follow(this.#presenting ? sections[page - 1] : undefined);
      this.#bar.show({ title: this.title, sections, page, done: this.#marks.done, presenting: this.#presenting });
      this.#summary.element.hidden = page !== sections.length || this.#presenting;
      if (page === sections.length) this.#summary.show(this.#standing, sections);
      if (this.#lms === "awaited") return;
      for (const section of this.#printing ? sections : sections.slice(page - 1, page)) {
        if (this.#printing || !this.#opened.has(section))
          for (const board of boardsIn(section)) controllers.get(board)?.show(this.#printing);
        this.#opened.add(section);
      }
      // While the page is being parsed, the place that was kept may lie ahead.
      if (sections.length === 0 || (page !== this.#wanted && this.ownerDocument.readyState === "loading")) return;
      this.#shown = page;
      if (before === undefined || before === page) return;
      this.#clicker.turnPage();
      for (const board of boardsIn(sections[before - 1])) board.pause?.();
      this.#keep();
      this.#emit("knightly-page", { page, pages: sections.length });
    }

    /** @param {string} name @param {object} detail */
    #emit(name, detail) {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }

    /** All work has been forgotten, or a file of it opened. An LMS's marks stand. */
    #readTicks() {
      if (!this.#lms) this.#marks = new Marks(() => this.#sections);
      this.#marks.add(this.#kept);
      this.#show();
    }

    #keep() {
      if (this.#remembers) keepPlace(nameOf(this), this.#place);
    }

    /** @param {CustomEvent} event */
    #noteDone(event) {
      const before = this.#standing;
      this.#marks.note(event);
      this.#keep();
      this.#show();
      const { score, done, exercises } = this.#standing;
      if (score !== before.score || done !== before.done)
        this.#emit("knightly-score", { score, done, pages: exercises.length });
    }

    /** As the reader turns to it. @param {number} page */
    #goTo(page) {
      if (page < 1 || page > this.pages) return;
      const losesFocus = this.#section.matches(":focus-within");
      this.page = page;
      if (losesFocus) this.#frame.focus({ preventScroll: true });
      this.#frame.scrollTop = 0;
      if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
    }

    /** Where full screen is forbidden, it fills the window. @param {boolean} presenting */
    #present(presenting) {
      this.#presenting = presenting;
      this.#show();
      const isFull = Boolean(this.#root.fullscreenElement);
      if (presenting !== isFull)
        attempt(() => (isFull ? document.exitFullscreen() : this.#frame.requestFullscreen()).catch(() => {}));
      if (presenting) this.#frame.focus();
    }

    /** @param {KeyboardEvent} event */
    #click(event) {
      const by = this.#presenting && directionOf(event);
      if (!by || event.composedPath().some((target) => target instanceof HTMLDialogElement)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!this.#clicker.step(by, boardsIn(this.#section))) this.#goTo(this.page + by);
    }

    /** @param {KeyboardEvent} event */
    #escape({ key, defaultPrevented }) {
      if (this.#presenting && key === "Escape" && !defaultPrevented) this.#present(false);
    }
  };
}
