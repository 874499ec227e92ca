// The tab holds the board's link while the page is reloaded, or left and gone back to. The address cannot be trusted
// with that: a link may be too long for it, and a reload takes it as it starts, whatever is written afterwards.

import { attempt } from "../shared/attempt.js";

/** So much of a hash tells it from a page's others. */
const NAMING_LENGTH = 4000;

/** Gives the history entry on show a name, which outlasts the page, unless it has one. @returns {string} */
export function nameEntry() {
  if (!history.state) attempt(() => history.replaceState(Math.random() + location.hash.slice(0, NAMING_LENGTH), ""));
  return history.state;
}

/** The hash with which the entry on show began. */
export const firstHash = () => String(history.state ?? location.hash).replace(/^[^#]*/, "");

/**
 * Gives the link that was held for the entry on show, if any. To be called before that entry is named.
 * @param {import("../types/knightly").KnightlyBoard} board
 * @param {() => string | false} editedEntry The name of the board's entry, once the board has changed in it.
 */
export function keepWhileAway(board, editedEntry) {
  const linkKey = `knightly ${location.pathname}`;
  const keys = [linkKey, `${linkKey} entry`];
  const [link, entry] = keys.map((key) => attempt(() => sessionStorage.getItem(key)));
  function drop() {
    for (const key of keys) attempt(() => sessionStorage.removeItem(key));
  }
  drop();
  // A page that the browser held whole has its board, and would soon be ahead of the link.
  addEventListener("pageshow", drop);
  addEventListener("pagehide", () => {
    const edited = editedEntry();
    if (!edited || board.settings.remember === false) return;
    attempt(() => {
      sessionStorage.setItem(keys[1], edited);
      sessionStorage.setItem(linkKey, board.link);
    });
  });
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // The first format names no entry, and Chromium forgets the name of one whose address changed during a reload.
  const isThisEntry = entry && history.state ? entry === history.state : arrival?.type !== "navigate";
  return isThisEntry ? link : undefined;
}
