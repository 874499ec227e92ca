// Keeps the page's address and its board in step.

import { MAX_LINK_LENGTH } from "knightly:glue";
import { isLessonAddress } from "../lessons/address.js";
import { attempt } from "../shared/attempt.js";
import { controllers } from "./controllers.js";
import { keepWhileAway, nameEntry } from "./kept-link.js";

/** Safari throws after a hundred history changes in a short time. */
const REST_MS = 350;
/** A longer hash stalls the page as it is set, so it waits until the page loses the focus. */
const MAX_LIVE_LENGTH = 500_000;

/** @typedef {import("../types/knightly").KnightlyBoard} KnightlyBoard */

/** @param {KnightlyBoard} board @param {string} usual The link that a blank address stands for. */
export function followAddress(board, usual) {
  const controller = controllers.get(board);
  let written = location.hash;
  let resting = false;
  let changed = false;
  /** Whether the address lacks a link that was too long to write. */
  let behind = false;
  /** Whether the board has changed since its address was opened. */
  let edited = false;
  const kept = parent === window ? keepWhileAway(board, () => edited && entry) : undefined;
  let entry = nameEntry();

  // In a task of its own, as a large board's link is slow to write. Changes that follow closely are written together.
  function noteChange() {
    changed = edited = true;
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
    // A board that has stopped has no link. A hash that is not ours was just typed, and is about to be opened.
    if (!link || behind || location.hash !== written) return;
    attempt(() => history.replaceState(entry, "", `#${link}`));
    written = location.hash;
  }

  /** Gives the board that was left a history entry of its own. @param {string} link */
  function pushEntry(link) {
    if (link.length <= MAX_LIVE_LENGTH) attempt(() => history.replaceState(entry, "", `#${link}`));
    attempt(() => history.pushState(null, ""));
    entry = nameEntry();
    written = location.hash;
    setTimeout(() => write(MAX_LIVE_LENGTH));
  }

  // A frame shares its history with the page around it.
  if (controller && parent === window) controller.onNavigate = pushEntry;
  board.link = kept || location.hash || usual;
  if (kept) noteChange();
  board.addEventListener("knightly-change", noteChange);
  board.addEventListener("knightly-step", noteChange);
  // Inspecting and zooming have no event.
  /** @type {string | undefined} */
  let viewpoint;
  function noteViewpoint() {
    const before = viewpoint;
    viewpoint = controller?.read((board) => board.viewpoint());
    if (before && viewpoint !== before) noteChange();
  }
  function watchViewpoint() {
    noteViewpoint();
    setTimeout(noteViewpoint);
  }
  for (const name of ["click", "pointerdown", "pointerup", "keydown", "wheel"]) {
    addEventListener(name, watchViewpoint, { capture: true, passive: true });
  }
  addEventListener("hashchange", () => {
    if (isLessonAddress()) return location.reload();
    [written, entry] = [location.hash, nameEntry()];
    changed = behind = edited = false;
    board.link = written || usual;
  });
  // The address bar takes the focus before it is read.
  addEventListener("blur", () => behind && write(MAX_LINK_LENGTH));
}
