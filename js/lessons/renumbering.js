// A teacher may add, remove or move pages after learners have begun. Each score then follows its exercise.

import { boardsIn, settingsOf, taskOf } from "./boards.js";

/** @typedef {import("./places.js").Score} Score */

/** What is asked. Stored scores hold a hash of these, so the list never changes. */
const TELLING = "problem question size start target moves walls knights weights inputs mode ask goal seed prompt";

/** A short number, as an LMS has little room. @param {Element} board */
export function fingerprintOf(board) {
  const text = TELLING.split(" ").map(settingsOf(board)).join("&");
  return [...text].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 999_983, 0);
}

/**
 * A score whose exercise is not found stays in its place, as that exercise may only have been corrected; but once pages
 * have moved, it is not given to whatever exercise now stands there.
 * @param {number[]} done @param {Score[]} scores @param {Element[]} sections
 */
export function renumbered(done, scores, sections) {
  const exercises = sections.flatMap((section, at) =>
    boardsIn(section).flatMap((it, board) => (taskOf(it) ? { page: at + 1, board, print: fingerprintOf(it) } : [])),
  );
  /** @param {Score} score */
  const inPlaceOf = (score) => exercises.find(({ page, board }) => page === score[0] && board === score[1]);
  const isInPlace = (/** @type {Score} */ score) => score[3] === undefined || inPlaceOf(score)?.print === score[3];
  const taken = new Set(scores.filter(isInPlace).map(inPlaceOf));
  /** @type {Map<Score, Score>} */
  const moved = new Map();
  for (const score of scores.filter((it) => !isInPlace(it))) {
    const exercise = exercises.find((it) => it.print === score[3] && !taken.has(it));
    if (exercise) moved.set(score, [exercise.page, exercise.board, score[2], score[3]]);
    if (exercise) taken.add(exercise);
  }
  if (moved.size === 0) return { done, scores };
  const stays = (/** @type {Score} */ score) => isInPlace(score) || !inPlaceOf(score);
  const kept = scores.flatMap((score) => (moved.has(score) || stays(score) ? [moved.get(score) ?? score] : []));
  const isScored = (/** @type {typeof exercises[0]} */ it) => taken.has(it);
  const pages = exercises.filter(isScored).map((it) => it.page);
  return { scores: kept, done: pages.filter((page) => exercises.every((it) => it.page !== page || isScored(it))) };
}
