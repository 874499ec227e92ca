// What a learner has done in a lesson. Nothing here ever falls: of two scores for one exercise, the better counts.

import { boardsIn, taskOf } from "./boards.js";

/** @typedef {import("./places.js").Place} Place */
/** @typedef {{ page: number, score: number, isDone: boolean }} Exercise A page that has one or more. */
/** @typedef {{ score: number, done: number, exercises: Exercise[] }} Standing */

/** @param {number[]} numbers */
const mean = (numbers) => Math.round(numbers.reduce((sum, it) => sum + it, 0) / (numbers.length || 1));

export class Marks {
  /** @type {Set<number>} */
  done = new Set();
  /** @type {import("./places.js").Score[]} */
  scores = [];

  /** @param {Partial<Place> | undefined} place */
  add(place) {
    for (const page of place?.done ?? []) this.done.add(page);
    for (const [page, board, percent] of place?.scores ?? []) {
      const known = this.#find(page, board);
      if (known) known[2] = Math.max(known[2], percent);
      else this.scores.push([page, board, percent]);
    }
  }

  /** @param {Element[]} sections @param {CustomEvent} event A board's `knightly-complete`. */
  note(sections, { target, detail }) {
    const page = 1 + sections.findIndex((section) => section.contains(/** @type {Node} */ (target)));
    const boards = boardsIn(sections[page - 1]);
    const at = boards.indexOf(/** @type {any} */ (target));
    const percent = detail?.outOf ? Math.round((100 * detail.score) / detail.outOf) : 100;
    if (at >= 0 && taskOf(boards[at]) === detail.mode) this.add({ scores: [[page, at, percent]] });
    if (page > 0 && boards.every((board, at) => !taskOf(board) || this.#find(page, at))) this.done.add(page);
  }

  /** @param {Element[]} sections @returns {Standing} */
  standing(sections) {
    const exercises = sections.flatMap((section, index) => {
      const [page, isDone] = [index + 1, this.done.has(index + 1)];
      // A page that was ticked before scores were kept has full marks.
      const untried = isDone ? 100 : 0;
      const scores = boardsIn(section).flatMap((it, at) => (taskOf(it) ? (this.#find(page, at)?.[2] ?? untried) : []));
      return scores.length > 0 ? { page, isDone, score: mean(scores) } : [];
    });
    return {
      score: mean(exercises.map((it) => it.score)),
      done: exercises.filter((it) => it.isDone).length,
      exercises,
    };
  }

  /** @param {number} page @param {number} board */
  #find(page, board) {
    return this.scores.find((score) => score[0] === page && score[1] === board);
  }
}
