// The ways in which a lesson leaves the builder, and comes back.

import { make } from "../../shared/make.js";
import { isLessonLink } from "../address.js";
import { button, row, section, textBox } from "./controls.js";
import { hashOf, readHash } from "./link.js";
import { fileOf, iframeOf, readHtml, snippetOf } from "./markup.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

const MAX_FILE_BYTES = 8_000_000;
const RELEASE_MS = 60_000;

export class Sharing {
  #shown = make("textarea", { readonly: "", rows: "3", hidden: "" });
  #status = make("p", { class: "note", role: "status" });
  #preview = make("a", { class: "button", target: "_blank" }, "Try it");
  /** Made ahead, as Safari allows a copy only within the click. @type {string | Error} */
  #hash = "";
  /** @type {Lesson} */
  #lesson = { title: "", pages: [] };
  #published = "";
  element;

  /** @param {() => string} script */
  constructor(script) {
    const address = (/** @type {string} */ page) => {
      if (this.#hash instanceof Error) throw this.#hash;
      return this.#published + page + this.#hash;
    };
    const buttons = row(
      this.#preview,
      button("Copy the link", () => this.#copy("link", () => address("index.html")), "button primary"),
      button("Copy the iframe", () => this.#copy("iframe", () => iframeOf(this.#lesson, address("embed.html")))),
      button("Copy the HTML", () => this.#copy("HTML", () => snippetOf(this.#lesson, this.#published))),
      button("Download the file", () => this.#save(fileOf(this.#lesson, this.#published, script()))),
    );
    const hint = make(
      "p",
      { class: "hint" },
      "The iframe is for an LMS, and the HTML for your own page. The file works offline.",
    );
    this.element = section("Share it", buttons, hint, this.#status, this.#shown, make("slot", { name: "address" }));
  }

  /** @param {Lesson} lesson @param {string} home @param {string} published */
  async follow({ title, pages }, home, published) {
    const lesson = { title, pages };
    [this.#lesson, this.#published, this.element.hidden] = [lesson, published, pages.length === 0];
    [this.#shown.hidden, this.#status.textContent] = [true, ""];
    const hash = await hashOf(lesson).catch((error) => error);
    if (this.#lesson !== lesson) return;
    this.#hash = hash;
    this.#preview.hidden = hash instanceof Error || !(home || published);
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

  /** @param {string} html */
  #save(html) {
    const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    const download = `${this.#lesson.title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "knightly-lesson"}.html`;
    make("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), RELEASE_MS);
    this.#status.textContent = `The file is ${download}, among your downloads.`;
  }
}

/** @param {(lesson: Lesson) => void} take */
export function opening(take) {
  const alert = make("p", { class: "error", role: "alert" });
  /** @param {() => string | Promise<string>} give */
  async function open(give) {
    try {
      const text = await give();
      take(isLessonLink(text) && !text.includes("<knightly-lesson") ? await readHash(text) : readHtml(text));
      [box.value, alert.textContent, element.open] = ["", "", false];
    } catch (error) {
      alert.textContent = /** @type {Error} */ (error).message;
    }
  }
  const box = textBox("A lesson to open", "Paste its link, its iframe or its HTML", () => alert.replaceChildren());
  const picker = make("input", { type: "file", accept: ".html,.htm", class: "unseen" });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    const tooLarge = new Error(`This file is too large for a lesson: the limit is ${MAX_FILE_BYTES / 1e6} MB.`);
    if (file) open(() => (file.size > MAX_FILE_BYTES ? Promise.reject(tooLarge) : file.text()));
    picker.value = "";
  };
  const buttons = row(
    button("Open it", () => open(() => box.value)),
    make("label", { class: "button file" }, "Choose its file", picker),
  );
  const summary = make("summary", {}, "Open a lesson, to edit it");
  const element = make("details", { class: "section" }, summary, make("div", { class: "stack" }, box, buttons, alert));
  return element;
}
