// The Lessons dialog: the course, and the teacher's own lesson. The board gives the element its link and its home as
// attributes. It is told by `input` to open a page's link, or with no link that its board has been taken.

import { make } from "../../shared/make.js";
import { sheetIn } from "../../shared/sheet.js";
import { button, row, section, textBox } from "./controls.js";
import { courseLinks } from "./course.js";
import { blank, Drafts } from "./draft.js";
import { MAX_CAPTION, MAX_TITLE } from "./lesson.js";
import { pageItems } from "./pages.js";
import css from "./panel.css";
import { opening, Sharing } from "./sharing.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** It outlasts the dialog, where nothing can be stored. */
const drafts = new Drafts();

/** @param {HTMLElement} element @param {import("../../element/types").Core} core */
export function mountPanel(element, core) {
  const root = element.getRootNode();
  if (root instanceof ShadowRoot) new Panel(element, root, core);
}

class Panel {
  #sentence = make("p", { class: "hint" });
  #caption = textBox(
    "Caption",
    "A caption: what should learners notice, or do?",
    (caption) => this.type((it) => Object.assign(it, { caption })),
    MAX_CAPTION,
  );
  #adders = row();
  #status = make("p", { class: "note", role: "status" });
  #alert = make("p", { class: "error", role: "alert" });
  #title = make("input", {
    type: "text",
    class: "wide",
    "aria-label": "Title",
    placeholder: "A title",
    maxlength: String(MAX_TITLE),
  });
  #list = make("ol");
  #undo = button("Undo", () => this.#try(() => drafts.undo(), "Undo"), "quiet");
  #restart = button("Start a new lesson", () => this.edit((draft) => Object.assign(draft, blank()), "Undo"), "quiet");
  #own = section("Its pages", this.#title, this.#list);
  #sharing;
  #element;
  #root;

  /** @param {HTMLElement} element @param {ShadowRoot} outer @param {import("../../element/types").Core} core */
  constructor(element, outer, core) {
    this.#element = element;
    this.#root = /** @type {ShadowRoot} */ (element.shadowRoot);
    this.#sharing = new Sharing(core.script);
    this.#title.oninput = () => this.type((draft) => Object.assign(draft, { title: this.#title.value }));
    const course = section("The course: five lessons of ten minutes", row(...courseLinks(this.#given("home"))));
    course.hidden = !this.#given("home");
    const options = make("slot", { name: "options" });
    const adding = section(
      "Your own lesson",
      this.#sentence,
      this.#caption,
      options,
      this.#adders,
      this.#status,
      this.#alert,
    );
    const opener = opening((lesson) => this.edit((draft) => Object.assign(draft, blank(), lesson), "Title"));
    const all = make(
      "div",
      { class: "stack" },
      course,
      adding,
      this.#own,
      row(this.#undo, this.#restart),
      this.#sharing.element,
      opener,
    );
    // The board would take these for its own. What it has put into the slots is its own.
    for (const name of ["input", "change", "paste", "dragover", "drop"]) {
      all.addEventListener(
        name,
        (event) => all.contains(/** @type {Node} */ (event.target)) && event.stopPropagation(),
      );
    }
    this.#root.adoptedStyleSheets = [...outer.adoptedStyleSheets, sheetIn(element.ownerDocument, css)];
    this.#root.replaceChildren(all);
    const listening = new AbortController();
    addEventListener("storage", () => drafts.recall() && this.#show(), { signal: listening.signal });
    element.addEventListener("knightly-gone", () => listening.abort());
    new MutationObserver(() => this.#follow()).observe(element, { attributes: true });
    drafts.remembers = this.#given("remember") === "true";
    drafts.recall();
    this.#show();
  }

  /** @param {string} name */
  #given(name) {
    return this.#element.getAttribute(name) ?? "";
  }

  /** @param {string} link */
  #tellTheBoard(link) {
    Object.assign(this.#element, { value: link }).dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A change of words, which leaves the fields as they are. @param {(draft: Draft) => void} change */
  type(change) {
    drafts.change(change, false);
    this.#follow();
  }

  /** Says whether it was within the limits. @param {(draft: Draft) => void} change @param {string} [focus] A control's name. */
  edit(change, focus) {
    return this.#try(() => drafts.change(change, true), focus);
  }

  /** @param {number} editing */
  open(editing) {
    drafts.change((draft) => Object.assign(draft, { editing }), false);
    this.#tellTheBoard(drafts.now.pages[editing]?.link ?? "");
  }

  /** @param {() => void} action @param {string} [focus] */
  #try(action, focus) {
    this.#status.textContent = "";
    try {
      action();
    } catch (error) {
      this.#alert.textContent = /** @type {Error} */ (error).message;
      return false;
    }
    this.#show();
    const controls = /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll("button, input, textarea")]);
    controls.find((control) => (control.ariaLabel ?? control.textContent) === focus)?.focus();
    return true;
  }

  /** @param {number | null} at The page whose board it replaces. */
  #take(at) {
    const link = this.#given("link");
    const isTaken = this.edit((draft) => {
      if (!link) throw new Error("This board is too large for a lesson.");
      if (at === null) draft.pages.push({ caption: draft.caption, link });
      else Object.assign(draft.pages[at], { link });
      Object.assign(draft, { editing: null }, at === null && { caption: "" });
    }, "Add to lesson");
    if (!isTaken) return;
    const page = at === null ? drafts.now.pages.length : at + 1;
    this.#status.textContent = `That is now page ${page}. Close this, set up the next board, and come back.`;
    this.#tellTheBoard("");
    this.#status.scrollIntoView({ block: "nearest" });
  }

  #show() {
    const { title, caption, pages, editing } = drafts.now;
    [this.#title.value, this.#caption.value] = [title, caption];
    const save =
      editing === null ? [] : [button(`Save as page ${editing + 1}`, () => this.#take(editing), "button primary")];
    this.#adders.replaceChildren(
      ...save,
      button("Add to lesson", () => this.#take(null), save.length ? "button" : "button primary"),
    );
    this.#list.replaceChildren(...pageItems(drafts.now, this));
    this.#own.hidden = this.#restart.hidden = pages.length === 0 && !title;
    this.#undo.hidden = !drafts.canUndo;
    this.#follow();
  }

  #follow() {
    this.#sentence.textContent = `A page is the board on show, at its step, with a caption. Now: ${this.#given("sentence").replace(/:$/, ".")}`;
    this.#alert.textContent = drafts.trouble;
    this.#sharing.follow(drafts.now, this.#given("home"), this.#given("published"));
  }
}
