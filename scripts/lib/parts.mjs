// Writes the scripts that knightly.js loads only when they are needed: the checker of code, Python, and the builder.

import { readFile } from "node:fs/promises";
import { bundle, supplying } from "./esbuild.mjs";
import { keptNotices, noticeComment } from "./notices.mjs";
import { pack } from "./wasm.mjs";

const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** Its files are one line of JSON, the last but one, which js/check/python.js relies on. */
export async function pythonPart() {
  const { version } = JSON.parse(await readFile("node_modules/pyodide/package.json", "utf8"));
  const files = await Promise.all(
    PYODIDE.map(async (name) => [name, pack(await readFile(`node_modules/pyodide/${name}`))]),
  );
  const source = `Pyodide ${version}, unmodified and gzipped. Its source is at https://github.com/pyodide/pyodide.`;
  return [
    `/*! ${source} */\n`,
    noticeComment(keptNotices("pyodide")),
    'document.currentScript.dispatchEvent(new CustomEvent("knightly-part", { detail:\n',
    `${JSON.stringify(Object.fromEntries(files))}\n}));\n`,
  ].join("");
}

/**
 * @param {import("./wasm.mjs").Built} checker
 * @param {{ MAX_CODE_BYTES: number, PYTHON_BYTES: number }} facts
 */
export async function codePart({ wasm, glue, notices }, facts) {
  /** @type {import("esbuild").BuildOptions} */
  const options = { format: "iife", target: "es2022", loader: { ".py": "text" } };
  const worker = await bundle({ ...options, entryPoints: ["js/check/worker/main.js"] });
  const supplied = supplying("checker", { ...facts, WASM: pack(wasm), WORKER: worker.text }, glue);
  const script = await bundle({ ...options, entryPoints: ["js/check/main.js"], plugins: [supplied] });
  // A function, so that an offline file can be given its text.
  return `(function knightlyCode(){${noticeComment([...notices, ...worker.notices, ...script.notices])}${script.text}})();\n`;
}

export async function lessonsPart() {
  const plugins = [supplying("lessons", {}, "")];
  const script = await bundle({
    entryPoints: ["js/lessons/builder/main.js"],
    format: "iife",
    target: "es2022",
    plugins,
  });
  return noticeComment(script.notices) + script.text;
}

export async function courseProgress() {
  return (await bundle({ entryPoints: ["js/lessons/progress.js"], format: "iife", target: "es2022" })).text;
}
