// The global Knightly.

import { hasLongSetting, readAhead } from "./reading.js";
import { snapshot } from "./settings.js";

/** @typedef {import("../knightly").Knightly} Knightly */
/** @typedef {import("../knightly").Result} Result */

/**
 * @param {import("./engine.js").Engine} engine
 * @param {import("./jobs.js").Jobs} jobs
 * @param {import("./opening.js").Opening} opening
 * @returns {Knightly}
 */
export function createFunctions(engine, jobs, opening) {
  /** @param {object} settings @returns {Result} */
  const solveNow = (settings) => engine.run((wasm) => wasm.solve(settings, true));

  /** @type {Knightly["gridTraveler"]} */
  const gridTraveler = (rows, cols) => solveNow({ problem: "grid", size: `${rows}x${cols}` }).count;

  return {
    get ready() {
      return opening.ready;
    },
    async solve(settings, options) {
      if (options?.onProgress && typeof options.onProgress !== "function") {
        throw new TypeError("onProgress must be a function.");
      }
      options?.signal?.throwIfAborted();
      /** @type {object | undefined} */
      let read = settings;
      if (!engine.wasm || hasLongSetting(settings)) {
        read = snapshot(settings);
        await engine.ready;
        if (read && hasLongSetting(read)) {
          // A size past the limit is refused at once.
          const { problem, size } = /** @type {Record<string, unknown>} */ (read);
          engine.run((wasm) => wasm.check({ problem, size }));
          read = await readAhead(read, { engine, jobs }, options?.signal);
        }
        options?.signal?.throwIfAborted();
      }
      let result = engine.run((wasm) => wasm.solve(read, false));
      if (result instanceof Uint8Array) {
        const reply = await jobs.once([{ request: result }], options ?? {});
        await engine.ready;
        result = engine.run((wasm) => wasm.readAnswer(reply));
      }
      options?.onProgress?.(1);
      return result;
    },
    knightlyNumber: (side, moves, startRow, startCol, targetRow, targetCol) =>
      solveNow({
        size: `${side}`,
        moves: `${moves}`,
        start: `${startRow},${startCol}`,
        target: `${targetRow},${targetCol}`,
      }).count,
    gridTraveler,
    gridTraveller: gridTraveler,
    knightsAttack: (board) => solveNow({ problem: "attacks", board: board ?? "" }).count > 0n,
    parseBoard: (text) => engine.run((wasm) => wasm.parseBoard(text)),
    memory: () => ({ page: engine.memory?.buffer.byteLength ?? 0, worker: jobs.workerMemory }),
  };
}
