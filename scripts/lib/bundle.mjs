// Run after Trunk's build: joins the wasm, its glue, the shim and the styles into the one knightly.js, and
// into knightly.mjs for those who import it. It also writes the parts that those load when needed.

import { copyFile, cp, mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { bundle, supplying } from "./esbuild.mjs";
import { noticeComment } from "./notices.mjs";
import { codePart, courseProgress, lessonsPart, pythonPart } from "./parts.mjs";
import { packTightly, takeWasm } from "./wasm.mjs";

/** They cannot run a board, but are told so. For any older, private fields would cost 2 KB. */
const OLDEST_TO_PARSE = ["chrome91", "firefox90", "safari15"];

const stage = process.env.TRUNK_STAGING_DIR;
if (!stage) throw new Error("This is Trunk's hook: run scripts/build or trunk build.");
const staged = (/** @type {string} */ name) => path.join(stage, name);

const { wasm, glue, notices } = await takeWasm(staged("knightly"), ".", "--features=wasm");

// The element must name its attributes before the wasm has loaded, so they are asked of it now.
const instance = new Function(`${glue}\nreturn wasm_bindgen;`)();
instance.initSync({ module: wasm });
const rules = instance.rules();

const plugins = [supplying("glue", rules, glue)];
const main = await bundle({ entryPoints: ["js/main.js"], format: "iife", target: OLDEST_TO_PARSE, plugins });
// Inside the function, so that the offline file has the notices too.
const shim = noticeComment([...notices, ...main.notices]) + main.text;
if (/<\/script|<!--/i.test(shim)) throw new Error("The shim could not be written into an offline HTML file.");
const payload = await packTightly(wasm);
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
await writeFile(staged("knightly.js"), `${banner}\n(${wrapped})("${payload}");\n`);
await writeFile(staged("knightly.mjs"), esModule);
await cp("js/types", stage, { recursive: true });

const python = await pythonPart();
const facts = { MAX_CODE_BYTES: rules.MAX_CODE_BYTES, PYTHON_BYTES: Buffer.byteLength(python) };
await writeFile(staged("course/progress.js"), await courseProgress());
await writeFile(staged("knightly-python.js"), python);
const checker = await takeWasm(staged("knightly-check"), "crates/check");
const code = await codePart(checker, facts);
await writeFile(staged("knightly-code.js"), code);
await writeFile(staged("knightly-lessons.js"), await lessonsPart({ code, python }));

// Without its loader, Trunk leaves its own link behind.
const page = await readFile(staged("index.html"), "utf8");
await writeFile(staged("index.html"), page.replace(/<link\s[^>]*data-trunk[^>]*>\s*/g, ""));
