// The global Knightly.

import { copySettings } from "./copy.js";
import { hasLongSetting, readLong } from "./huge/reading.js";
import { createCodeFunction } from "./lazy.js";

/** @typedef {import("../types/knightly").Knightly} Knightly */

/**
 * @param {import("../loader/engine.js").Engine} engine
 * @param {import("../worker/jobs.js").Jobs} jobs
 * @param {import("./first-draw.js").FirstDraw} firstDraw
 * @param {import("./types").Core} core
 * @returns {Knightly}
 */
export function createFunctions(engine, jobs, firstDraw, core) {
  /** @type {Knightly["gridTraveler"]} */
  const gridTraveler = (rows, cols) => engine.run((wasm) => wasm.gridTraveler(`${rows}x${cols}`));

  return {
    get ready() {
      return firstDraw.ready;
    },
    async solve(settings, options) {
      if (options?.onProgress && typeof options.onProgress !== "function") {
        throw new TypeError("onProgress must be a function.");
      }
      options?.signal?.throwIfAborted();
      /** @type {object | undefined} */
      let read = settings;
      if (!engine.wasm || hasLongSetting(settings)) {
        read = copySettings(settings);
        await engine.ready;
        if (read && hasLongSetting(read)) {
          // A size past the limit is refused at once.
          const { problem, size } = /** @type {Record<string, unknown>} */ (read);
          engine.run((wasm) => wasm.readSettings({ problem, size }));
          read = await readLong(read, { engine, jobs }, options?.signal);
        }
        options?.signal?.throwIfAborted();
      }
      let result = engine.run((wasm) => wasm.solve(read));
      if (result instanceof Uint8Array) {
        const reply = await jobs.once([{ request: result }], options ?? {});
        await engine.ready;
        result = engine.run((wasm) => wasm.readAnswer(reply));
      }
      options?.onProgress?.(1);
      return result;
    },
    check: createCodeFunction("check", engine, core),
    trace: createCodeFunction("trace", engine, core),
    knightlyNumber: (side, moves, startRow, startCol, targetRow, targetCol) =>
      engine.run((wasm) =>
        wasm.knightlyNumber(`${side}`, `${moves}`, `${startRow},${startCol}`, `${targetRow},${targetCol}`),
      ),
    gridTraveler,
    gridTraveller: gridTraveler,
    knightsAttack: (board) => engine.run((wasm) => wasm.knightsAttack(board ?? "")),
    parseBoard: (text) => engine.run((wasm) => wasm.parseBoard(text)),
    memory: () => ({ page: engine.memory?.buffer.byteLength ?? 0, worker: jobs.workerMemory }),
  };
}
