// A board so large that reading it would stall the page is read ahead: text in the worker, a matrix in bands of rows.

import { breathe } from "./breathe.js";

/** Each takes a few milliseconds to read. */
const MOST_CHARACTERS = 400_000;
const MOST_CELLS = 250_000;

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
  const rows = Array.isArray(board) ? board : undefined;
  let bands = rows && (await inBands(rows, engine, signal, (wasm, first, end) => wasm.readBand(rows, first, end)));
  if (!bands) {
    // Rows of anything but numbers are for the board reader.
    const pieces = rows && (await inBands(rows, engine, signal, (_, from, to) => asJson(rows.slice(from, to))));
    bands = [await jobs.once({ text: pieces ? `[${pieces}]` : String(board) }, { signal })];
  }
  const excerpt = rows ? "a matrix" : String(board).trimStart().slice(0, 100);
  return { ...others, board: { [Symbol.toStringTag]: "ReadAhead", bands, excerpt } };
}

/** Without the outer brackets. @param {unknown[]} rows */
const asJson = (rows) => JSON.stringify(rows).slice(1, -1);

/**
 * Reads each band in a task of its own, and gives up at the first that gives nothing.
 * @template T
 * @param {ArrayLike<unknown>[]} rows
 * @param {import("./engine.js").Engine} engine
 * @param {AbortSignal | undefined} signal
 * @param {(wasm: import("./types").Wasm, first: number, end: number) => T | undefined} read
 */
async function inBands(rows, engine, signal, read) {
  const height = Math.ceil(MOST_CELLS / rows[0].length);
  const bands = [];
  for (let first = 0; first < rows.length; first += height) {
    await breathe();
    await engine.ready;
    signal?.throwIfAborted();
    const band = engine.run((wasm) => read(wasm, first, first + height));
    if (!band) return;
    bands.push(band);
  }
  return bands;
}
