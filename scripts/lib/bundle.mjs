// Trunk's post-build hook: joins the wasm, its glue, the shim and the styles into the one knightly.js, and
// into knightly.mjs for those who import it. It also writes the parts that those load when needed.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { copyFile, cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";

/** They cannot run a board, but are told so. For any older, private fields would cost 2 KB. */
const OLDEST_TO_PARSE = ["chrome91", "firefox90", "safari15"];

const stage = process.env.TRUNK_STAGING_DIR;
if (!stage) throw new Error("This is Trunk's hook: run scripts/build or trunk build.");
const staged = (/** @type {string} */ name) => path.join(stage, name);

// So that plain `trunk serve` works in a fresh clone.
if (!existsSync("node_modules/esbuild")) execSync("npm ci --ignore-scripts", { stdio: "inherit" });
const { bundle, supplying } = await import("./esbuild.mjs");
const { codePart, lessonsPart, pythonPart } = await import("./parts.mjs");
const { shrink } = await import("./shrink.mjs");
const { pack } = await import("./pack.mjs");

/** @typedef {{ wasm: Uint8Array, glue: string }} Built */

/** @param {string} name @returns {Promise<Built>} */
async function takeWasm(name) {
  const built = { wasm: await readFile(staged(`${name}_bg.wasm`)), glue: await readFile(staged(`${name}.js`), "utf8") };
  await Promise.all(["_bg.wasm", "_bg.wasm.d.ts", ".js"].map((ending) => rm(staged(name + ending), { force: true })));
  return built;
}

const finished = process.env.TRUNK_PROFILE === "release" ? shrink : (/** @type {Built} */ built) => built;
const built = await takeWasm("knightly");

// The element must name its attributes before the wasm has loaded, so they are asked of it now.
const instance = new Function(`${built.glue}\nreturn wasm_bindgen;`)();
instance.initSync({ module: built.wasm });
const rules = instance.rules();
const { wasm, glue } = finished(built);

const plugins = [supplying("glue", rules, glue)];
const shim = await bundle({ entryPoints: ["js/main.js"], format: "iife", target: OLDEST_TO_PARSE, plugins });
if (/<\/script|<!--/i.test(shim)) throw new Error("The shim could not be written into an offline HTML file.");
const payload = await pack(wasm);
const banner = "/*! Knightly, MIT licence */";
const wrapped = `function knightly(payload,beside){${shim}}`;
// A host's bundler may rewrite a function to call helpers outside it, so the module keeps its own text as a string.
const esModule = `${banner}
const knightly = ${JSON.stringify(wrapped)};
(function (payload, beside) {${shim}})("${payload}", {
  code: () => new URL("./knightly-code.js", import.meta.url),
  lessons: () => new URL("./knightly-lessons.js", import.meta.url),
  python: () => new URL("./knightly-python.js", import.meta.url),
});
export const Knightly = globalThis.Knightly;
export default Knightly;
`;

await mkdir("target/glue", { recursive: true });
await copyFile(staged("knightly.d.ts"), "target/glue/knightly.d.ts");
await writeFile("target/glue/knightly.wasm", wasm);
await writeFile(staged("knightly.js"), `${banner}\n(${wrapped})("${payload}");\n`);
await writeFile(staged("knightly.mjs"), esModule);
await cp("js/types", stage, { recursive: true });

const python = await pythonPart();
const facts = { MAX_CODE_BYTES: rules.MAX_CODE_BYTES, PYTHON_BYTES: Buffer.byteLength(python) };
await writeFile(staged("knightly-lessons.js"), await lessonsPart());
await writeFile(staged("knightly-python.js"), python);
await writeFile(staged("knightly-code.js"), await codePart(finished(await takeWasm("knightly-check")), facts));

// Without its loader, Trunk leaves its own link behind.
const page = await readFile(staged("index.html"), "utf8");
await writeFile(staged("index.html"), page.replace(/<link\s[^>]*data-trunk[^>]*>\s*/g, ""));
