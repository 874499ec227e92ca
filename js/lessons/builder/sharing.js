// The ways in which a lesson leaves the builder.

import { attempt } from "../../shared/attempt.js";
import { make } from "../../shared/make.js";
import { boardsIn, taskOf } from "../boards.js";
import { button, row, section } from "./controls.js";
import { saveFile, savePackage, sizesOf } from "./files.js";
import { hashOf } from "./link.js";
import { iframeOf, inertElementOf, snippetOf } from "./markup.js";
import css from "./page.css";

/** @typedef {import("./lesson.js").Lesson} Lesson */

export class Sharing {
  #shown = make("textarea", { readonly: "", rows: "3", hidden: "" });
  #status = make("p", { class: "note", role: "status" });
  #preview = make("a", { class: "button", target: "_blank" }, "Try it");
  /** @type {Lesson} */
  #lesson = { title: "", pages: [] };
  /** What was last followed, as JSON. */
  #followed = "";
  #published = "";
  #fileHint = make("span", { class: "hint" });
  #packageHint = make("span", { class: "hint" });
  #core;
  element;

  /** @param {import("../../element/types").Core} core */
  constructor(core) {
    this.#core = core;
    const address = (/** @type {string} */ page) => this.#published + page + hashOf(this.#lesson);
    const buttons = row(
      this.#preview,
      button("Copy the link", () => this.#copy("link", () => address("index.html"))),
      button("Copy the iframe", () => this.#copy("iframe", () => iframeOf(this.#lesson, address("embed.html")))),
      button("Copy the HTML", () => this.#copy("HTML", () => snippetOf(this.#lesson, this.#published))),
    );
    const downloads = [
      row(
        button("Download for an LMS", () => this.#save(savePackage), "button primary"),
        this.#packageHint,
      ),
      make(
        "p",
        { class: "hint" },
        "Marks are worked out in each learner's browser, so they suit homework and not an exam.",
      ),
      row(
        button("Download the file", () => this.#save(saveFile)),
        this.#fileHint,
      ),
    ];
    const published = make("slot", { name: "address" });
    this.element = section("Share it", ...downloads, buttons, this.#status, this.#shown, published);
  }

  /** @param {Lesson} lesson @param {string} home @param {string} published */
  follow({ title, pages }, home, published) {
    const lesson = { title, pages };
    // The board beside it changes far more often.
    const followed = JSON.stringify([lesson, published]);
    if (followed === this.#followed) return;
    this.#followed = followed;
    const element = inertElementOf(lesson);
    const [file, zip] = sizesOf(element, this.#core);
    const marks = boardsIn(element).some(taskOf) ? "with marks" : "with no mark, as no page has an exercise";
    this.#fileHint.textContent = `Works offline. ${file}.`;
    this.#packageHint.textContent = `SCORM 1.2, ${marks}. ${zip}.`;
    [this.#lesson, this.#published, this.element.hidden] = [lesson, published, pages.length === 0];
    [this.#shown.hidden, this.#status.textContent] = [true, ""];
    const hash = attempt(() => hashOf(lesson));
    this.#preview.hidden = !hash || !(home || published);
    this.#preview.href = `${home || published}index.html${hash}`;
  }

  /** @param {string} name @param {() => string} write */
  async #copy(name, write) {
    try {
      if (!this.#published) throw new Error("This needs the public address, below.");
      Object.assign(this.#shown, { value: write(), hidden: false, ariaLabel: `The lesson's ${name}` });
    } catch (error) {
      this.#status.textContent = /** @type {Error} */ (error).message;
      return;
    }
    try {
      await navigator.clipboard.writeText(this.#shown.value);
      this.#status.textContent = `The ${name} is copied.`;
    } catch {
      this.#status.textContent = "This page may not copy for you. Copy it from here.";
      this.#shown.select();
    }
  }

  /** @param {typeof saveFile} save */
  async #save(save) {
    this.#status.textContent = "Packing…";
    const handout = { title: this.#lesson.title, lesson: inertElementOf(this.#lesson), css };
    this.#status.textContent = await save(handout, this.#core).catch((error) => error.message);
  }
}
