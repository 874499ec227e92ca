// Starts Pyodide from bytes, as there is no network here, and runs Python in it.

import { unpack } from "../../../loader/unpack.js";
import outlineModule from "./knightly_outline.py";
import runModule from "./knightly_run.py";
import surroundingsModule from "./knightly_surroundings.py";

/** Past this the code gets a MemoryError, long before the browser would end the page. */
const MAX_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const SIGINT = 2;

/** @param {import("../../types").PythonFiles} files */
async function loadPyodide(files) {
  const load = async (/** @type {string} */ name) => {
    const script = new Blob([await unpack(files[name])], { type: "text/javascript" });
    return import(URL.createObjectURL(script));
  };
  /** @param {unknown} address */
  async function fetch(address) {
    const bytes = await unpack(files[String(address).replace(/.*\//, "")]);
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  }
  // With `importScripts`, Pyodide would take this for a kind of worker that it refuses to run in.
  Object.assign(globalThis, { importScripts: undefined, fetch });
  const [loader, { default: createPyodideModule }] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const lockFileContents = await new Response(await unpack(files["pyodide-lock.json"])).text();
  return loader.loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents, stdout() {}, stderr() {} });
}

function boundMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** @param {import("../../types").PythonFiles} files @returns {Promise<import("../../types").Interpreter>} */
export async function startPython(files) {
  boundMemory();
  // Pyodide reports its own death there, and the learner is told in better words.
  console.error = console.warn = () => {};
  const pyodide = await loadPyodide(files);
  const modules = { outline: outlineModule, surroundings: surroundingsModule, run: runModule };
  for (const [name, text] of Object.entries(modules)) pyodide.FS.writeFile(`knightly_${name}.py`, text);
  const python = pyodide.pyimport("knightly_run");

  let deadline = Infinity;
  // Python looks here now and then for a signal. Nothing else can run meanwhile, so the look itself reads the clock.
  pyodide.setInterruptBuffer({
    get 0() {
      if (performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  });
  /** @param {number} ms */
  const allow = (ms) => {
    deadline = performance.now() + ms;
  };

  return {
    outline: (code) => JSON.parse(python.read(code)),
    prepare(code, entry) {
      python.prepare(code, JSON.stringify(entry));
      return (input, ms) => JSON.parse(python.run(JSON.stringify(input), ms, allow));
    },
  };
}
