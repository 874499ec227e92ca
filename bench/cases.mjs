// The engine's benchmark, run inside the page. Ends have no symmetry, and no count is 0.

import {
  attackCount,
  binomialLoop,
  binomialPrimes,
  cheapestPath,
  editDistanceMemo,
  editDistanceTable,
  gridTable,
  knightTable,
  peacefulPlacements,
  randomCells,
  randomWeights,
  randomWords,
} from "./baselines.mjs";

export function knight(side, moves, [startRow, startCol], [targetRow, targetCol], density = 0) {
  const [start, target] = [startRow * side + startCol, targetRow * side + targetCol];
  const walls = density ? randomCells(side, side, density) : undefined;
  if (walls) walls[start] = walls[target] = 0;
  return {
    settings: { size: side, moves, start: [startRow, startCol], target: [targetRow, targetCol], board: walls },
    baselines: { knightTable: () => knightTable(side, side, moves, start, target, walls) },
  };
}

function walledGrid(side) {
  const walls = randomCells(side, side, 0.1);
  // Open corners, so that a path exists.
  for (const row of [0, 1, 2]) {
    walls.fill(0, row * side, row * side + 3);
    walls.fill(0, (side - row) * side - 3, (side - row) * side);
  }
  return {
    settings: { problem: "grid", size: side, board: walls },
    baselines: { gridTable: () => gridTable(side, side, walls) },
  };
}

function openGrid(side, withLoop) {
  const [n, k] = [2 * side - 2, side - 1];
  return {
    settings: { problem: "grid", size: side },
    baselines: {
      binomialPrimes: () => binomialPrimes(n, k),
      ...(withLoop && { binomialLoop: () => binomialLoop(n, k) }),
    },
  };
}

function attacks(side) {
  const knights = randomCells(side, side, 0.3);
  return {
    settings: { problem: "attacks", size: side, board: knights },
    baselines: { attackCount: () => attackCount(side, side, knights) },
  };
}

function cheapest(side) {
  const weights = randomWeights(side, side);
  return {
    settings: { problem: "grid", question: "min", size: side, weights },
    compared: "total",
    baselines: { cheapestPath: () => cheapestPath(side, side, weights).total },
  };
}

const placements = (side) => ({
  settings: { problem: "attacks", question: "placements", size: side },
  baselines: { peacefulPlacements: () => peacefulPlacements(side, side) },
});

/** Pyodide's stack is too short for one descent, so every fiftieth cell is asked for, row by row. */
const CACHED = `
from functools import cache

def distance(a, b):
    @cache
    def edit(i, j):
        if i == 0 or j == 0:
            return i + j
        return min(edit(i-1, j-1) + (a[i-1] != b[j-1]), edit(i-1, j) + 1, edit(i, j-1) + 1)
    for i in range(len(a) + 1):
        for j in range(0, len(b) + 1, 50):
            edit(i, j)
    return edit(len(a), len(b))

distance`;

/** As the baselines have it. The classic's own text reads one cell, and not three, where the letters match. */
const THREE_WAYS = `a = ""
b = ""
def edit(i, j):
    if i == 0 or j == 0:
        return i + j
    return min(edit(i-1, j-1) + (a[i-1] != b[j-1]), edit(i-1, j) + 1, edit(i, j-1) + 1)
edit(len(a), len(b))`;

async function editDistance(side) {
  const { a, b } = randomWords(side, side);
  const { loadPyodide } = await import("/node_modules/pyodide/pyodide.mjs");
  const cached = (await loadPyodide()).runPython(CACHED);
  return {
    settings: { problem: "recurrence", recurrence: THREE_WAYS, inputs: { a, b } },
    compared: "value",
    baselines: {
      editDistanceMemo: () => editDistanceMemo(a, b),
      editDistanceTable: () => editDistanceTable(a, b),
      "@cache": () => cached(a, b),
    },
  };
}

/** Each with how many times faster than its first baseline it is to be. */
export const CASES = [
  ["knight 100×100, 1,000 moves", 12, () => knight(100, 1000, [13, 28], [71, 44])],
  ["knight 50×50, 10% walls, 500 moves", 10, () => knight(50, 500, [7, 12], [38, 21], 0.1)],
  ["knight 8×8, 10,000 moves", 20, () => knight(8, 10000, [0, 1], [5, 2])],
  ["grid 1,000×1,000, 10% walls", 2, () => walledGrid(1000)],
  ["open grid 100,000×100,000", 1, () => openGrid(100000, true)],
  ["open grid 300,000×300,000", 1, () => openGrid(300000)],
  ["attacks 2,000×2,000, 30% knights", 8, () => attacks(2000)],
  ["cheapest path 2,000×2,000", 1, () => cheapest(2000)],
  ["placements 11×11", 8, () => placements(11)],
  ["edit distance by a recurrence, 1,000×1,000", 3, () => editDistance(1000)],
];

const WARM_UPS = 2;

/** Times Knightly and each baseline in turn, round after round, and checks that their digits agree. */
export async function race(number, rounds) {
  const { settings, baselines, compared = "count" } = await CASES[number][2]();
  const runners = { Knightly: async () => (await Knightly.solve(settings))[compared], ...baselines };
  const times = Object.fromEntries(Object.keys(runners).map((name) => [name, []]));
  const digits = new Set();
  for (let round = -WARM_UPS; round < rounds; round++) {
    for (const [name, run] of Object.entries(runners)) {
      const begun = performance.now();
      const count = await run();
      if (round >= 0) times[name].push(performance.now() - begun);
      digits.add(String(count));
      await new Promise((resume) => setTimeout(resume, 30));
    }
  }
  if (digits.size !== 1 || digits.has("0")) throw new Error(`${CASES[number][0]}: the counts differ, or are 0`);
  return { times, memory: Knightly.memory() };
}
