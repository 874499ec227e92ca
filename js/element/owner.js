// What tells a board's work from that of the other boards on its page, and stays the same when the page is loaded again.

import { SETTING_NAMES } from "knightly:glue";
import { nameOf } from "../lessons/places.js";
import { firstHash } from "./kept-link.js";

/** A teacher may change these, and learners keep their work. */
const NOT_PART_OF_ITS_NAME = ["controls", "labels", "theme", "remember", "hide", "step"];
/** So much of a setting tells it from another board's. */
const TELLING_LENGTH = 4000;

/** Settled once a board is on the page, which may then change its attributes. @type {WeakMap<Element, string>} */
const owners = new WeakMap();

/** @param {Element} board */
function exerciseIn(board) {
  const names = board
    .getAttributeNames()
    .filter((name) => SETTING_NAMES.includes(name) && !NOT_PART_OF_ITS_NAME.includes(name));
  return JSON.stringify(names.sort().map((name) => [name, board.getAttribute(name)?.slice(0, TELLING_LENGTH)]));
}

/** By its lesson, its settings, and its order among the boards that have the same. @param {HTMLElement} board */
function identify(board) {
  const [lesson, exercise] = [board.closest("knightly-lesson"), exerciseIn(board)];
  const all = [...(lesson ?? /** @type {ParentNode} */ (board.getRootNode())).querySelectorAll("knightly-board")];
  const earlier = all.slice(0, Math.max(0, all.indexOf(/** @type {any} */ (board))));
  const alike = earlier.filter((it) => it.closest("knightly-lesson") === lesson && exerciseIn(it) === exercise);
  return JSON.stringify([lesson && nameOf(lesson), alike.length, exercise]);
}

/** Empty for the app, which has one board. @param {HTMLElement} board @param {string | undefined} role */
export function ownerOf(board, role) {
  if (role === "embed") {
    // Every iframe has the same path, and its hash follows the learner's edits.
    const link = new URLSearchParams(firstHash().slice(1));
    for (const name of NOT_PART_OF_ITS_NAME) link.delete(name);
    return `#${link}`;
  }
  if (role) return "";
  const owner = owners.get(board) ?? (board.id || identify(board));
  if (board.isConnected) owners.set(board, owner);
  return owner;
}
