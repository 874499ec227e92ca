// Counts JavaScript's steps, and ends code in a way that no `catch` can undo.

const STEPS_PER_BEAT = 250_000;

export class Meter {
  steps = 0;
  /** Of the arrays that were made. */
  items = 0;
  isRunning = false;
  /** @type {import("../../types").Failure | undefined} */
  failure;
  #budget = 0;
  /** The count at which there is more to do than to count. */
  #due = 0;
  #line = 0;
  #beat;

  /** @param {() => void} beat */
  constructor(beat) {
    this.#beat = beat;
  }

  /** Starts a new count. @param {number} budget */
  allow(budget) {
    [this.steps, this.items, this.isRunning, this.failure] = [0, 0, true, undefined];
    [this.#budget, this.#due, this.#line] = [budget, Math.min(budget, STEPS_PER_BEAT), 0];
  }

  /** @param {number} line */
  tick = (line) => {
    this.#line = line;
    if (++this.steps > this.#due) this.#check();
  };

  /** From now on every tick throws. Only the first cause is kept. @param {import("../../types").Failure} [failure] */
  end(failure) {
    if (this.isRunning) this.failure = failure;
    [this.isRunning, this.#due] = [false, -1];
  }

  /** @param {"steps" | "memory" | "limit"} [kind] @returns {never} */
  stop(kind) {
    this.end(kind && { kind, line: this.#line || undefined });
    throw new Error("The program was stopped.");
  }

  #check() {
    if (!this.isRunning || this.steps > this.#budget) this.stop("steps");
    this.#due = Math.min(this.#budget, this.steps + STEPS_PER_BEAT);
    this.#beat();
  }
}
