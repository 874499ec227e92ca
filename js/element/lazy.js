// The ways into the parts that are loaded when needed: a function, and the elements that a board shows.

import { snapshot } from "./snapshot.js";

/** @typedef {import("./types").Lent} Lent */

/** @param {import("../loader/engine.js").Engine} engine @param {Lent} lent @returns {import("../types/knightly").Knightly["check"]} */
export function createCheck(engine, lent) {
  return async (settings, options) => {
    const given = snapshot(settings);
    await engine.ready;
    return (await lent.parts.load("code")).check(given ?? {}, lent, options ?? {});
  };
}

/** @param {"code" | "lessons"} name @param {Lent} lent */
export function createPanelClass(name, lent) {
  return class extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const root = this.attachShadow({ mode: "open" });
      root.append("Loading…");
      lent.parts
        .load(name)
        .then((part) => part.mountPanel(this, lent))
        .catch((error) => root.replaceChildren(error.message));
    }

    disconnectedCallback() {
      this.dispatchEvent(new Event("knightly-gone"));
    }
  };
}
