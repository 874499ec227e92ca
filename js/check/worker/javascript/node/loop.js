// Node's event loop. Time is only pretended, so a timer never waits.

import { nextTask } from "../../../../shared/next-task.js";

/** @typedef {{ due: number, action: () => void }} Task */

export class Loop {
  /** By when they are due. @type {Task[]} */
  #tasks = [];
  #now = 0;

  /** @param {() => void} action */
  later(action, ms = 0) {
    const task = { due: this.#now + ms, action, unref: () => task, ref: () => task };
    this.#add(task);
    return task;
  }

  /** @param {Task} task */
  #add(task) {
    this.#tasks.splice(this.#tasks.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
  }

  /** Until nothing is left to do. Promises settle between tasks. @param {() => unknown} isOver */
  async run(isOver) {
    for (;;) {
      await nextTask();
      const task = this.#tasks.shift();
      if (!task || isOver()) return;
      this.#now = task.due;
      task.action();
    }
  }

  timers() {
    /** @param {Function} action @param {unknown} [ms] @param {unknown[]} values */
    const setTimeout = (action, ms, ...values) => this.later(() => action(...values), Math.max(1, Number(ms) || 0));
    /** @param {Function} action @param {unknown[]} values */
    const setImmediate = (action, ...values) => this.later(() => action(...values));
    /** @param {unknown} task */
    const clear = (task) => {
      this.#tasks = this.#tasks.filter((other) => other !== task);
    };
    /** @param {Function} action @param {unknown} [ms] @param {unknown[]} values */
    const setInterval = (action, ms, ...values) => {
      const timer = setTimeout(() => {
        // The same task again, so that it can be cleared.
        timer.due += Math.max(1, Number(ms) || 0);
        this.#add(timer);
        action(...values);
      }, ms);
      timer.unref = () => clear(timer) ?? timer;
      return timer;
    };
    return { setTimeout, setImmediate, setInterval, clearTimeout: clear, clearImmediate: clear, clearInterval: clear };
  }
}
