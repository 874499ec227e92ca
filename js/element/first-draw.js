// The boards that wait for the wasm are first drawn in turn, a stage to a task. All at once they would stall the page,
// as the browser has yet to compile the code and find the fonts.

import { nextTask } from "../shared/next-task.js";

export class FirstDraw {
  /** @type {Iterable<unknown>[] | undefined} */
  #waiting = [];
  #engine;
  #ended;

  /** @param {import("../loader/engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#ended = this.#run();
    // Each board reports a failure to load in place, and a page that awaits `ready` still sees it.
    this.#ended.catch(() => {});
  }

  /** Resolves when the wasm can be called, and the boards that waited for it are drawn. */
  get ready() {
    return this.#waiting ? this.#ended : this.#engine.ready;
  }

  /** Once they are all drawn, this does nothing. @param {Iterable<unknown>} stages */
  join(stages) {
    this.#waiting?.push(stages);
  }

  async #run() {
    await this.#engine.ready;
    for (const stages of this.#waiting ?? []) {
      try {
        for (const _ of stages) await nextTask();
      } catch (error) {
        reportError(error);
      }
      // After a trap the wasm is loaded afresh.
      await this.#engine.ready;
    }
    this.#waiting = undefined;
  }
}
