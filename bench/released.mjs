// What is timed both in this build and in the released one, run inside the page.

import { attacks, knight, walledGrid } from "./cases.mjs";
import { RESPONSES } from "./responses.mjs";

function solving(makeCase, runs) {
  return async () => {
    const [{ settings }, times] = [makeCase(), []];
    let count;
    while (times.length < runs) {
      const begun = performance.now();
      ({ count } = await Knightly.solve(settings));
      times.push(performance.now() - begun);
    }
    return { times, digits: String(count) };
  };
}

const responding = ([name, , measure]) => [name, 1.2, async () => ({ times: await measure() })];

/** Each with the most times as long that it may take, and a function that gives its times and any digits. */
export const AGAINST_RELEASED = [
  ...RESPONSES.slice(0, 2).map(responding),
  ["knight 8×8, 100,000 moves", 0.1, solving(() => knight(8, 100000, [0, 1], [5, 2]), 1)],
  ["knight 100×100, 1,000 moves", 1, solving(() => knight(100, 1000, [13, 28], [71, 44]), 7)],
  ["knight 50×50, 10% walls, 500 moves", 1, solving(() => knight(50, 500, [7, 12], [38, 21], 0.1), 21)],
  ["grid 1,000×1,000, 10% walls", 1, solving(() => walledGrid(1000), 21)],
  ["attacks 2,000×2,000, 30% knights", 1, solving(() => attacks(2000), 21)],
];
