// Makes a release's wasm as small as it will go.

import binaryen from "binaryen";
import { namedInOrder } from "./order.mjs";

/** In the browser a panic has nowhere to print, so these do nothing but prepare a message and then trap. */
const PANICS = /\b(panicking::|panic_\w+|\w+_fail(ed)?\b|handle_alloc_error|capacity_overflow|raw_vec::handle_error)/;
/** Only a panic's message is written with `{:?}`. */
const PRINTS_FOR_A_PANIC = /as.*core.*::fmt::Debug.*::fmt/;
const STANDARD_LIBRARY = /^<?(core|alloc|std)\b/;
/** Larger functions are left apart: gzip finds more repeats, and the browser compiles only those that run. */
const MAX_INLINED = 60;

/** @param {{ wasm: Uint8Array, glue: string }} built With the names of its functions. */
export function shrink(built) {
  const module = binaryen.readBinary(withoutSourcePlaces(built.wasm));
  const glue = withoutFetching(numberImports(module, built.glue));
  // The build has asked for these already.
  module.removeExport("rules");
  // @ts-expect-error Binaryen's declarations put this on the module.
  const { setBody } = binaryen.Function;
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const own = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(own);
    if (STANDARD_LIBRARY.test(name) && PANICS.test(name)) setBody(own, module.unreachable());
    if (PRINTS_FOR_A_PANIC.test(name)) setBody(own, module.i32.const(0));
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setLowMemoryUnused(true);
  binaryen.setOneCallerInlineMaxSize(MAX_INLINED);
  module.optimize();
  // The first round shows which functions now only trap, and the second drops their callers' arguments.
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  const ordered = binaryen.readBinary(namedInOrder(module.emitBinary()));
  ordered.runPasses(["reorder-functions-by-name", "strip-producers"]);
  if (!ordered.validate()) throw new Error("The shrunken wasm is not valid.");
  return { wasm: ordered.emitBinary(), glue };
}

/**
 * Blanks each panic's file, line and column. Nothing else reads them, and they name the builder's own folders.
 * @param {Uint8Array} wasm
 */
function withoutSourcePlaces(wasm) {
  const module = binaryen.readBinary(wasm);
  // @ts-expect-error Binaryen's declarations have this by an older name.
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const [constants, blanked] = [Buffer.from(data), Buffer.from(wasm)];
  const target = blanked.subarray(blanked.indexOf(constants));
  // A place is four words, of which the first two point at a path that ends with a NUL.
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const start = constants.readUInt32LE(at) - offset;
    const end = start + constants.readUInt32LE(at + 4);
    if (start >= 0 && /^[^\0]+\.rs\0$/.test(constants.toString("latin1", start, end + 1))) {
      target.fill(0, start, end).fill(0, at, at + 16);
    }
  }
  return blanked;
}

/**
 * Numbers the imports in place of their names and hashes, which stand in both files. Gives the glue to match.
 * @param {binaryen.Module} module @param {string} glue
 */
function numberImports(module, glue) {
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
  const imports = functions.map(binaryen.getFunctionInfo).filter(({ base }) => base);
  for (const [number, { name, module: from, params, results }] of imports.entries()) {
    module.removeFunction(name);
    module.addFunctionImport(name, from ?? "", String(number), params, results);
  }
  const numbers = new Map(imports.map(({ base }, number) => [base, number]));
  return glue.replace(/__wb\w+(?=: function)/g, (name) => String(numbers.get(name) ?? name));
}

/** The glue ends in ways to fetch a wasm, and ours is always handed to it. @param {string} glue */
function withoutFetching(glue) {
  const loader = `return Object.assign(async ({ module_or_path: module }) =>
    __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module), exports);`;
  return glue.replace(/async function __wbg_load\(.*return Object\.assign\(__wbg_init,.*?;/s, loader);
}
