// How the time of `solve` grows with the size, run inside the page.

import { randomCells } from "./baselines.mjs";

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
  ["attacks, 30% knights: side", 400, 100, marked(0.3, { problem: "attacks" })],
  ["removals, 50% knights: side", 50, 1000, marked(0.5, { problem: "attacks", question: "removals" })],
];

/** The times of some rounds, after one to warm up. */
export async function timeAt(number, scale, rounds) {
  const [, usual, , make] = GROWTH[number];
  const [settings, times] = [make(usual * scale), []];
  for (let round = -1; round < rounds; round++) {
    const begun = performance.now();
    await Knightly.solve(settings);
    if (round >= 0) times.push(performance.now() - begun);
  }
  return { times, memory: Knightly.memory() };
}
