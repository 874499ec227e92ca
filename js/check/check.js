// Carries out the orders of the checker, which is Rust, until it gives its report.

import { nextTask } from "../shared/next-task.js";
import { createChecker } from "./checker.js";
import { Interpreter } from "./interpreter.js";
import { PythonLoader } from "./python.js";

/** @typedef {import("./types").Core} Core */
/** @typedef {import("./types").Options} Options */
/** @typedef {import("./types").Request} Request */

/** Python takes seconds to start, so it is kept for the next check. */
const interpreters = { python: new Interpreter("python"), javascript: new Interpreter("javascript") };
const python = new PythonLoader(interpreters.python);
/** One check at a time, as they share the interpreters. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {Core} core */
export const preloadPython = (core) => python.preload(core);

/** @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @param {Request} request @param {Core} core @param {Options} options */
export const check = (request, core, options) =>
  inTurn(async () => drive(new (await createChecker()).Check(JSON.stringify(request)), request, core, options));

/**
 * Records one run. The report says how that ended, or why there is no recording.
 * @param {Request} request @param {Core} core @param {Options} options
 */
export const record = (request, core, options) =>
  inTurn(async () => {
    const stepping = (await createChecker()).Check.stepping(JSON.stringify(request));
    const report = await drive(stepping, request, core, options);
    return { report, recording: stepping.isRecorded ? stepping : null };
  });

/**
 * @param {import("knightly:checker").Check} checking @param {Request} request @param {Core} core @param {Options} options
 * @returns {Promise<import("./types").Report>}
 */
async function drive(checking, request, core, { signal, onProgress }) {
  const interpreter = interpreters[request.language === "python" ? "python" : "javascript"];
  const stop = () => interpreter.close();
  signal?.addEventListener("abort", stop);
  let code = "";
  /** @type {unknown} */
  let reply = null;
  try {
    for (;;) {
      signal?.throwIfAborted();
      const order = JSON.parse(checking.next(JSON.stringify(reply)));
      if (order.report) return order.report;
      if ("pause" in order) {
        onProgress?.(order.pause, false);
        await nextTask();
        continue;
      }
      if (request.language === "python") await python.start(core, { signal, onProgress });
      else await interpreter.start(() => Promise.reject(new Error("JavaScript needs no files.")));
      signal?.throwIfAborted();
      onProgress?.(order.run?.progress ?? 0, false);
      code = order.outline ?? code;
      reply = await (order.run ? interpreter.run(code, order.run) : interpreter.outline(code));
    }
  } catch (error) {
    // Stopping closes the sandbox, which has errors of its own.
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    if (request.language === "javascript" || interpreter.isSpent) stop();
  }
}
