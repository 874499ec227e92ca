// The teacher's other lessons, each of which can be taken up again or deleted.

import { make } from "../../shared/make.js";
import { button, row } from "./controls.js";

/**
 * @param {[name: string, draft: import("./draft.js").Draft][]} others
 * @param {{ turnTo(name: string): void, remove(name: string): void }} builder
 */
export function otherItems(others, builder) {
  return others.map(([name, { title, pages, caption }]) => {
    const called = title || (pages[0]?.caption ?? caption).replace(/^#+ /, "").slice(0, 40) || "Untitled";
    const open = Object.assign(
      button("Open", () => builder.turnTo(name)),
      { ariaLabel: `Open “${called}”` },
    );
    const controls = row(open, Object.assign(button("Delete", ask, "quiet"), { ariaLabel: `Delete “${called}”` }));
    function ask() {
      const usual = [...controls.children];
      const keep = button("Keep it", () => {
        controls.replaceChildren(...usual);
        open.focus();
      });
      controls.replaceChildren(
        button("Delete it for good", () => builder.remove(name)),
        keep,
      );
      keep.focus();
    }
    const length = make("span", { class: "hint" }, pages.length === 1 ? " 1 page" : ` ${pages.length} pages`);
    return make("div", { class: "toolbar" }, make("span", {}, called, length), controls);
  });
}
