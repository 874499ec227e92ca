// One learner's entry in an LMS: what it held when the lesson opened, and all that is written to it since.

import { attempt } from "../../shared/attempt.js";
import { call, get, set, timespan } from "./runtime.js";
import { readSuspendData } from "./suspend-data.js";

/** @typedef {import("../marks.js").Standing} Standing */

const FINISHED = ["completed", "passed", "failed"];

/** Their name in the LMS. A frame that is loaded again finds the session begun, and so is refused a new one. */
export function identify() {
  attempt(() => call("LMSInitialize", ""));
  return get("core.student_id");
}

export class Gradebook {
  #opened = Date.now();
  #score = Number(get("core.score.raw")) || 0;
  #status = get("core.lesson_status");
  page = Number(get("core.lesson_location")) || undefined;
  #suspended = get("suspend_data");
  /** Where that cannot be read, the score still stands. */
  held = attempt(() => readSuspendData(this.#suspended)) ?? readSuspendData("");
  /** The score that each page's latest interaction has. @type {Map<number, number>} */
  #reported = new Map();

  /** The LMS has had these already. @param {Standing} standing */
  takeAsReported({ exercises }) {
    for (const { page, score, isDone } of exercises)
      if (isDone && this.held.place.done?.includes(page)) this.#reported.set(page, score);
  }

  /**
   * One refusal does not hold back the rest. The first is thrown at the end. With no `suspendData` the marks are left
   * alone too, as a session on another computer may have raised them since this one began.
   * @param {Standing} standing @param {{ page: number, isFinished: boolean, suspendData?: string }} state
   */
  write({ score, done, exercises }, { page, isFinished, suspendData }) {
    this.#score = Math.max(this.#score, score);
    const marks = done > 0 ? { "core.score.min": 0, "core.score.max": 100, "core.score.raw": this.#score } : {};
    const status = isFinished ? "completed" : "incomplete";
    const values = {
      ...(suspendData && { ...marks, suspend_data: suspendData }),
      ...(![...FINISHED, status].includes(this.#status) && { "core.lesson_status": status }),
      "core.lesson_location": page,
      "core.exit": "suspend",
      "core.session_time": timespan(Math.max(0, Date.now() - this.#opened)),
    };
    const news = exercises.filter((it) => it.isDone && this.#reported.get(it.page) !== it.score);
    const calls = [
      ...Object.entries(values).map(
        ([element, value]) =>
          () =>
            set(element, value),
      ),
      ...news.map((exercise) => () => this.#report(exercise)),
      () => call("LMSCommit", ""),
    ];
    const refusals = [];
    for (const make of calls) {
      try {
        make();
      } catch (error) {
        refusals.push(error);
      }
    }
    if (refusals.length > 0) throw refusals[0];
  }

  /** @param {import("../marks.js").Exercise} exercise */
  #report({ page, score }) {
    const interaction = `interactions.${Number(get("interactions._count"))}`;
    set(`${interaction}.id`, `page-${page}`);
    set(`${interaction}.type`, "performance");
    set(`${interaction}.result`, score === 100 ? "correct" : score === 0 ? "wrong" : score / 100);
    this.#reported.set(page, score);
  }

  close() {
    attempt(() => call("LMSFinish", ""));
  }
}
