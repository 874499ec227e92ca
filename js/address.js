// Keeps the page's address and its board in step.

/** Safari throws after a hundred history changes in a short time. */
const REST_MS = 350;
/** A longer hash stalls the page as it is set, so it waits until the page loses the focus. */
const MOST_LIVE_LENGTH = 500_000;
/** Browsers refuse a longer address. */
const MOST_LENGTH = 2_000_000;

/** @typedef {import("../knightly").KnightlyBoard} KnightlyBoard */

/** A sandbox may forbid history and storage; the board works all the same. @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {}
}

/** @param {KnightlyBoard} board */
export function followAddress(board) {
  let written = location.hash;
  let resting = false;
  let changed = false;
  /** Whether the address lacks a link that was too long to write. */
  let behind = false;

  // In a task of its own, as a large board's link is slow to write. Changes that follow closely are written together.
  function noteChange() {
    changed = true;
    if (!resting) setTimeout(catchUp);
    resting = true;
  }

  function catchUp() {
    resting = changed;
    if (!changed) return;
    setTimeout(catchUp, REST_MS);
    write(MOST_LIVE_LENGTH);
  }

  /** @param {number} mostLength */
  function write(mostLength) {
    const link = board.link;
    [changed, behind] = [false, link.length > mostLength];
    // A hash that is not ours was just typed, and is about to be opened.
    if (behind || location.hash !== written) return;
    attempt(() => history.replaceState(null, "", `#${link}`));
    written = location.hash;
  }

  const kept = parent === window ? keepWhileAway(board) : undefined;
  board.link = kept ?? location.hash;
  behind = Boolean(kept);
  board.addEventListener("knightly-change", noteChange);
  board.addEventListener("knightly-step", noteChange);
  addEventListener("hashchange", () => {
    [written, changed, behind] = [location.hash, false, false];
    board.link = written;
  });
  // The address bar takes the focus before it is read.
  addEventListener("blur", () => behind && write(MOST_LENGTH));
}

/**
 * The tab holds a link that the address may lack while the page is reloaded, or left and gone back to.
 * Gives the one that it held, if any.
 * @param {KnightlyBoard} board
 */
function keepWhileAway(board) {
  const key = `knightly ${location.pathname}`;
  const kept = attempt(() => sessionStorage.getItem(key));
  attempt(() => sessionStorage.removeItem(key));
  addEventListener("pagehide", () => {
    const link = board.link;
    attempt(() =>
      link.length > MOST_LIVE_LENGTH ? sessionStorage.setItem(key, link) : sessionStorage.removeItem(key),
    );
  });
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "navigate" ? undefined : kept;
}
