// What index.html and embed.html add to the element: the hash, and word to the page around an iframe. It runs only
// for a board with data-knightly-page, so a board on anyone else's page never touches that page's address.

/** Safari throws after a hundred history changes in a short time. */
const HASH_MS = 350;
/** Browsers refuse a longer address. */
const MOST_HASH_LENGTH = 2_000_000;

/** "app" or "embed" for the board that is a whole page. @param {HTMLElement} board */
export const pageRole = (board) => board.dataset.knightlyPage;

/** @param {import("../knightly").KnightlyBoard} board */
export function servePage(board) {
  let written = location.hash;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let resting;
  let outdated = false;

  // In a task of its own, as a large board's link is slow to write. Changes that follow closely are written together.
  function noteChange() {
    outdated = true;
    if (resting === undefined) resting = setTimeout(writeHash);
  }

  function writeHash() {
    resting = outdated ? setTimeout(writeHash, HASH_MS) : undefined;
    if (!outdated) return;
    outdated = false;
    const link = board.link;
    try {
      if (location.hash !== written || link.length > MOST_HASH_LENGTH) return;
      history.replaceState(null, "", `#${link}`);
      written = location.hash;
    } catch {
      // A sandbox may forbid it; the board works all the same.
    }
  }

  board.link = location.hash;
  board.addEventListener("knightly-change", noteChange);
  board.addEventListener("knightly-step", noteChange);
  addEventListener("hashchange", () => {
    written = location.hash;
    outdated = false;
    board.link = written;
  });
  if (pageRole(board) === "embed" && parent !== window) reportToHost(board);
}

/** The host's origin is unknown, and neither message holds anything private. @param {HTMLElement} board */
function reportToHost(board) {
  new ResizeObserver(() => {
    const height = Math.ceil(board.getBoundingClientRect().height);
    if (height === 0) return;
    parent.postMessage({ type: "knightly-resize", height }, "*");
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(board);
  board.addEventListener("knightly-answer", ({ detail }) => {
    parent.postMessage({ type: "knightly-answer", ...detail }, "*");
  });
}
