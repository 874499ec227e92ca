// Writes the wasm as the text that `compile` in js/engine.js reads.

import { gzipAsync } from "@gfx/zopfli";
import { joinLanes, LANE, LANES, NEXT, OPCODE, PAIRS, PAIRS_AT, WASM_AT, walkCode } from "../../js/loader/lanes.js";

const CODE_SECTION = 10;
/** In bits. Gzip finds most of a pair's gain by itself, and the pair has to be written down. */
const LEAST_GAIN = 2500;
/** The lanes differ so much that each gains from blocks of its own. */
const ZOPFLI = { numiterations: 25, blocksplittingmax: 100 };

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
  const split = new Uint8Array(WASM_AT + wasm.length);
  split.set(wasm, WASM_AT);
  let at = start;
  for (const [number, lane] of lanes.entries()) {
    new Uint32Array(split.buffer, 0, LANES + 1).set([at, at + lane.length], number);
    split.set(lane.reverse(), WASM_AT + at);
    pairUp(split.subarray(WASM_AT + at, WASM_AT + at + lane.length), split.subarray(PAIRS_AT + PAIRS * number));
    at += lane.length;
  }
  return split;
}

/** Shortens a lane in place, as `spellOut` undoes it. @param {Uint8Array} lane @param {Uint8Array} pairs */
function pairUp(lane, pairs) {
  const used = new Set(lane);
  let length = lane.length;
  for (let byte = 0; byte < 256; byte++) {
    if (used.has(byte)) continue;
    const { first, second, gain } = bestPair(lane.subarray(0, length));
    if (gain < LEAST_GAIN) break;
    [pairs[byte], pairs[256 + byte]] = [byte ^ first, second];
    let end = 0;
    for (let at = 0; at < length; at++) {
      const isPair = at + 1 < length && lane[at] === first && lane[at + 1] === second;
      lane[end++] = isPair ? byte : lane[at];
      if (isPair) at++;
    }
    length = end;
  }
  lane.fill(0, length);
}

/** The two bytes that lose the most bits by being coded apart. @param {Uint8Array} lane */
function bestPair(lane) {
  const [alone, together] = [new Float64Array(256), new Float64Array(256 * 256)];
  for (let at = 1; at < lane.length; at++) {
    alone[lane[at]]++;
    together[256 * lane[at - 1] + lane[at]]++;
  }
  const gains = together.map((count, pair) =>
    count > 1 ? count * Math.log2((count * lane.length) / (alone[pair >> 8] * alone[pair & 255])) : 0,
  );
  const best = gains.indexOf(gains.reduce((most, gain) => Math.max(most, gain)));
  return { first: best >> 8, second: best & 255, gain: gains[best] };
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
