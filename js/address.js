// Keeps the page's address and its board in step.

import { MAX_LINK_LENGTH } from "knightly:glue";
import { attempt } from "./attempt.js";
import { keepWhileAway, MAX_LIVE_LENGTH } from "./huge/long-link.js";

/** Safari throws after a hundred history changes in a short time. */
const REST_MS = 350;

/** @typedef {import("../knightly").KnightlyBoard} KnightlyBoard */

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
    write(MAX_LIVE_LENGTH);
  }

  /** @param {number} maxLength */
  function write(maxLength) {
    const link = board.link;
    [changed, behind] = [false, link.length > maxLength];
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
  addEventListener("blur", () => behind && write(MAX_LINK_LENGTH));
}
