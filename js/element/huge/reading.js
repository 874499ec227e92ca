// A setting so long that reading it would stall the page is read aside: text in the worker, arrays a band at a time.

import { LONG_TEXT, MAY_BE_LONG } from "knightly:glue";
import { nextTask } from "../../shared/next-task.js";
import { readInWorker } from "./in-worker.js";

/** Each takes a few milliseconds to read. Only a matrix of numbers is read as it is; the rest go by way of JSON. */
const MAX_NUMBERS = 250_000;
const MAX_IN_JSON = 20_000;

/** @param {any[]} rows */
const itemsInRow = (rows) => rows[0]?.length || 1;

/** @param {string} name @param {unknown} value */
export function isLong(name, value) {
  if (!MAY_BE_LONG.includes(name)) return false;
  if (!Array.isArray(value)) return typeof value === "string" && value.length > LONG_TEXT;
  const numbers = name === "board" && typeof value[0]?.[0] === "number";
  return value.length * itemsInRow(value) > (numbers ? MAX_NUMBERS : MAX_IN_JSON);
}

/** Whether these settings should go through `readLong`. @param {any} settings */
export const hasLongSetting = (settings) => MAY_BE_LONG.some((name) => isLong(name, settings?.[name]));

/**
 * The same settings, with each long one in the form that `src/huge/matrix.rs` takes.
 * @param {object} given
 * @param {Pick<import("../types").Services, "engine" | "jobs">} services
 * @param {AbortSignal} [signal]
 */
export async function readLong(given, { engine, jobs }, signal) {
  /** @param {string} name @param {string | any[]} value */
  async function bandsOf(name, value) {
    if (typeof value === "string") return [await readInWorker(jobs, "readSetting", [value], { name, signal })];
    /** @type {(first: number, end: number) => Promise<Uint8Array | undefined>} */
    const readBand = (first, end) => engine.ready.then(() => engine.run((wasm) => wasm.readBand(value, first, end)));
    const matrix = name === "board" && (await inBands(value, MAX_NUMBERS, signal, readBand));
    if (matrix) return matrix;
    /** @type {(first: number, end: number) => string} */
    const asJson = (first, end) => (first ? "," : "") + JSON.stringify(value.slice(first, end)).slice(1, -1);
    const pieces = (await inBands(value, 4 * MAX_IN_JSON, signal, asJson)) ?? [];
    return [await readInWorker(jobs, "readSetting", ["[", ...pieces, "]"], { name, signal })];
  }

  const read = /** @type {Record<string, any>} */ ({ ...given });
  for (const [name, value] of Object.entries(read)) {
    if (isLong(name, value)) read[name] = { [Symbol.toStringTag]: "LongSetting", bands: await bandsOf(name, value) };
  }
  return read;
}

/**
 * Reads each band in a task of its own, and gives up at the first that gives nothing.
 * @template T
 * @param {unknown[]} rows
 * @param {number} items How many a band is to have.
 * @param {AbortSignal | undefined} signal
 * @param {(first: number, end: number) => T | undefined | Promise<T | undefined>} read
 */
async function inBands(rows, items, signal, read) {
  const height = Math.ceil(items / itemsInRow(rows));
  const bands = [];
  for (let first = 0; first < rows.length; first += height) {
    await nextTask();
    signal?.throwIfAborted();
    const band = await read(first, first + height);
    if (!band) return;
    bands.push(band);
  }
  await nextTask();
  return bands;
}
