// The learner's place in each lesson, and the pages that are done.

import { attempt } from "../shared/attempt.js";
import { readRecord, writeRecord } from "../shared/records.js";

/** @typedef {{ page: number, done: number[] }} Place */

const here = () => (location.pathname + location.search).replaceAll(" ", "%20");

/** Lessons that have the same name, or none, are told apart by their order. @param {HTMLElement} lesson */
export function nameOf(lesson) {
  const nameIn = (/** @type {HTMLElement} */ it) => it.id || it.title;
  const all = /** @type {ParentNode} */ (lesson.getRootNode()).querySelectorAll("knightly-lesson");
  const earlier = [...all].filter((other) => nameIn(other) === nameIn(lesson)).indexOf(/** @type {any} */ (lesson));
  return earlier > 0 ? `${nameIn(lesson)}#${earlier + 1}` : nameIn(lesson);
}

/** The wasm migrates these, but a lesson opens before it has loaded. @param {string} lesson @param {string} path */
function inFirstFormat(lesson, path) {
  /** @type {any[]} */
  const places = JSON.parse(localStorage.getItem("knightly places") ?? "").places;
  return places.find((place) => place?.path === path && place.lesson === lesson);
}

/** @param {string} lesson @param {string} path Of the page that holds it. @returns {Place | undefined} */
export function placeIn(lesson, path = here()) {
  const place = readRecord(path, "place", lesson)?.content ?? attempt(() => inFirstFormat(lesson, path));
  return Array.isArray(place?.done) ? place : undefined;
}

/** @param {string} lesson @param {number} page @param {Iterable<number>} done Another tab's are kept too. */
export function keepPlace(lesson, page, done) {
  const place = { page, done: [...new Set([...(placeIn(lesson)?.done ?? []), ...done])] };
  attempt(() => writeRecord(here(), "place", lesson, place));
}
