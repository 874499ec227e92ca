// The records that JavaScript writes, in the store that src/store/ describes: places in lessons, and lessons being made.

import { attempt } from "./attempt.js";
import { learner } from "./learner.js";

/** @typedef {"place" | "lesson"} Kind */

/** The page under which work is kept, unless it is the app's. */
export const here = () => (location.pathname + location.search).replaceAll(" ", "%20");

/** How all of a page's keys begin. @param {string} page */
export const keysOf = (page) => `knightly/2 ${page} `;

/** @param {string} page @param {Kind} kind */
const prefix = (page, kind) => `${learner.prefix}${keysOf(page)}${kind} `;

/** Undefined if it is absent or damaged. @param {string} page @param {Kind} kind @param {string} name */
export function readRecord(page, kind, name) {
  const record = attempt(() => JSON.parse(localStorage.getItem(prefix(page, kind) + name) ?? ""));
  return record?.content?.[kind] ? { name, at: Number(record.at), content: record.content[kind] } : undefined;
}

/** The latest first. @param {string} page @param {Kind} kind */
export function readRecords(page, kind) {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix(page, kind)));
  const records = keys.flatMap((key) => readRecord(page, kind, key.slice(prefix(page, kind).length)) ?? []);
  return records.sort((a, b) => b.at - a.at);
}

/** Throws where storage is forbidden or full. @param {string} page @param {Kind} kind @param {string} name @param {object} content */
export function writeRecord(page, kind, name, content) {
  // Half of an emoji is no Unicode, and the wasm would take the whole record for damaged.
  const text = JSON.stringify({ at: Date.now(), content: { [kind]: content } }, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
  localStorage.setItem(prefix(page, kind) + name, text);
}

/** @param {string} page @param {Kind} kind @param {string} name */
export const removeRecord = (page, kind, name) => attempt(() => localStorage.removeItem(prefix(page, kind) + name));

let hasAsked = false;

/** Asks the browser not to discard the storage. Firefox passes the question on to the user, so it is asked once. */
export function keepForGood() {
  if (!hasAsked) attempt(() => navigator.storage.persist().catch(() => {}));
  hasAsked = true;
}
