// Trunk's post-build hook: joins the wasm, its glue, the shim and the styles into the one knightly.js, and
// into knightly.mjs for those who import it.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";

const stage = process.env.TRUNK_STAGING_DIR;
if (!stage) throw new Error("This is Trunk's hook: run scripts/build or trunk build.");
const staged = (/** @type {string} */ name) => path.join(stage, name);

// So that plain `trunk serve` works in a fresh clone.
if (!existsSync("node_modules/esbuild")) execSync("npm ci --ignore-scripts", { stdio: "inherit" });
const { build } = await import("esbuild");
const { shrink, withoutHashes } = await import("./shrink.mjs");
const { pack } = await import("./pack.mjs");

const built = withoutHashes(await readFile(staged("knightly_bg.wasm")), await readFile(staged("knightly.js"), "utf8"));
const wasm = process.env.TRUNK_PROFILE === "release" ? shrink(built.wasm) : built.wasm;
const createGlue = `${built.glue}\nreturn wasm_bindgen;`;

// The element must name its attributes before the wasm has loaded, so they are asked of it now.
const glue = new Function(createGlue)();
glue.initSync({ module: wasm });
const rules = Object.entries(glue.rules()).map(([name, rule]) => `export const ${name} = ${JSON.stringify(rule)};`);
const glueModule = `import { pairUp } from "./js/pairs.js";
export function createGlue() {${createGlue}}
${rules.join("\n")}`;

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles } = await build({ bundle: true, minify: true, write: false, logLevel: "error", ...options });
  return outputFiles?.[0]?.text ?? "";
}

/** @type {import("esbuild").Plugin} */
const supply = {
  name: "knightly",
  setup(plugin) {
    plugin.onResolve({ filter: /^knightly:glue$/ }, () => ({ path: "glue", namespace: "knightly" }));
    plugin.onLoad({ filter: /^glue$/, namespace: "knightly" }, () => ({ contents: glueModule, resolveDir: "." }));
    plugin.onLoad({ filter: /\.css$/ }, async (file) => ({
      contents: await bundle({ entryPoints: [file.path] }),
      loader: "text",
    }));
  },
};

const shim = await bundle({ entryPoints: ["js/main.js"], format: "iife", target: "es2018", plugins: [supply] });
if (/<\/script|<!--/i.test(shim)) throw new Error("The shim could not be written into an offline HTML file.");
const payload = await pack(wasm);
const banner = "/*! Knightly, MIT licence */";
const wrapped = `function knightly(payload){${shim}}`;
// A host's bundler may rewrite a function to call helpers outside it, so the module keeps its own text as a string.
const esModule = `${banner}
const knightly = ${JSON.stringify(wrapped)};
(function (payload) {${shim}})("${payload}");
export const Knightly = globalThis.Knightly;
export default Knightly;
`;

await mkdir("target/glue", { recursive: true });
await copyFile(staged("knightly.d.ts"), "target/glue/knightly.d.ts");
await writeFile("target/glue/knightly.wasm", wasm);
await Promise.all(["knightly_bg.wasm", "knightly_bg.wasm.d.ts"].map((name) => rm(staged(name), { force: true })));
await writeFile(staged("knightly.js"), `${banner}\n(${wrapped})("${payload}");\n`);
await writeFile(staged("knightly.mjs"), esModule);
await copyFile("knightly.d.ts", staged("knightly.d.ts"));
for (const framework of ["react", "vue"]) await copyFile(`types/${framework}.d.ts`, staged(`${framework}.d.ts`));

// Without its loader, Trunk leaves its own link behind.
const page = await readFile(staged("index.html"), "utf8");
await writeFile(staged("index.html"), page.replace(/<link\s[^>]*data-trunk[^>]*>\s*/g, ""));
