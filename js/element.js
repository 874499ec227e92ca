// The class of <knightly-board>, which wasm-bindgen cannot express. It holds the board's settings as text, so that
// the board can be made again after a trap or a return to the page.

import { SETTING_NAMES } from "knightly:glue";
import css from "../style.css";
import { Session } from "./session.js";

/** @typedef {import("./types").Board} Board */
/** @typedef {import("../knightly").Result} Result */

/** A sheet can be adopted only in the document that made it. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** @param {Document} document */
function sheetFor(document) {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(document, sheet);
  }
  return sheet;
}

/** @param {import("./types").Services} services @param {import("../knightly").Knightly} functions */
export function createElementClass(services, functions) {
  const { engine } = services;

  return class KnightlyBoard extends HTMLElement {
    static observedAttributes = SETTING_NAMES;

    #root = this.attachShadow({ mode: "open" });
    /** @type {Session | undefined} */
    #session;
    #mounted = false;
    /** Why there is no board, once that is on show. @type {Error | undefined} */
    #stopped;
    /** @type {object | undefined} */
    #saved;
    /** Attribute changes are applied together, so that a size and a start can be set in either order. */
    #attributes = /** @type {Record<string, string | null>} */ ({});
    /** @type {((board: Board) => void)[]} */
    #pending = [];
    /** What the getters give until the wasm is ready. @type {Record<string, unknown>} */
    #early = {};
    /** @type {(() => void)[]} */
    #waiting = [];

    connectedCallback() {
      // A page may have set these before the class was defined.
      for (const name of ["settings", "link", "step"]) {
        const own = Object.getOwnPropertyDescriptor(this, name);
        if (own && Reflect.deleteProperty(this, name)) Reflect.set(this, name, own.value);
      }
      this.#root.adoptedStyleSheets = [sheetFor(this.ownerDocument)];
      this.#syncSoon();
    }

    /** Not at once: an element that is being moved comes straight back, and keeps its history. */
    disconnectedCallback() {
      this.#syncSoon();
    }

    adoptedCallback() {
      this.#release();
    }

    /** @param {string} name @param {unknown} _ @param {string | null} value */
    attributeChangedCallback(name, _, value) {
      this.#attributes[name] = value;
      this.#early[name] = value ?? undefined;
      if (this.isConnected) this.#syncSoon();
    }

    get settings() {
      return this.#read((board) => board.settings()) ?? { ...this.#early };
    }

    set settings(settings) {
      this.#early = { ...settings };
      this.#apply((board) => board.configure(settings, true));
    }

    get link() {
      return this.#read((board) => board.link()) ?? "";
    }

    set link(hash) {
      this.#apply((board) => board.openLink(String(hash)));
    }

    get step() {
      return this.#read((board) => board.step()) ?? this.#early.step ?? "end";
    }

    set step(step) {
      this.#early.step = step;
      this.#apply((board) => board.configure({ step }, false));
    }

    get steps() {
      return this.#read((board) => board.steps()) ?? null;
    }

    get result() {
      return this.#awaitResult();
    }

    play() {
      this.#apply((board) => board.play(true));
    }

    pause() {
      this.#apply((board) => board.play(false));
    }

    /** @param {number} row @param {number} col */
    squareRect(row, col) {
      return this.#read((board) => board.squareRect(row, col)) ?? new DOMRect();
    }

    /** @returns {Promise<Result>} */
    async #awaitResult() {
      for (;;) {
        await engine.ready;
        if (this.#stopped) throw this.#stopped;
        const result = this.#read((board) => board.result());
        if (result) return result;
        if (result === null) throw new DOMException("The count was cancelled.", "AbortError");
        if (!this.isConnected) return functions.solve(this.settings);
        await new Promise((resume) => this.#waiting.push(() => resume(null)));
      }
    }

    /** @param {(board: Board) => void} change */
    #apply(change) {
      this.#queueAttributes();
      this.#pending.push(change);
      this.#sync();
      this.#syncSoon();
    }

    /** @template T @param {(board: Board) => T} action */
    #read(action) {
      this.#sync();
      if (!this.isConnected) this.#syncSoon();
      return this.#session?.busy ? undefined : this.#session?.read(action);
    }

    #queueAttributes() {
      const attributes = this.#attributes;
      this.#attributes = {};
      if (Object.keys(attributes).length > 0) this.#pending.push((board) => board.configure(attributes, false));
    }

    #syncSoon() {
      engine.ready.then(
        () => (this.isConnected ? this.#sync() : this.#release()),
        (error) => this.#stop(loadFailure(error)),
      );
    }

    /** Makes the board if it can be made, and brings it up to date. */
    #sync() {
      if (!engine.wasm || this.#stopped || this.#session?.busy) return;
      this.#queueAttributes();
      if (!this.#session) {
        const saved = this.#saved;
        if (saved || this.#pending.length === 0) this.#pending.unshift((board) => board.configure(saved, true));
        this.#session = new Session(services, {
          settled: (events) => this.#settle(events),
          trapped: () => this.#stop(new Error("This board stopped unexpectedly. Its settings are kept."), true),
        });
        this.#saved = undefined;
      }
      if (this.isConnected && !this.#mounted) {
        this.#mounted = true;
        this.#pending.push((board) => board.mount(this.#root, this.hasAttribute("data-page")));
      }
      while (this.#session && this.#pending.length > 0) this.#session.change(this.#pending.splice(0, 1)[0]);
    }

    /** @param {[string, unknown][]} events */
    #settle(events) {
      if (events.length > 0 || !this.#saved) this.#saved = this.#session?.read((board) => board.save());
      for (const resume of this.#waiting.splice(0)) resume();
      for (const [name, detail] of events) this.#emit(name, detail);
    }

    /** @param {string} name @param {unknown} detail */
    #emit(name, detail) {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }

    #release() {
      this.#session?.close();
      this.#session = undefined;
      this.#mounted = false;
      for (const resume of this.#waiting.splice(0)) resume();
    }

    /** @param {Error} error @param {boolean} [restartable] */
    #stop(error, restartable = false) {
      if (this.#stopped) return;
      this.#stopped = error;
      this.#release();
      const make = (/** @type {string} */ tag, /** @type {object} */ properties) =>
        Object.assign(this.ownerDocument.createElement(tag), properties);
      const panel = make("div", { className: "shell light stopped", part: "error" });
      panel.append(make("p", { textContent: error.message }));
      panel.firstElementChild?.setAttribute("role", "alert");
      const restart = () => {
        this.#stopped = undefined;
        this.#root.replaceChildren();
        this.#syncSoon();
      };
      if (restartable)
        panel.append(make("button", { className: "button primary", textContent: "Restart", onclick: restart }));
      this.#root.replaceChildren(panel);
      this.#emit("knightly-error", { message: error.message, setting: null });
    }
  };
}

/** @param {unknown} cause */
function loadFailure(cause) {
  const remedy =
    "Knightly needs WebAssembly, which could not start here. If this page has a Content-Security-Policy, it must " +
    "allow 'wasm-unsafe-eval'; otherwise, try a newer browser.";
  return new Error(remedy, { cause });
}
