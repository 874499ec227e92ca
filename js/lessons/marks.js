// What a learner has done in a lesson. Nothing here ever falls: of two scores for one exercise, the better counts.

import { boardsIn, taskOf } from "./boards.js";
import { fingerprintOf, NO_PAGE, renumbered } from "./renumbering.js";

/** @typedef {import("./places.js").Place} Place */
/** @typedef {{ page: number, score: number, isDone: boolean }} Exercise A page that has one or more. */
/** @typedef {{ score: number, done: number, exercises: Exercise[] }} Standing */

/** @param {number[]} numbers */
const mean = (numbers) => Math.round(numbers.reduce((sum, it) => sum + it, 0) / (numbers.length || 1));

/** @param {import("./places.js").Score} a @param {import("./places.js").Score} b */
const isSame = (a, b) => a[0] === b[0] && a[1] === b[1] && (a[0] !== NO_PAGE || a[3] === b[3]);

export class Marks {
  /** @type {Set<number>} */
  done = new Set();
  /** @type {import("./places.js").Score[]} */
  scores = [];
  #sections;

  /** @param {() => Element[]} sections The lesson's, as they are now. */
  constructor(sections) {
    this.#sections = sections;
  }

  /** @param {Partial<Place> | undefined} place */
  add(place) {
    const { done, scores } = renumbered(place?.done ?? [], place?.scores ?? [], this.#sections());
    for (const page of done) this.done.add(page);
    for (const score of scores) {
      const known = this.scores.find((it) => isSame(it, score));
      if (known) known[2] = Math.max(known[2], score[2]);
      else this.scores.push([...score]);
    }
  }

  /** The sections may have changed, or have only now been parsed. */
  followExercises() {
    const place = { done: [...this.done], scores: this.scores };
    [this.done, this.scores] = [new Set(), []];
    this.add(place);
  }

  /** @param {CustomEvent} event A board's `knightly-complete`. */
  note({ target, detail }) {
    const sections = this.#sections();
    const page = 1 + sections.findIndex((section) => section.contains(/** @type {Node} */ (target)));
    const boards = boardsIn(sections[page - 1]);
    const at = boards.indexOf(/** @type {any} */ (target));
    const percent = detail?.outOf ? Math.round((100 * detail.score) / detail.outOf) : 100;
    if (at >= 0 && taskOf(boards[at]) === detail.mode)
      this.add({ scores: [[page, at, percent, fingerprintOf(boards[at])]] });
    if (page > 0 && boards.every((board, at) => !taskOf(board) || this.#find(page, at))) this.done.add(page);
  }

  /** @returns {Standing} */
  standing() {
    const exercises = this.#sections().flatMap((section, index) => {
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
