// How the time of `solve`, and of a board's first frame, grows with the size. It is run inside the page.

import { randomCells, randomWeights, randomWords } from "./baselines.mjs";
import { board, show } from "./hands.mjs";

const METHODS = ["table", "memo", "recursion"];
/** A size is timed again until one of these is reached. */
const ENOUGH = { rounds: 7, ms: 300 };

const knight = (moves) => ({ start: [0, 1], target: [5, 2], moves });
const grid = (size, settings) => ({ problem: "grid", size, ...settings });
const attacks = (density) => (size) => ({ problem: "attacks", size, board: randomCells(size, size, density) });
const weighed = (rows, cols, settings) => grid([rows, cols], { weights: randomWeights(rows, cols), ...settings });
const zeros = (cols, strides) => grid([1, cols], { weights: new Int32Array(cols), strides });
const STAIRS = "0,1 0,2";
const CHAIN = "n = 1\ndef f(n):\n    return 0 if n == 0 else (f(n - 1) + n) % 1000\nf(n)";

function walled(side) {
  const board = randomCells(side, side, 0.1);
  // Open edges, so that a path exists.
  for (let at = 0; at < side; at++) board[at] = board[at * side + side - 1] = 0;
  return grid(side, { board });
}

/**
 * Each question's shapes: what grows, its usual size, how many times the work grows at ten times that, and its settings.
 * Where the recursion's work grows otherwise, that is a second number. A test holds this to the list of questions.
 */
const SHAPES = {
  walks: [
    ["8×8: moves", 4000, [100], knight],
    ["50 wide, 300 moves: rows", 30, [10], (rows) => ({ ...knight(300), size: [rows, 50] })],
  ],
  shortest: [["side", 100, [1000], (size) => ({ size })]],
  survival: [["8×8: moves", 4000, [100], knight]],
  paths: [
    ["open: side", 50000, [15], grid],
    ["10% walls: side", 120, [1000], walled],
    ["three strides: side", 60, [1000], (side) => grid(side, { strides: "0,1 1,0 2,1" })],
    ["stairs: squares", 10000, [20], (cols) => grid([1, cols], { strides: STAIRS })],
  ],
  min: [
    ["1,000 wide: rows", 100, [10, 100], (rows) => weighed(rows, 1000)],
    ["a row of zeros: squares", 40000, [20], (cols) => zeros(cols, STAIRS)],
  ],
  max: [["a row: squares", 40000, [20], (cols) => weighed(1, cols, { strides: STAIRS })]],
  game: [
    ["1,000 wide: rows", 50, [10, 100], (rows) => grid([rows, 1000])],
    ["a row, three strides: squares", 40000, [10, 20], (cols) => grid([1, cols], { strides: "0,1 0,3 0,4" })],
  ],
  pairs: [["30% knights: side", 400, [100], attacks(0.3)]],
  removals: [["50% knights: side", 50, [1000], attacks(0.5)]],
  placements: [["6 high: columns", 100, [100], (cols) => ({ problem: "attacks", size: [6, cols] })]],
  "edit-distance": [
    ["1,000 wide: rows", 100, [10, 100], (rows) => ({ problem: "recurrence", inputs: randomWords(rows, 1000) })],
    ["a chain: cells", 400000, [10], (n) => ({ problem: "recurrence", recurrence: CHAIN, inputs: { n } })],
  ],
};

export const GROWTH = Object.entries(SHAPES).flatMap(([question, shapes]) =>
  shapes.map(([name, usual, work, make]) => ({ question, name, usual, work, make })),
);

/** @param {() => Promise<unknown>} work @param {() => Promise<unknown>} [before] Not timed. */
async function timeRounds(work, before) {
  const times = [];
  while (times.length < ENOUGH.rounds && times.reduce((sum, time) => sum + time, 0) < ENOUGH.ms) {
    await before?.();
    const begun = performance.now();
    await work();
    times.push(performance.now() - begun);
  }
  return times;
}

/** A board keeps its latest table, so each round has a new board. */
function clear() {
  board().replaceWith(Object.assign(document.createElement("knightly-board"), { problem: "grid", size: 2 }));
  return board().result;
}

/** The times at both sizes, by each method that the question has: one that it lacks counts no calls. */
export async function timeShape(number) {
  const { question, usual, make } = GROWTH[number];
  const rows = [];
  for (const method of METHODS) {
    const sizes = [usual, 10 * usual].map((size) => ({ ...make(size), question, method }));
    const { calls } = await Knightly.solve(sizes[0]);
    if (method !== "table" && calls === undefined) continue;
    const [solve, drawn] = [[], []];
    for (const settings of sizes) solve.push(await timeRounds(() => Knightly.solve(settings)));
    await show(sizes[0]);
    for (const settings of sizes) drawn.push(await timeRounds(() => show(settings), clear));
    rows.push({ method, solve, board: drawn, memory: Knightly.memory() });
  }
  return rows;
}
