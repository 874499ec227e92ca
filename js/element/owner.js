// What tells a board's work from that of the other boards on its page, and stays the same when the page is loaded again.

import { nameOf } from "../lessons/places.js";
import { firstHash } from "./kept-link.js";

/** What a board asks. A teacher may change its size or its looks, and learners keep their code. */
const ASKED = ["problem", "question", "mode", "seed", "prompt", "code"];
/** These say nothing of which exercise an iframe holds. */
const LOOKS = ["controls", "labels", "theme", "remember", "hide"];

/** Among the boards that ask the same. It is counted once, as they may come and go. @type {WeakMap<Element, number>} */
const ordinals = new WeakMap();

/** @param {Element} board */
const asked = (board) => JSON.stringify(ASKED.map((name) => board.getAttribute(name)));

/** Empty for the app, which has one board. @param {HTMLElement} board @param {string | undefined} role */
export function ownerOf(board, role) {
  if (role === "embed") {
    // Every iframe has the same path, and its hash follows the learner's edits.
    const link = new URLSearchParams(firstHash().slice(1));
    for (const name of LOOKS) link.delete(name);
    return `#${link}`;
  }
  if (role) return "";
  if (board.id) return `id ${board.id}`;
  const lesson = /** @type {HTMLElement | null} */ (board.closest("knightly-lesson"));
  if (board.isConnected && !ordinals.has(board)) {
    const all = (lesson ?? /** @type {ParentNode} */ (board.getRootNode())).querySelectorAll("knightly-board");
    const alike = [...all].filter((it) => it.closest("knightly-lesson") === lesson && asked(it) === asked(board));
    ordinals.set(board, alike.indexOf(/** @type {any} */ (board)));
  }
  return JSON.stringify([lesson && nameOf(lesson), ordinals.get(board) ?? 0, asked(board)]);
}
