// The two ways into knightly-code.js: a function, and the element that a board shows in Check code.

import { snapshot } from "./snapshot.js";

/** @typedef {import("./types").Lent} Lent */

/** @param {Lent} lent */
const loadCode = ({ parts }) => /** @type {Promise<import("./types").CodePart>} */ (parts.load("code"));

/** @param {import("./engine.js").Engine} engine @param {Lent} lent @returns {import("../knightly").Knightly["check"]} */
export function createCheck(engine, lent) {
  return async (settings, options) => {
    const given = snapshot(settings);
    await engine.ready;
    return (await loadCode(lent)).check(given ?? {}, lent, options ?? {});
  };
}

/** @param {Lent} lent */
export function createPanelClass(lent) {
  return class extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const root = this.attachShadow({ mode: "open" });
      root.append("Loading the editor…");
      loadCode(lent)
        .then((part) => part.mountPanel(this, lent))
        .catch((error) => root.replaceChildren(error.message));
    }

    disconnectedCallback() {
      this.dispatchEvent(new Event("knightly-gone"));
    }
  };
}
