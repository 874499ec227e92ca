// Writes the scripts that knightly.js loads only when they are needed: the checker of code, Python, and the builder.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { bundle, supplying } from "./esbuild.mjs";

const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** What the worker holds of other people's code, with the file of each one's licence. */
const BUNDLED = ["acorn", "acorn-walk", "sucrase", "lines-and-columns", "ts-interface-checker"];

const packed = (/** @type {Uint8Array} */ bytes) => gzipSync(bytes, { level: 9 }).toString("base64");

/** @param {string} title @param {string} file */
async function notice(title, file) {
  return `/*! ${title}\n\n${(await readFile(file, "utf8")).replaceAll("*/", "* /")}*/\n`;
}

/** Its files are one line of JSON, the last but one, which js/check/python.js relies on. */
export async function pythonPart() {
  const { version } = JSON.parse(await readFile("node_modules/pyodide/package.json", "utf8"));
  const files = await Promise.all(
    PYODIDE.map(async (name) => [name, packed(await readFile(`node_modules/pyodide/${name}`))]),
  );
  const source = `Pyodide ${version}, unmodified and gzipped. Its source is at https://github.com/pyodide/pyodide.`;
  return [
    await notice(source, "js/check/licences/pyodide.txt"),
    await notice("It holds CPython and its library.", "js/check/licences/python.txt"),
    'document.currentScript.dispatchEvent(new CustomEvent("knightly-part", { detail:\n',
    `${JSON.stringify(Object.fromEntries(files))}\n}));\n`,
  ].join("");
}

/**
 * @param {{ wasm: Uint8Array, glue: string }} checker
 * @param {{ MAX_CODE_BYTES: number, PYTHON_BYTES: number }} facts
 */
export async function codePart({ wasm, glue }, facts) {
  /** @type {import("esbuild").BuildOptions} */
  const options = { format: "iife", target: "es2022", loader: { ".py": "text" } };
  const worker = await bundle({ ...options, entryPoints: ["js/check/worker/main.js"] });
  const supplied = supplying("checker", { ...facts, WASM: packed(wasm), WORKER: worker }, glue);
  const notices = await Promise.all(BUNDLED.map((name) => notice(name, `node_modules/${name}/LICENSE`)));
  const script = await bundle({ ...options, entryPoints: ["js/check/main.js"], plugins: [supplied] });
  return `/*! Knightly, MIT licence */\n${notices.join("")}${script}`;
}

export async function lessonsPart() {
  const plugins = [supplying("lessons", {}, "")];
  const script = await bundle({
    entryPoints: ["js/lessons/builder/main.js"],
    format: "iife",
    target: "es2022",
    plugins,
  });
  return `/*! Knightly, MIT licence */\n${script}`;
}
