// Starts Pyodide from bytes, as there is no network here, and runs Python in it.

import { unpack } from "../../../loader/unpack.js";
import { STACK_OVERFLOW } from "../../endings.js";
import { Output, shortened } from "../output.js";
import compiling from "./knightly_compiling.py";
import frame from "./knightly_frame.py";
import instrumenting from "./knightly_instrumenting.py";
import outline from "./knightly_outline.py";
import recorder from "./knightly_recorder.py";
import recursion from "./knightly_recursion.py";
import run from "./knightly_run.py";
import statements from "./knightly_statements.py";
import stopping from "./knightly_stopping.py";
import streams from "./knightly_streams.py";
import surroundings from "./knightly_surroundings.py";
import { createMeter } from "./meter.js";

/** Past this the code gets a MemoryError, long before the browser would end the page. */
const MAX_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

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

/**
 * @param {import("../../types").PythonFiles} files @param {() => void} beat
 * @returns {Promise<import("../../types").Interpreter>}
 */
export async function startPython(files, beat) {
  boundMemory();
  // Pyodide reports its own death there, and the learner is told in better words.
  console.error = console.warn = () => {};
  const pyodide = await loadPyodide(files);
  const [output, decoder] = [new Output(), new TextDecoder()];
  pyodide.setStdout({
    write(/** @type {Uint8Array} */ bytes) {
      output.write(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  });
  pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
  const modules = { compiling, outline, run, statements, stopping, streams, surroundings };
  const recording = { frame, instrumenting, recorder, recursion };
  for (const [name, text] of Object.entries({ ...modules, ...recording }))
    pyodide.FS.writeFile(`knightly_${name}.py`, text);
  const python = pyodide.pyimport("knightly_run");
  const allow = createMeter(pyodide, beat, output);

  return {
    outline: (code) => JSON.parse(python.read(code)),
    prepare(code, { inputs: _, ...batch }, send) {
      python.prepare(code, JSON.stringify(batch), allow, send);
      output.take();
      return (input) => {
        try {
          const outcome = JSON.parse(python.run(JSON.stringify(input)));
          return { ...outcome, returned: shortened(outcome.returned ?? ""), ...output.take() };
        } catch (error) {
          // A recursion that passes through C uses the browser's own stack, and Python does not survive its end.
          const isDeep = STACK_OVERFLOW.test(String(error));
          return { failure: { kind: isDeep ? "depth" : "crash" }, isFatal: true };
        }
      };
    },
  };
}
