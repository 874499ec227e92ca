// Makes a release's wasm as small as it will go.

import binaryen from "binaryen";
import { namedInOrder } from "./order.mjs";

/** In the browser a panic has nowhere to print, so these do nothing but prepare a message and then trap. */
const PANICS = /\b(panicking::|panic_\w+|\w+_fail(ed)?\b|handle_alloc_error|capacity_overflow|raw_vec::handle_error)/;
/** Only a panic's message is written with `{:?}`. */
const PRINTS_FOR_A_PANIC = /as.*core.*::fmt::Debug.*::fmt/;
const STANDARD_LIBRARY = /^<?(core|alloc|std)\b/;
/** Larger functions are left apart: gzip finds more repeats, and the browser compiles only those that run. */
const MAX_INLINED = 20;

/** @param {Uint8Array} wasm With the names of its functions. */
export function shrink(wasm) {
  const module = binaryen.readBinary(withoutSourcePlaces(wasm));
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
  const ordered = binaryen.readBinary(namedInOrder(module.emitBinary()));
  ordered.runPasses(["reorder-functions-by-name", "strip-producers"]);
  if (!ordered.validate()) throw new Error("The shrunken wasm is not valid.");
  return ordered.emitBinary();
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
 * Numbers the imports in place of their hashes, which gzip cannot pack and which stand in both files.
 * @param {Uint8Array} wasm @param {string} glue
 */
export function withoutHashes(wasm, glue) {
  const hashed = /(__wbg_\w+?_)([0-9a-f]{16})/g;
  const imports = [...glue.matchAll(hashed)];
  /** @param {string} text */
  const renamed = (text) =>
    text.replace(hashed, (whole, name, hash) => {
      const number = imports.filter((other) => other[1] === name).findIndex((other) => other[0] === whole);
      return number < 0 ? whole : name + String(number).padStart(hash.length, "0");
    });
  return { wasm: Buffer.from(renamed(Buffer.from(wasm).toString("latin1")), "latin1"), glue: renamed(glue) };
}
