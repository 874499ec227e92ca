// The lesson builder, beside the board. The board gives the element its link and its home as
// attributes. It is told by `input` to edit a page, to resume editing one, or that its board has been taken.

import { noteBuilderOpen } from "../../shared/builder-open.js";
import { make } from "../../shared/make.js";
import { sheetIn } from "../../shared/sheet.js";
import { blocksOf, hasMarkup } from "./caption.js";
import { button, row, section, textBox } from "./controls.js";
import { Drafts, newId } from "./draft.js";
import { MAX_CAPTION, MAX_TITLE } from "./lesson.js";
import { opening } from "./opening.js";
import { otherItems } from "./others.js";
import { pageItems } from "./pages.js";
import css from "./panel.css";
import { removedItems } from "./removed.js";
import { Sharing } from "./sharing.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft */
const editedPage = ({ pages, editing }) => pages.find(({ id }) => id === editing);

/** It outlasts the panel, where nothing can be stored. */
const drafts = new Drafts();

/** @param {HTMLElement} element @param {import("../../element/types").Core} core */
export function mountPanel(element, core) {
  const root = element.getRootNode();
  if (root instanceof ShadowRoot) new Panel(element, root, core);
}

class Panel {
  #caption = textBox(
    "Caption",
    "A caption: what should learners notice, or do? Markdown works.",
    (caption) => this.#typeCaption(caption),
    MAX_CAPTION,
  );
  #captionPreview = make("div", { class: "rendered", role: "group", "aria-label": "The caption as it is shown" });
  #adders = make("div", { class: "row adders" });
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
  #undo = button("Undo", () => this.#try(() => drafts.travel("undos")), "quiet");
  #redo = button("Redo", () => this.#try(() => drafts.travel("redos")), "quiet");
  #restart = button("Start a new lesson", () => this.#begin({ title: "", pages: [] }, "Caption"), "quiet");
  #removedList = make("div", { class: "stack" });
  #removed = make("details", {}, make("summary", {}, "Removed pages and captions"), this.#removedList);
  #otherList = make("div", { class: "stack" });
  #others = section("Your other lessons", this.#otherList);
  #own = section("Its pages", this.#title, this.#list);
  #sharing;
  #element;
  #root;
  labelOf;

  /** @param {HTMLElement} element @param {ShadowRoot} outer @param {import("../../element/types").Core} core */
  constructor(element, outer, core) {
    this.#element = element;
    this.labelOf = core.labelOf;
    this.#root = /** @type {ShadowRoot} */ (element.shadowRoot);
    this.#sharing = new Sharing(core);
    this.#title.oninput = () => this.type((draft) => Object.assign(draft, { title: this.#title.value }));
    const options = make("slot", { name: "options" });
    const adding = section(
      "This board, as a page",
      make("p", { class: "hint" }, "Set the board up as learners should find it, in any activity and at any step."),
      this.#caption,
      this.#captionPreview,
      options,
      this.#adders,
      this.#status,
      this.#alert,
    );
    const opener = opening((lesson) => this.#begin(lesson, "Title"), core.lessonToBuild);
    core.lessonToBuild = undefined;
    const all = make(
      "div",
      { class: "stack" },
      adding,
      this.#own,
      row(this.#undo, this.#redo, this.#restart),
      this.#removed,
      this.#sharing.element,
      this.#others,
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
    addEventListener(
      "storage",
      ({ key }) => (key ?? " lesson ").includes(" lesson ") && this.#try(() => drafts.recall()),
      {
        signal: listening.signal,
      },
    );
    noteBuilderOpen(this.#given("remember") === "true");
    element.addEventListener("knightly-gone", () => {
      listening.abort();
      noteBuilderOpen(false);
    });
    new MutationObserver(() => this.#follow()).observe(element, { attributes: true });
    drafts.remembers = this.#given("remember") === "true";
    drafts.resume();
    this.#show();
  }

  /** @param {string} name */
  #given(name) {
    return this.#element.getAttribute(name) ?? "";
  }

  /** @param {"edit" | "resume" | "taken"} word */
  #tellTheBoard(word, link = "") {
    Object.assign(this.#element, { value: `${word} ${link}` }).dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A change of words, which leaves the fields as they are. @param {(draft: Draft) => void} change */
  type(change) {
    drafts.type(change);
    this.#follow();
  }

  /** While a page is being edited, the box is that page's. @param {string} caption */
  #typeCaption(caption) {
    const edited = editedPage(drafts.now);
    if (!edited) return this.type((draft) => Object.assign(draft, { caption }));
    this.writeCaption(edited.id, caption);
    this.#list.replaceChildren(...pageItems(drafts.now, this));
  }

  /** @param {string} id @param {string} caption */
  writeCaption(id, caption) {
    const page = drafts.now.pages.find((it) => it.id === id);
    // One of version 1 becomes Markdown where that changes nothing that it had.
    drafts.writeCaption(id, caption, page?.isMarkdown || !hasMarkup(page?.caption ?? ""));
    this.#follow();
  }

  /** @param {string} id */
  useMarkdown(id) {
    this.edit(({ pages }) => Object.assign(pages.find((it) => it.id === id) ?? {}, { isMarkdown: true }), "Undo");
  }

  /** @param {import("./lesson.js").Lesson} lesson @param {string} focus */
  #begin(lesson, focus) {
    const before = drafts.others.length;
    this.#try(() => drafts.begin(lesson), focus);
    if (drafts.others.length > before)
      this.#status.textContent = "The lesson before is kept, under Your other lessons.";
  }

  /** @param {string} name */
  turnTo(name) {
    this.#try(() => drafts.turnTo(name), "Title");
  }

  /** @param {string} name */
  remove(name) {
    this.#try(() => drafts.remove(name), "Caption");
  }

  /** Says whether it was within the limits. @param {(draft: Draft) => void} change @param {string} [focus] A control's name. */
  edit(change, focus) {
    return this.#try(() => drafts.edit(change), focus);
  }

  /** @param {string} editing A page's `id`. */
  open(editing) {
    drafts.type((draft) => Object.assign(draft, { editing }));
    this.#tellTheBoard("edit", drafts.now.pages.find(({ id }) => id === editing)?.link);
    this.#try(() => {}, "Caption");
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

  /** @param {number | null} at The page whose board it replaces. @param {boolean} [withBoard] */
  #take(at, withBoard = true) {
    const link = withBoard ? this.#given("link") : "";
    const isTaken = this.edit((draft) => {
      if (withBoard && this.#given("fault")) throw new Error(this.#given("fault"));
      if (withBoard && !link) throw new Error("This board is too large for a lesson.");
      if (!link && !draft.caption.trim()) throw new Error("Type its words first, as the caption.");
      const edited = editedPage(draft);
      const [{ caption }, isMarkdown] = [edited ?? draft, edited ? edited.isMarkdown : true];
      if (at === null) draft.pages.push({ id: newId(), caption, isMarkdown, link });
      else Object.assign(draft.pages[at], { link });
      Object.assign(draft, { editing: null }, !edited && { caption: "" });
    }, "Add to lesson");
    if (!isTaken) return;
    const page = at === null ? drafts.now.pages.length : at + 1;
    this.#status.textContent = `That is now page ${page}. Set up the board for the next.`;
    this.#tellTheBoard("taken");
    this.#status.scrollIntoView({ block: "nearest" });
  }

  #stopEditing() {
    this.#try(() => drafts.type((draft) => Object.assign(draft, { editing: null })), "Add to lesson");
    this.#tellTheBoard("taken");
  }

  #show() {
    const { title, pages, undos, redos } = drafts.now;
    const editing = pages.findIndex(({ id }) => id === drafts.now.editing);
    this.#title.value = title;
    const save =
      editing < 0 ? [] : [button(`Save as page ${editing + 1}`, () => this.#take(editing), "button primary")];
    this.#adders.replaceChildren(
      ...save,
      button("Add to lesson", () => this.#take(null), save.length ? "button" : "button primary"),
      editing < 0
        ? button("Add the words alone", () => this.#take(null, false), "quiet")
        : button("Stop editing", () => this.#stopEditing(), "quiet"),
    );
    this.#list.replaceChildren(...pageItems(drafts.now, this));
    this.#own.hidden = this.#restart.hidden = pages.length === 0 && !title;
    this.#undo.hidden = this.#redo.hidden = undos.length + redos.length === 0;
    [this.#undo.ariaDisabled, this.#redo.ariaDisabled] = [undos, redos].map((list) => String(list.length === 0));
    this.#otherList.replaceChildren(...otherItems(drafts.others, this));
    this.#others.hidden = !this.#otherList.hasChildNodes();
    this.#follow();
    // Saving would otherwise drop the page's prompt and goal, which the board's form holds.
    if (editing >= 0 && pages[editing].link !== this.#given("editing"))
      this.#tellTheBoard("resume", pages[editing].link);
  }

  #follow() {
    /** @param {import("./draft.js").Page} page */
    const add = (page) => this.edit(({ pages }) => pages.push({ ...page, id: newId() }), "Undo");
    const { caption, isMarkdown } = editedPage(drafts.now) ?? { ...drafts.now, isMarkdown: true };
    this.#captionPreview.replaceChildren(
      ...(isMarkdown && hasMarkup(caption) ? blocksOf({ caption, isMarkdown }) : []),
    );
    if (this.#caption.value !== caption) this.#caption.value = caption;
    this.#removedList.replaceChildren(...removedItems(drafts.now.removed ?? [], add));
    this.#removed.hidden = !this.#removedList.hasChildNodes();
    this.#alert.textContent = drafts.trouble;
    this.#sharing.follow(drafts.now, this.#given("home"), this.#given("published"));
  }
}
