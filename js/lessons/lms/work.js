// The records that this page's boards keep for one learner, on their way to an LMS and back. src/store/ describes them.

import { attempt } from "../../shared/attempt.js";
import { here, keysOf } from "../../shared/records.js";

/** @typedef {import("../../element/types").Core} Core */
/** @typedef {{ at: number, content: any }} Kept */
/** @typedef {[kindAndName: string, record: Kept][]} Work */

/** @param {string} key @returns {Kept | undefined} */
const read = (key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));

/** How a learner's keys for this page begin. @param {string} prefix */
const startOf = (prefix) => prefix + keysOf(here());

/** The latest first. @param {string} prefix The learner's. @returns {Work} */
export function workOf(prefix) {
  const start = startOf(prefix);
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(start));
  const work = /** @type {Work} */ (keys.map((key) => [key.slice(start.length), read(key)]));
  return work.filter(([, record]) => record?.content).sort((a, b) => b[1].at - a[1].at);
}

/** Without the place, which goes by itself, or the ways back, which would take up the room. @param {Work} work */
export function essentialsOf(work) {
  const essentials = structuredClone(work.filter(([, { content }]) => !content.place));
  for (const [, { content }] of essentials) {
    if (content.draft) content.draft.earlier = [];
    if (content.goal) Object.assign(content.goal, { undos: [], redos: [] });
  }
  return essentials;
}

/** Merges each record with any that this browser has. @param {string} prefix @param {Work} work @param {Core} core */
export function addWork(prefix, work, core) {
  for (const [name, record] of work) {
    const key = startOf(prefix) + name;
    const merged = core.mergeRecords(attempt(() => localStorage.getItem(key)) ?? "", JSON.stringify(record));
    if (merged) attempt(() => localStorage.setItem(key, merged));
  }
}

/** Gives one learner's work to another, and returns their places. @param {string} from @param {string} to @param {Core} core */
export function moveWork(from, to, core) {
  const work = workOf(from);
  const records = work.filter(([, { content }]) => !content.place);
  addWork(to, records, core);
  for (const [name] of work) localStorage.removeItem(startOf(from) + name);
  return work.flatMap(([, { content }]) => content.place ?? []);
}
