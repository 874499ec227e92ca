// Boards so large that they would stall the page. Text is read in the worker, a matrix in bands of rows, and neither
// is written out unasked.

import { breathe } from "./workshop.js";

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

/**
 * Settings from the wasm, in which a long list of squares is written out only if it is read.
 * @template {Record<string, any> | undefined} T
 * @param {T} settings
 * @param {import("./engine.js").Engine} engine
 */
export function unpackLazily(settings, engine) {
  for (const [name, { words, rows, cols }] of Object.entries(settings ?? {})) {
    if (!words) continue;
    /** @type {unknown} */
    let value;
    Object.defineProperty(settings, name, {
      get: () => (value ??= engine.run((wasm) => wasm.unpack(words, rows, cols))),
      set: (given) => Object.defineProperty(settings, name, { value: given, writable: true }),
    });
  }
  return settings;
}
