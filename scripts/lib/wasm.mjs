// Takes a wasm from Trunk, and makes it ready to stand in a script.

import { execFileSync } from "node:child_process";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import lzma from "lzma-native";
import { rustNotices } from "./notices.mjs";

const IS_RELEASE = process.env.TRUNK_PROFILE === "release";
const WASM_OPT = [
  // Rust's stack ends at 0, and memory begins as zeros.
  ["--low-memory-unused", "--zero-filled-memory"],
  // Binaryen lays branches out in fewer bytes than LLVM does, once it has tidied up after itself.
  ["--flatten", "--rereloop", "-Os", "-Os"],
  // Large functions stay apart, as a browser compiles each only when it first runs. Like ones pack better side by side.
  ["--one-caller-inline-max-function-size=60", "--reorder-functions-by-name"],
  // The names of wasm-bindgen's imports end in a hash, which no compressor can shorten.
  ["--minify-imports-and-exports-and-modules"],
].flat();

/** @typedef {{ wasm: Buffer, glue: string, notices: import("./notices.mjs").Notice[] }} Built */

/** As js/loader/unpack.js reads it. Gzipped first, as base64 hides repeats from a server's own gzip. @param {Uint8Array} bytes */
export const pack = (bytes) => gzipSync(bytes, { level: IS_RELEASE ? 9 : 1 }).toString("base64");

/** As js/loader/unpack-xz.js reads it: a fifth smaller, for the script that every board waits for. @param {Buffer} bytes */
export async function packTightly(bytes) {
  // Its published types lack these.
  const { CHECK_NONE, FILTER_LZMA2, MF_BT4, MODE_NORMAL } = /** @type {Record<string, any>} */ (lzma);
  // A preset would override pb and lc: wasm's bytes are not aligned, and each says much about the next.
  const options = IS_RELEASE ? { mode: MODE_NORMAL, mf: MF_BT4, niceLen: 273, pb: 0, lc: 4 } : { preset: 0 };
  const encoder = { filters: [{ id: FILTER_LZMA2, options }], check: CHECK_NONE };
  const packed = await buffer(lzma.createStream("streamEncoder", /** @type {object} */ (encoder)).end(bytes));
  return packed.toString("base64");
}

/**
 * Runs wasm-opt on a file, and returns its glue with the short names that the imports and exports now have.
 * Those names are also written to target/symbols/, for tests and debugging.
 * @param {string} wasm @param {string} glue
 */
async function optimise(wasm, glue) {
  const symbols = execFileSync("wasm-opt", [...WASM_OPT, wasm, "--output", wasm], { encoding: "utf8" });
  await mkdir("target/symbols", { recursive: true });
  await writeFile(`target/symbols/${path.basename(wasm, "_bg.wasm")}.json`, symbols);
  /** @type {{ imports: [module: string, long: string, short: string][], exports: [long: string, short: string][] }} */
  const { imports, exports } = JSON.parse(symbols);
  const names = new Map(exports.map(([long, short]) => [`wasm.${long}`, `wasm.${short}`]));
  // It calls the one module of imports `a`.
  for (const [module, long, short] of imports) names.set(`"${module}":`, "a:").set(`${long}:`, `${short}:`);
  return glue.replace(/"[^"\n]*":|\bwasm\.\w+|\w+:/g, (name) => names.get(name) ?? name);
}

/**
 * @param {string} stem The path of Trunk's files for it, without their endings.
 * @param {Parameters<typeof rustNotices>} crate
 * @returns {Promise<Built>}
 */
export async function takeWasm(stem, ...crate) {
  const [wasm, glue] = [`${stem}_bg.wasm`, `${stem}.js`];
  const written = await readFile(glue, "utf8");
  const text = IS_RELEASE ? await optimise(wasm, written) : written;
  const built = { wasm: await readFile(wasm), glue: text, notices: IS_RELEASE ? rustNotices(...crate) : [] };
  await Promise.all([wasm, `${wasm}.d.ts`, glue].map((file) => rm(file, { force: true })));
  return built;
}
