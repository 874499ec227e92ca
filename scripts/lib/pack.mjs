// Writes the wasm as the text that `compile` in js/engine.js reads.

import { gzipAsync } from "@gfx/zopfli";
import { joinLanes, LANE, LANES, NEXT, OPCODE, walkCode } from "../../js/lanes.js";

const CODE_SECTION = 10;
/** The lanes differ so much that each gains from blocks of its own. */
const ZOPFLI = { numiterations: 15, blocksplittingmax: 100 };

/** Gzipped first: base64 of the plain wasm would compress a third worse. @param {Uint8Array} wasm */
export async function pack(wasm) {
  const split = splitLanes(wasm);
  if (Buffer.compare(joinLanes(split.buffer), wasm) !== 0) throw new Error("The packed wasm does not unpack.");
  return Buffer.from(await gzipAsync(split, ZOPFLI)).toString("base64");
}

/** Sorts the code's bytes into lanes, and puts where each begins in front. @param {Uint8Array} wasm */
export function splitLanes(wasm) {
  const start = codeStart(wasm);
  const kinds = /** @type {number[]} */ ([]);
  walkCode((kind, bytes) => {
    for (let left = bytes; left > 0; left--) kind = NEXT[256 * kind + wasm[start + kinds.push(kind) - 1]];
    return wasm[start + kinds.length - 1];
  });
  const lanes = Array.from({ length: LANES }, () => /** @type {number[]} */ ([]));
  // From the end, so that the next opcode is known.
  for (let at = kinds.length - 1; at >= 0; at--) {
    lanes[LANE[256 * kinds[at] + (lanes[OPCODE].at(-1) ?? 0)]].push(wasm[start + at]);
  }
  const split = new Uint8Array(4 * LANES + wasm.length);
  split.set(wasm, 4 * LANES);
  let at = start;
  for (const [number, lane] of lanes.entries()) {
    new Uint32Array(split.buffer, 0, LANES)[number] = at;
    split.set(lane.reverse(), 4 * LANES + at);
    at += lane.length;
  }
  return split;
}

/** @param {Uint8Array} wasm */
export function codeStart(wasm) {
  for (let at = 8; at < wasm.length; ) {
    const section = wasm[at++];
    let length = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      length |= (wasm[at] & 127) << shift;
      more = wasm[at++] > 127;
    }
    if (section === CODE_SECTION) return at;
    at += length;
  }
  throw new Error("The wasm has no code.");
}
