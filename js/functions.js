// The global Knightly.

/** @typedef {import("../knightly").Knightly} Knightly */
/** @typedef {import("../knightly").Result} Result */

/**
 * @param {import("./engine.js").Engine} engine
 * @param {import("./jobs.js").Jobs} jobs
 * @returns {Knightly}
 */
export function createFunctions(engine, jobs) {
  /** @param {object} settings @returns {Result} */
  const solveNow = (settings) => engine.run((wasm) => wasm.solve(settings, true));

  /** @type {Knightly["gridTraveler"]} */
  const gridTraveler = (rows, cols) => solveNow({ problem: "grid", size: `${rows}x${cols}` }).count;

  /** @param {Uint8Array} request @param {import("../knightly").SolveOptions} options @returns {Promise<Uint8Array>} */
  async function runJob(request, { signal, onProgress }) {
    /** @type {ReturnType<typeof jobs.client> | undefined} */
    let client;
    const done = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
        client = jobs.client(({ reply, progress = 0, trapped }) => {
          if (trapped) reject(new Error("Knightly stopped unexpectedly while solving this."));
          else if (reply) resolve(reply);
          else onProgress?.(progress);
        });
        client.submit(0, request);
      });
    } finally {
      done.abort();
      client?.close();
    }
  }

  return {
    get ready() {
      return engine.ready;
    },
    async solve(settings, options) {
      await engine.ready;
      options?.signal?.throwIfAborted();
      let result = engine.run((wasm) => wasm.solve(settings, false));
      if (result instanceof Uint8Array) {
        const reply = await runJob(result, options ?? {});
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
