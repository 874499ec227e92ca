// Writes the wasm as the text that `compile` in js/engine.js reads.

import { gzipAsync } from "@gfx/zopfli";
import { joinLanes, splitLanes } from "../../js/lanes.js";

const CODE_SECTION = 10;
const ZOPFLI_ROUNDS = 5;

/** Gzipped first: base64 of the plain wasm would compress a third worse. @param {Uint8Array} wasm */
export async function pack(wasm) {
  const split = splitLanes(wasm, ...codeSection(wasm));
  if (Buffer.compare(joinLanes(split.buffer), wasm) !== 0) throw new Error("The packed wasm does not unpack.");
  return Buffer.from(await gzipAsync(split, { numiterations: ZOPFLI_ROUNDS })).toString("base64");
}

/** @param {Uint8Array} wasm @returns {[start: number, end: number]} */
function codeSection(wasm) {
  for (let at = 8; at < wasm.length; ) {
    const section = wasm[at++];
    let length = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      length |= (wasm[at] & 127) << shift;
      more = wasm[at++] > 127;
    }
    if (section === CODE_SECTION) return [at, at + length];
    at += length;
  }
  throw new Error("The wasm has no code.");
}
