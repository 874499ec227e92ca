// Writes the scripts that knightly.js loads only when they are needed: the checker of code, Python, and the builder.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { bundle, supplying } from "./esbuild.mjs";
import { keptNotices, noticeComment } from "./notices.mjs";
import { pack } from "./wasm.mjs";

const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** As a function that it hands to js/element/parts.js, so that its text can go into an offline file or a package. */
const wrapped = (/** @type {string} */ text) =>
  `(function knightlyPart(){document.currentScript.wrapper=knightlyPart;${text}})();\n`;

/** Its files are one line of JSON, the last but one, which js/check/python.js relies on. */
export async function pythonPart() {
  const { version } = JSON.parse(await readFile("node_modules/pyodide/package.json", "utf8"));
  const files = await Promise.all(
    PYODIDE.map(async (name) => [name, pack(await readFile(`node_modules/pyodide/${name}`))]),
  );
  const source = `Pyodide ${version}, unmodified and gzipped. Its source is at https://github.com/pyodide/pyodide.`;
  const lines = [
    `/*! ${source} */\n`,
    noticeComment(keptNotices("pyodide")),
    'document.currentScript.dispatchEvent(new CustomEvent("knightly-part", { detail:\n',
    `${JSON.stringify(Object.fromEntries(files))}\n}));`,
  ];
  return wrapped(lines.join(""));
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
  return wrapped(noticeComment([...notices, ...worker.notices, ...script.notices]) + script.text);
}

/** In the order of the course's index. */
async function course() {
  const read = (/** @type {string} */ name) => readFile(`site/course/${name}.html`, "utf8");
  const names = [...(await read("index")).matchAll(/data-lesson="(.*?)"/g)].map(([, name]) => name);
  return Promise.all(
    names.map(async (name) => {
      const html = await read(name);
      return { name, title: html.match(/<title>(.*): Knightly/)?.[1], html };
    }),
  );
}

/** @param {Record<string, string>} others The other parts' texts, by their names. */
export async function lessonsPart(others) {
  const sizes = Object.entries(others).map(([name, text]) => [name, [Buffer.byteLength(text), gzipSync(text).length]]);
  const facts = {
    COURSE: await course(),
    COURSE_CSS: (await bundle({ entryPoints: ["site/course/course.css"] })).text,
    PART_BYTES: Object.fromEntries(sizes),
  };
  const plugins = [supplying("lessons", facts, "")];
  const script = await bundle({
    entryPoints: ["js/lessons/main.js"],
    format: "iife",
    target: "es2022",
    plugins,
  });
  return wrapped(noticeComment(script.notices) + script.text);
}

export async function courseProgress() {
  return (await bundle({ entryPoints: ["js/lessons/progress.js"], format: "iife", target: "es2022" })).text;
}
