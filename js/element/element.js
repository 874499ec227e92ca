// The class of <knightly-board>: its attributes, properties and methods. Its controller does the work.

import { SETTING_NAMES } from "knightly:glue";
import { Controller } from "./controller.js";
import { controllers } from "./controllers.js";
import { pageRole } from "./page.js";
import { Properties } from "./properties.js";
import { sheetsFor } from "./sheets.js";

/** @param {import("./types").Services} services @param {import("../types/knightly").Knightly} functions */
export function createElementClass(services, functions) {
  return class KnightlyBoard extends HTMLElement {
    static observedAttributes = [...SETTING_NAMES, "link"];

    static {
      for (const name of SETTING_NAMES.filter((name) => name !== "step")) {
        Object.defineProperty(KnightlyBoard.prototype, name, {
          configurable: true,
          get() {
            return this.settings[name] ?? this.#properties.get(name);
          },
          set(value) {
            this.#properties.set(name, value);
          },
        });
      }
    }

    #root = this.attachShadow({ mode: "open" });
    #controller = new Controller(this, this.#root, services);
    #changes = this.#controller.changes;
    #properties = new Properties(this, (name, value) => this.#gather(name, value));
    /** Whether the settings come from a link, which can be taken away again. */
    #linked = false;

    connectedCallback() {
      // A page may have set these before the class was defined.
      for (const [name, value] of Object.entries(this)) {
        const ours = name === "settings" || KnightlyBoard.observedAttributes.includes(name);
        if (ours && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
      }
      controllers.set(this, this.#controller);
      this.#root.adoptedStyleSheets = sheetsFor(this.ownerDocument);
      this.#controller.connect();
    }

    /** Not at once: an element that is being moved comes straight back, and keeps its history. */
    disconnectedCallback() {
      this.#controller.syncSoon();
    }

    adoptedCallback() {
      this.#controller.release();
    }

    /** @param {string} name @param {unknown} _ @param {string | null} value */
    attributeChangedCallback(name, _, value) {
      this.#properties.forget(name);
      if (name === "link") this.#setLink(value);
      else this.#gather(name, value);
    }

    /** Vue unsets a property by emptying it and removing its attribute, which a link does not write. @param {string} name */
    removeAttribute(name) {
      super.removeAttribute(name);
      if (name === "link") this.#setLink(null);
    }

    /** @param {string} name @param {unknown} value */
    #gather(name, value) {
      this.#changes.setAttribute(name, value);
      if (this.isConnected) this.#controller.syncSoon();
    }

    /** Without one, the settings are the element's own again. @param {unknown} hash */
    #setLink(hash) {
      const wasLinked = this.#linked;
      this.#linked = hash !== null && hash !== undefined;
      if (this.#linked) this.#changes.openLink(String(hash), pageRole(this) !== undefined);
      else if (wasLinked) this.#changes.configure(this.#properties.all(SETTING_NAMES), true);
      if (this.isConnected) this.#controller.syncSoon();
    }

    get settings() {
      return this.#controller.settings;
    }

    set settings(settings) {
      this.#controller.settings = settings;
    }

    get link() {
      const link = this.#controller.read((board) => board.link());
      return this.#changes.link ?? link ?? "";
    }

    set link(hash) {
      this.#setLink(hash);
      this.#controller.syncNowAndSoon();
    }

    get step() {
      const step = this.#controller.read((board) => board.step());
      return step === undefined || this.#changes.delay ? (this.settings.step ?? "end") : step;
    }

    set step(step) {
      // Among other properties it waits for the rest, as half of them may make no board.
      if (this.#changes.hasAttributes && !this.isConnected) {
        this.#gather("step", step);
        return;
      }
      this.#changes.configure({ step }, false);
      this.#controller.syncNowAndSoon();
    }

    get steps() {
      return this.#controller.read((board) => board.steps()) ?? null;
    }

    get result() {
      return this.#controller.result((settings) => functions.solve(settings));
    }

    play() {
      this.#controller.play();
    }

    pause() {
      this.#controller.pause();
    }

    /** @param {number} row @param {number} col */
    squareRect(row, col) {
      return this.#controller.read((board) => board.squareRect(row, col)) ?? new DOMRect();
    }
  };
}
