// Counts Python's steps. It counts down at each turn of a loop and each call, and at 0 looks for a signal.

/** From where CPython counts down. */
const INTERVAL = 50;
const SIGINT = 2;
const STEPS_PER_BEAT = 200_000;

/** @param {any} pyodide @param {() => void} beat @param {import("../output.js").Output} output */
export function createMeter(pyodide, beat, output) {
  const wasm = pyodide._module;
  const countdown = wasm.__Py_emscripten_signal_clock / Int32Array.BYTES_PER_ELEMENT;
  let [steps, budget, nextBeat] = [0, Infinity, Infinity];

  pyodide.setInterruptBuffer({
    get 0() {
      // Long arithmetic and `str` look too, out of turn, and that is one step. Starting one lower tells the two apart.
      const isDue = wasm.HEAP32[countdown] === INTERVAL;
      if (isDue) wasm.HEAP32[countdown] = INTERVAL - 1;
      steps += isDue ? INTERVAL : 1;
      if (steps > budget || (output.isFull && budget < Infinity)) {
        [budget, nextBeat] = [Infinity, Infinity];
        return SIGINT;
      }
      if (steps >= nextBeat) {
        nextBeat += STEPS_PER_BEAT;
        beat();
      }
      return 0;
    },
    set 0(_) {},
  });

  /** Starts a new count, and gives the last. @param {number} allowed */
  return function allow(allowed) {
    const used = steps + INTERVAL - 1 - wasm.HEAP32[countdown];
    wasm.HEAP32[countdown] = INTERVAL - 1;
    [steps, budget, nextBeat] = [0, allowed, STEPS_PER_BEAT];
    return used;
  };
}
