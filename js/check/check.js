// Carries out the orders of the checker, which is Rust, until it gives its report.

import { createChecker } from "./checker.js";
import { Interpreter } from "./interpreter.js";
import { PythonLoader } from "./python.js";

/** @typedef {import("./types").Core} Core */
/** @typedef {import("./types").Options} Options */
/** @typedef {import("./types").Request} Request */

const MAX_SQUARES = 2500;

/** Python takes seconds to start, so it is kept for the next check. */
const interpreters = { python: new Interpreter("python"), javascript: new Interpreter("javascript") };
const python = new PythonLoader(interpreters.python);
/** One check at a time, so that none is slowed by another and called slow. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {Core} core */
export const preloadPython = (core) => python.preload(core);

/** @param {Request} request @param {Core} core @param {Options} options */
export function check(request, core, options) {
  const report = queue.then(() => drive(request, core, options));
  queue = report.catch(() => {});
  return report;
}

/** @param {Request} request @param {Core} core @param {Options} options @returns {Promise<import("./types").Report>} */
async function drive(request, core, { signal, onProgress }) {
  const checking = new (await createChecker()).Check(JSON.stringify(request));
  const interpreter = interpreters[request.language ?? "javascript"];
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
      if (order.solve) {
        reply = numbersIn(await core.solve(request.settings));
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

/** @param {object} result */
function numbersIn(result) {
  const answers = Object.entries(result).filter(([name, value]) => name !== "calls" && !Array.isArray(value));
  return answers.map(([, value]) => String(value));
}

/** A board too large for a table need not be written out. @param {import("../types/knightly").Settings} settings */
export function boardOf(settings) {
  const [rows, cols] = /** @type {number[]} */ (settings.size);
  if (rows * cols > MAX_SQUARES) return { question: settings.question };
  const { code: _code, language: _language, ...board } = settings;
  return board;
}
