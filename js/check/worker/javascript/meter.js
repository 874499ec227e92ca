// Counts JavaScript's steps, and ends code in a way that no `catch` can undo.

const STEPS_PER_BEAT = 500_000;

export class Stop extends Error {}

export class Meter {
  #steps = 0;
  #budget = 0;
  /** The count at which there is more to do than to count. */
  #due = 0;
  #line = 0;
  #beat;
  isStopped = false;
  /** @type {import("../../types").Failure | undefined} */
  failure;

  /** @param {() => void} beat */
  constructor(beat) {
    this.#beat = beat;
  }

  get steps() {
    return this.#steps;
  }

  /** Starts a new count. @param {number} budget */
  allow(budget) {
    [this.#steps, this.#budget, this.#due] = [0, budget, Math.min(budget, STEPS_PER_BEAT)];
    [this.isStopped, this.failure] = [false, undefined];
  }

  /** @param {number} line */
  tick = (line) => {
    this.#line = line;
    if (++this.#steps > this.#due) this.#check();
  };

  /** From now on every tick throws. @param {"steps" | "memory"} [kind] @returns {never} */
  stop(kind) {
    if (!this.isStopped && kind) this.failure = { kind, line: this.#line || undefined };
    [this.isStopped, this.#due] = [true, -1];
    throw new Stop();
  }

  #check() {
    if (this.isStopped || this.#steps > this.#budget) this.stop("steps");
    this.#due = Math.min(this.#budget, this.#steps + STEPS_PER_BEAT);
    this.#beat();
  }
}
