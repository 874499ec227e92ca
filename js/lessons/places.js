// The learner's place in each lesson, the pages that are done, and their scores.

import { attempt } from "../shared/attempt.js";
import { learner } from "../shared/learner.js";
import { here, readRecord, writeRecord } from "../shared/records.js";

/** @typedef {[page: number, board: number, percent: number, fingerprint?: number]} Score The board is counted on its page, from 0. */
/** @typedef {{ page: number, done: number[], scores?: Score[] }} Place */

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
  const places = JSON.parse(localStorage.getItem(`${learner.prefix}knightly places`) ?? "").places;
  return places.find((place) => place?.path === path && place.lesson === lesson);
}

/** @param {string} lesson @param {string} path Of the page that holds it. @returns {Place | undefined} */
export function placeIn(lesson, path = here()) {
  const place = readRecord(path, "place", lesson)?.content ?? attempt(() => inFirstFormat(lesson, path));
  return Array.isArray(place?.done) ? place : undefined;
}

/** @param {string} lesson @param {Place} place */
export const keepPlace = (lesson, place) => attempt(() => writeRecord(here(), "place", lesson, place));
