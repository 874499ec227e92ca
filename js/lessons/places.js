// The learner's place in each lesson, and the pages that are done.

import { attempt } from "../shared/attempt.js";

const KEY = "knightly places";
/** The teacher's own lesson, which the builder keeps. */
export const OWN_LESSON_KEY = "knightly lesson";
const MAX_PLACES = 100;

/** @typedef {{ path: string, lesson: string, page: number, done: number[] }} Place */

const here = () => location.pathname + location.search;

/** A later version is left as it is. @returns {Place[] | undefined} */
function read() {
  const { version = 1, places } = attempt(() => JSON.parse(localStorage.getItem(KEY) ?? "")) ?? {};
  if (version === 1) return Array.isArray(places) ? places.filter((place) => Array.isArray(place?.done)) : [];
}

/** @param {Place[] | undefined} places */
function write(places) {
  if (places?.length) attempt(() => localStorage.setItem(KEY, JSON.stringify({ version: 1, places })));
  else if (places) attempt(() => localStorage.removeItem(KEY));
}

/** @param {string} lesson */
export const placeIn = (lesson) => read()?.find((place) => place.path === here() && place.lesson === lesson);

/** @param {string} lesson @param {number} page @param {Iterable<number>} done Another tab's are kept too. */
export function keepPlace(lesson, page, done) {
  const place = { path: here(), lesson, page, done: [...new Set([...(placeIn(lesson)?.done ?? []), ...done])] };
  const others = read()?.filter((other) => other.path !== here() || other.lesson !== lesson);
  write(others && [...others.slice(1 - MAX_PLACES), place]);
}

/** The app forgets them all, and an embed those of its own page. @param {boolean} isApp */
export function forgetLessons(isApp) {
  write(read()?.filter((place) => !isApp && place.path !== here()));
  if (isApp) attempt(() => localStorage.removeItem(OWN_LESSON_KEY));
}
