// Puts alike functions side by side, as gzip sees only 32 KB back.

import { OPCODE, walkCode } from "../../js/loader/lanes.js";
import { codeStart } from "./pack.mjs";

/** Functions are alike as far as they share runs of this many bytes. */
const RUN = 8;
/** After this many bytes of code, a function has lost most of its pull. */
const MEMORY = 7000;
const [CUSTOM_SECTION, FUNCTION_NAMES] = [0, 1];

/** The same wasm, with names for its functions that sort into a good order. @param {Uint8Array} wasm Without names. */
export function namedInOrder(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(Buffer.from(wasm)));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const ranks = ranked(bodies(wasm));
  const names = ranks.flatMap((rank, at) => [...leb(first + at), ...sized([...Buffer.from(String(1e6 + rank))])]);
  const section = [...sized([...Buffer.from("name")]), FUNCTION_NAMES, ...sized([...leb(ranks.length), ...names])];
  return Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION, ...sized(section)])]);
}

/** @param {number} number @returns {number[]} */
const leb = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb(number >> 7)]);
const sized = (/** @type {number[]} */ bytes) => [...leb(bytes.length), ...bytes];

/** @param {Uint8Array} wasm */
function bodies(wasm) {
  const [text, found] = [Buffer.from(wasm).toString("latin1"), /** @type {string[]} */ ([])];
  let at = codeStart(wasm);
  walkCode((kind, bytes) => {
    if (kind === OPCODE) found.push(text.slice(at, at + bytes));
    at += bytes;
    return wasm[at - 1];
  });
  return found;
}

/** Next comes the function that shares the most, and the rarest, runs with the latest ones. @param {string[]} bodies */
function ranked(bodies) {
  const runs = bodies.map((body) => new Set(Array.from(body, (_, at) => body.slice(at, at + RUN))));
  const holders = /** @type {Map<string, number[]>} */ (new Map());
  for (const [number, own] of runs.entries()) {
    for (const run of own) holders.set(run, [...(holders.get(run) ?? []), number]);
  }
  let pulls = new Float64Array(bodies.length);
  const ranks = bodies.map(() => -1);
  const appeal = (/** @type {number} */ number) => (ranks[number] < 0 ? pulls[number] / (runs[number].size + RUN) : -1);
  for (let rank = 0; rank < bodies.length; rank++) {
    const next = ranks.reduce((best, _, number) => (appeal(number) > appeal(best) ? number : best), 0);
    const fading = Math.exp(-bodies[next].length / MEMORY);
    ranks[next] = rank;
    pulls = pulls.map((pull) => pull * fading);
    for (const run of runs[next]) {
      const sharing = holders.get(run) ?? [];
      for (const number of sharing) pulls[number] += 1 / sharing.length;
    }
  }
  return ranks;
}
