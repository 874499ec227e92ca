// A board so large that reading it would stall the page is read ahead: text in the worker, a matrix in bands of rows.

import { breathe } from "./workshop.js";

/** Each takes about ten milliseconds to read. */
const MOST_CHARACTERS = 400_000;
const MOST_CELLS = 800_000;

/** Whether these settings should go through `readAhead`. @param {{ board?: unknown } | undefined} settings */
export function hasLargeBoard(settings) {
  const board = settings?.board;
  if (Array.isArray(board)) return board.length * board[0]?.length > MOST_CELLS;
  return typeof board === "string" && board.length > MOST_CHARACTERS;
}

/**
 * The same settings, with the board in the form that `web/reading.rs` takes.
 * @param {{ board?: unknown }} given
 * @param {Pick<import("./types").Services, "engine" | "jobs">} services
 * @param {AbortSignal} [signal]
 */
export async function readAhead(given, { engine, jobs }, signal) {
  const { board, ...others } = given;
  const bands = Array.isArray(board)
    ? await readBands(board, engine, signal)
    : [await jobs.once({ text: String(board) }, { signal })];
  const excerpt = typeof board === "string" ? board.trimStart().slice(0, 100) : "";
  return { ...others, board: bands ? { [Symbol.toStringTag]: "ReadAhead", bands, excerpt } : board };
}

/**
 * Gives nothing unless all is zeros and ones: the board reader then says what is wrong.
 * @param {ArrayLike<unknown>[]} rows
 * @param {import("./engine.js").Engine} engine
 * @param {AbortSignal} [signal]
 */
async function readBands(rows, engine, signal) {
  const cols = rows[0].length;
  const height = Math.ceil(MOST_CELLS / cols);
  const bands = [];
  for (let first = 0; first < rows.length; first += height) {
    await breathe();
    await engine.ready;
    signal?.throwIfAborted();
    const band = engine.run((wasm) => wasm.readBand(rows.slice(first, first + height), rows.length, cols));
    if (!band) return;
    bands.push(band);
  }
  return bands;
}
