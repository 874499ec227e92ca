// How the time of `solve` grows with the size, run inside the page.

import { randomCells, randomWeights } from "./baselines.mjs";
import { timeSolves } from "./solves.mjs";

const knight = (settings) => (moves) => ({ start: [0, 1], target: [5, 2], moves, ...settings });
const marked = (density, settings) => (size) => ({ size, board: randomCells(size, size, density), ...settings });

function walled(settings) {
  return (size) => {
    const given = marked(0.1, { problem: "grid", ...settings })(size);
    // Open edges, so that a path exists.
    for (let at = 0; at < size; at++) given.board[at] = given.board[at * size + size - 1] = 0;
    return given;
  };
}

const grid = (size, settings) => ({ problem: "grid", size, ...settings });
const weighed = (question, rows, cols, settings) =>
  grid([rows, cols], { question, weights: randomWeights(rows, cols), ...settings });
const STAIRS = { strides: "0,1 0,2" };

/** Each with its usual size, and how many times the work grows at ten times that. */
export const GROWTH = [
  ["knight 8×8: moves", 2000, 100, knight()],
  ["the same by memo", 2000, 100, knight({ method: "memo" })],
  ["the same by recursion", 2000, 100, knight({ method: "recursion" })],
  ["the same, survival", 2000, 100, knight({ question: "survival" })],
  ["knight 50 wide, 500 moves: rows", 30, 10, (rows) => knight({ size: [rows, 50] })(500)],
  ["shortest walks: side", 100, 1000, (size) => ({ question: "shortest", size })],
  ["grid, 10% walls: side", 200, 1000, walled()],
  ["the same by recursion", 200, 1000, walled({ method: "recursion" })],
  ["open grid: side", 100000, 30, (size) => ({ problem: "grid", size })],
  ["cheapest path, 2,000 wide: rows", 200, 10, (rows) => weighed("min", rows, 2000)],
  ["richest path on one row: squares", 400000, 10, (cols) => weighed("max", 1, cols, STAIRS)],
  ["who wins, 2,000 wide: rows", 200, 10, (rows) => grid([rows, 2000], { question: "game" })],
  ["paths by three strides: side", 100, 1000, (side) => grid(side, { strides: "0,1 1,0 2,1" })],
  ["stairs: squares", 10001, 100, (cols) => grid([1, cols], STAIRS)],
  ["attacks, 30% knights: side", 400, 100, marked(0.3, { problem: "attacks" })],
  ["removals, 50% knights: side", 50, 1000, marked(0.5, { problem: "attacks", question: "removals" })],
  [
    "placements, 6 high: columns",
    100,
    100,
    (cols) => ({ problem: "attacks", question: "placements", size: [6, cols] }),
  ],
];

/** The times of some rounds, after one to warm up. */
export async function timeAt(number, scale, rounds) {
  const [, usual, , make] = GROWTH[number];
  const { times } = await timeSolves(make(usual * scale), 1 + rounds);
  return { times: times.slice(1), memory: Knightly.memory() };
}
