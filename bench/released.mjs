// What is timed both in this build and in the released one, run inside the page.

import { CASES, knight } from "./cases.mjs";
import { RESPONSES } from "./responses.mjs";
import { timeSolves } from "./solves.mjs";

const solving = (makeCase, runs) => async () => {
  const { times, count } = await timeSolves(makeCase().settings, runs);
  return { times, digits: String(count) };
};

const responding = ([name, , measure]) => [name, 1.2, async () => ({ times: await measure() })];

function noSlower(name, runs) {
  const [, , makeCase] = CASES.find(([known]) => known === name);
  return [name, 1, solving(makeCase, runs)];
}

/** Each with the most times as long that it may take, and a function that gives its times and any digits. */
export const AGAINST_RELEASED = [
  ...RESPONSES.slice(0, 2).map(responding),
  ["knight 8×8, 100,000 moves", 0.1, solving(() => knight(8, 100000, [0, 1], [5, 2]), 1)],
  noSlower("knight 100×100, 1,000 moves", 7),
  noSlower("knight 50×50, 10% walls, 500 moves", 21),
  noSlower("grid 1,000×1,000, 10% walls", 21),
  noSlower("attacks 2,000×2,000, 30% knights", 21),
];
