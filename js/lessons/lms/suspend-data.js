// `cmi.suspend_data`: `1.` and then, deflated and in base64url, the JSON of the learner's place and of their latest work.

import { strFromU8, unzlibSync } from "fflate";
import { fromBase64Url, packed } from "../packing.js";

/** @typedef {import("../places.js").Place} Place */
/** @typedef {import("./work.js").Work} Work */

const VERSION = "1.";
const MAX_LENGTH = 4096;

/** @param {Place} place @param {Work} work */
const written = (place, work) => VERSION + packed({ place, work });

/** Gives the text, and the records that it has taken: as many as fit, from the first. @param {Place} place @param {Work} work */
export function suspendData(place, work) {
  const whole = written(place, work);
  if (whole.length <= MAX_LENGTH) return { text: whole, taken: work };
  /** @type {Work} */
  const taken = [];
  for (const record of work) if (written(place, [...taken, record]).length <= MAX_LENGTH) taken.push(record);
  return { text: written(place, taken), taken };
}

/** Throws if it is damaged. @param {string} text @returns {{ place: Partial<Place>, work: Work }} */
export function readSuspendData(text) {
  if (!text) return { place: {}, work: [] };
  return JSON.parse(strFromU8(unzlibSync(fromBase64Url(text.slice(VERSION.length)))));
}
