// Who is at work. An LMS names its learner, whose keys in the browser's storage then have a prefix of their own.

import { attempt } from "./attempt.js";

const KEY = "knightly learner";

/** @type {{ prefix: string, name?: string }} */
export const learner = { prefix: "" };

export function learnerName() {
  learner.name ??= attempt(() => localStorage.getItem(KEY)) ?? String(Math.random());
  return learner.name;
}

/** So that a name that was made up is the same at the next visit. */
export function keepLearner() {
  if (!learner.prefix) attempt(() => localStorage.setItem(KEY, learnerName()));
}
