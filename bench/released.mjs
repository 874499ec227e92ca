// What is timed both in this build and in the released one, run inside the page.

import { CASES, knight } from "./cases.mjs";
import { RESPONSES } from "./responses.mjs";
import { timeSolves } from "./solves.mjs";

const RUNS = 15;

const solving = (makeCase) => async () => {
  const { times, count } = await timeSolves(makeCase().settings, RUNS);
  return { times, digits: String(count) };
};

/** Each with a function that gives its times and any digits. The release has no recurrences. */
export const AGAINST_RELEASED = [
  ...RESPONSES.map(([name, , measure]) => [name, async () => ({ times: await measure() })]),
  ...CASES.map(([name, , makeCase]) => [name, solving(makeCase)]),
  ["knight 8×8, 100,000 moves", solving(() => knight(8, 100000, [0, 1], [5, 2]))],
].filter(([name]) => !name.includes("recurrence"));
