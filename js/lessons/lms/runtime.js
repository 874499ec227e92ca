// The calls to an LMS, by SCORM 1.2. Each throws if it is refused, or if the LMS has gone.

import { findApi } from "../scorm-api.js";

/** The LMS does not keep that element, which is its right. */
const NOT_IMPLEMENTED = "401";

/** @param {string} name @param {string[]} given */
export function call(name, ...given) {
  const api = findApi();
  if (!api) throw new Error("It has been closed.");
  const result = String(api[name](...given) ?? "");
  const code = String(api.LMSGetLastError() ?? 0);
  const isRefused = name === "LMSGetValue" ? code !== "0" : result !== "true";
  if (isRefused && code !== NOT_IMPLEMENTED) throw new Error(`${name} was refused, with error ${code}.`);
  return result;
}

/** @param {string} element */
export const get = (element) => call("LMSGetValue", `cmi.${element}`);

/** @param {string} element @param {string | number} value */
export const set = (element, value) => call("LMSSetValue", `cmi.${element}`, String(value));

/** As `HHHH:MM:SS`. @param {number} milliseconds */
export function timespan(milliseconds) {
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(4, "0");
  return hours + new Date(milliseconds).toISOString().slice(13, 19);
}
