// A teacher may add, remove or move pages after learners have begun. Each score then follows its exercise.

import { SETTING_NAMES } from "knightly:glue";
import { boardsIn, settingsOf, taskOf } from "./boards.js";

/** @typedef {import("./places.js").Score} Score */

/** These may be corrected, and it is still the same exercise. Stored scores depend on this list. */
const INCIDENTAL = ["prompt", "controls", "labels", "theme", "remember", "hide", "step"];
/** The page of a score whose exercise is not in the lesson. It counts again if that comes back. */
export const NO_PAGE = 0;

/** Settled at first sight, as a page's script may go on to change the attributes. @type {WeakMap<Element, number>} */
const fingerprints = new WeakMap();

/** A hash of its `id`, or else of what it asks. It is short, as an LMS has little room. @param {Element} board */
export function fingerprintOf(board) {
  const setting = settingsOf(board);
  const names = SETTING_NAMES.filter((name) => setting(name) && !INCIDENTAL.includes(name)).sort();
  const text = board.id || names.map((name) => `${name}=${setting(name)}`).join("&");
  const hash = () => [...text].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 999_983, 0);
  return /** @type {number} */ (fingerprints.set(board, fingerprints.get(board) ?? hash()).get(board));
}

/** A score with no fingerprint stays where it is. @param {number[]} done @param {Score[]} scores @param {Element[]} sections */
export function renumbered(done, scores, sections) {
  const exercises = sections.flatMap((section, at) =>
    boardsIn(section).flatMap((it, board) => (taskOf(it) ? { page: at + 1, board, print: fingerprintOf(it) } : [])),
  );
  /** @param {Score} score */
  const inPlaceOf = (score) => exercises.find(({ page, board }) => page === score[0] && board === score[1]);
  const isInPlace = (/** @type {Score} */ score) => score[3] === undefined || inPlaceOf(score)?.print === score[3];
  const [kept, displaced] = [scores.filter(isInPlace), scores.filter((score) => !isInPlace(score))];
  const scored = new Set(kept.map(inPlaceOf));
  for (const [, , percent, print] of displaced) {
    const exercise = exercises.find((it) => it.print === print && !scored.has(it));
    scored.add(exercise);
    kept.push([exercise?.page ?? NO_PAGE, exercise?.board ?? 0, percent, print]);
  }
  const isUnchanged = displaced.every(
    ([page, , , print]) => page === NO_PAGE && !exercises.some((it) => it.print === print),
  );
  if (isUnchanged || sections.length === 0) return { done, scores };
  // A tick with no score would count for whatever exercise now has its number.
  const isDone = (/** @type {number} */ page) => exercises.every((it) => it.page !== page || scored.has(it));
  return { scores: kept, done: exercises.map((it) => it.page).filter(isDone) };
}
