// The ways into the parts that are loaded when needed: a function, and the elements that a board shows.

import { make } from "../shared/make.js";
import { copySettings } from "./copy.js";

/** @typedef {import("./types").Core} Core */

/**
 * @template {"check" | "trace"} Name
 * @param {Name} name @param {import("../loader/engine.js").Engine} engine @param {Core} core
 */
export function createCodeFunction(name, engine, core) {
  /** @param {import("../types/knightly").Settings} settings @param {object} [options] */
  const run = async (settings, options) => {
    const given = copySettings(settings);
    await engine.ready;
    return (await core.parts.load("code"))[name](given ?? {}, core, options ?? {});
  };
  return /** @type {import("../types/knightly").Knightly[Name]} */ (run);
}

/**
 * @template {"code" | "lessons"} Name
 * @param {Name} name @param {Core} core
 * @param {(part: import("./types").PartsByName[Name], element: HTMLElement) => unknown} [mount]
 */
export function createPanelClass(name, core, mount = (part, element) => part.mountPanel(element, core)) {
  return class extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const root = this.attachShadow({ mode: "open" });
      const loading = make("span", { part: "loading" }, "Loading…");
      root.append(loading, make("slot", { name: "paper" }));
      core.parts
        .load(name)
        .then((part) => mount(part, this))
        .catch((error) => loading.replaceWith(error.message));
    }

    disconnectedCallback() {
      this.dispatchEvent(new Event("knightly-gone"));
    }
  };
}

/** Its button downloads a lesson of the course for an LMS. @param {Core} core */
export function createPackageClass(core) {
  return class extends HTMLElement {
    connectedCallback() {
      const [button, output] = this.children;
      /** @type {HTMLElement} */ (button).onclick = async ({ detail }) => {
        if (detail > 1) return;
        output.textContent = "Packing…";
        output.textContent = await core.parts
          .load("lessons")
          .then((part) => part.savePackage(this.getAttribute("lesson") ?? "", core))
          .catch((error) => error.message);
      };
    }
  };
}
