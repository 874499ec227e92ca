// A link too long to keep in the address.

import { attempt } from "../attempt.js";

/** A longer hash stalls the page as it is set, so it waits until the page loses the focus. */
export const MAX_LIVE_LENGTH = 500_000;

/**
 * The tab holds a link that the address may lack while the page is reloaded, or left and gone back to.
 * Gives the one that it held, if any.
 * @param {import("../../knightly").KnightlyBoard} board
 */
export function keepWhileAway(board) {
  const key = `knightly ${location.pathname}`;
  const kept = attempt(() => sessionStorage.getItem(key));
  attempt(() => sessionStorage.removeItem(key));
  addEventListener("pagehide", () => {
    const link = board.link;
    attempt(() => (link.length > MAX_LIVE_LENGTH ? sessionStorage.setItem(key, link) : sessionStorage.removeItem(key)));
  });
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "navigate" ? undefined : kept;
}
