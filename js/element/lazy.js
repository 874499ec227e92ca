// The ways into the parts that are loaded when needed: a function, and the elements that a board shows.

import { make } from "../shared/make.js";
import { copySettings } from "./copy.js";

/** @typedef {import("./types").Core} Core */

/** @param {import("../loader/engine.js").Engine} engine @param {Core} core @returns {import("../types/knightly").Knightly["check"]} */
export function createCheck(engine, core) {
  return async (settings, options) => {
    const given = copySettings(settings);
    await engine.ready;
    return (await core.parts.load("code")).check(given ?? {}, core, options ?? {});
  };
}

/** @param {"code" | "lessons"} name @param {Core} core */
export function createPanelClass(name, core) {
  return class extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const root = this.attachShadow({ mode: "open" });
      root.append(make("span", { part: "loading" }, "Loading…"), make("slot", { name: "paper" }));
      core.parts
        .load(name)
        .then((part) => part.mountPanel(this, core))
        .catch((error) => root.replaceChildren(error.message));
    }

    disconnectedCallback() {
      this.dispatchEvent(new Event("knightly-gone"));
    }
  };
}
