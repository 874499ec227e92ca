// Knightly.check and Knightly.trace.

import { boardOf } from "./board.js";
import { check, record } from "./check.js";

/** Of the progress, the share that loading Python has. */
const LOADING = 0.3;

/**
 * @param {import("../types/knightly").Settings} given
 * @param {import("./types").Core} core
 * @param {import("../types/knightly").CheckOptions} options
 * @returns {Promise<import("../types/knightly").CheckResult>}
 */
export async function checkForPage(given, core, { call, signal, onProgress }) {
  if (typeof given.code !== "string") throw new TypeError("code must be text: the program to check.");
  if (call !== undefined && typeof call !== "string") throw new TypeError("call must be one of a result's calls.");
  if (onProgress && typeof onProgress !== "function") throw new TypeError("onProgress must be a function.");
  const settings = core.read({ ...given, mode: "code" });
  if (settings.problem === "code") throw new RangeError("problem code has no question to check against; use trace.");
  const written = settings.ask === "recurrence" ? settings.ask : (settings.language ?? "python");
  const language = written === "table" ? null : written;
  let reached = 0;
  /** @param {number | undefined} share @param {boolean} loading */
  function rise(share, loading) {
    const now = loading ? LOADING * (share ?? 0) : LOADING + (1 - LOADING) * (share ?? 0);
    if (now <= reached) return;
    reached = now;
    onProgress?.(now);
  }
  /** @type {import("./types").Request} */
  const request = { code: given.code, language, call, settings: boardOf(settings) };
  const report = await check(request, core, { signal, onProgress: rise });
  const { sentences, others, assumed, smallest, table: _table, language: _language, ...rest } = report;
  onProgress?.(1);
  return {
    ...rest,
    assumed,
    message: [...sentences, ...others, assumed ?? []].flat().join(" "),
    smallest: smallest && {
      settings: smallest.settings,
      after: smallest.after,
      expected: smallest.expected,
      got: smallest.got,
    },
  };
}

/**
 * @param {import("../types/knightly").Settings} given
 * @param {import("./types").Core} core
 * @param {{ signal?: AbortSignal }} options
 * @returns {Promise<import("../types/knightly").Trace>}
 */
export async function traceForPage(given, core, { signal }) {
  if (typeof given.code !== "string") throw new TypeError("code must be text: the program to step through.");
  if (given.language === "table") throw new RangeError("language must be python or javascript.");
  const settings = core.read({ problem: "code", ...given, mode: "code" });
  const language = /** @type {import("./types").Language} */ (settings.language);
  const { report, recording } = await record({ code: given.code, language, settings: boardOf(settings) }, core, {
    signal,
  });
  const { value = null, tables = [], calls = [] } = JSON.parse(recording?.summary() ?? "{}");
  const complete = recording !== null && report.verdict === "passed";
  return {
    value,
    complete,
    tables,
    calls,
    ...(!complete && { message: report.sentences.join(" "), line: report.line }),
  };
}
