// Gzip packs wasm code a fifth smaller once bytes of a kind stand together: opcodes, locals, calls, offsets and so on.
// A byte's lane follows from the bytes before it and the next opcode, so a wrong guess can only cost size.

// What a byte is. Each kind has the lane of its own number, unless `LANE` says otherwise.
export const [OPCODE, HEADER, BRANCH, CALL, CALL_REST, OFFSET, OFFSET_REST, SET, GET, CONSTANT, LONG] =
  Array(11).keys();
const [ALIGNMENT, VECTOR_OPCODE, FLOAT] = [11, 12, 13];
const KINDS = FLOAT + 8;
/** An operand has a lane of its own where the next opcode tells more about it: its kind, and then those opcodes. */
const TOLD = [
  [GET, 0x20], // another get
  [GET, 0x41], // a constant
  [GET, 0x28, 0x29, 0x2d, 0x6a, 0xfd], // a load, or a sum
  [GET, 0x36], // a store
  [GET, 0x37],
  [GET, 0x10], // a call
  [SET, 0x24], // the stack pointer
  [CONSTANT, 0x6a], // a sum
  [CONSTANT, 0x6b], // a difference
  [CONSTANT, 0x10, 0x20, 0x41], // an argument
  [CONSTANT, 0x21, 0x36], // a store
  [CONSTANT, 0x3a],
  [CONSTANT, 0x46, 0x47], // a comparison
  [CONSTANT, 0x71], // a mask
];
export const LANES = FLOAT + 1 + TOLD.length;

/** What comes next, by 256 × what a byte is + the byte. A number goes on while its top bit is set. */
export const NEXT = new Uint8Array(256 * KINDS)
  .fill(BRANCH, 0x0c, 0x0e)
  .fill(CALL, 0x10, 0x11)
  .fill(GET, 0x20, 0x21)
  .fill(SET, 0x21, 0x23)
  .fill(ALIGNMENT, 0x28, 0x3f)
  .fill(CONSTANT, 0x41, 0x42)
  .fill(LONG, 0x42, 0x43)
  .fill(FLOAT + 3, 0x43, 0x44)
  .fill(FLOAT + 7, 0x44, 0x45)
  .fill(VECTOR_OPCODE, 0xfd, 0xfe)
  .fill(ALIGNMENT, 256 * VECTOR_OPCODE, 256 * VECTOR_OPCODE + 12)
  .fill(OFFSET, 256 * ALIGNMENT, 256 * (ALIGNMENT + 1));
/** By 256 × what a byte is + the next opcode. */
export const LANE = new Uint8Array(256 * KINDS);
for (let kind = BRANCH; kind <= LONG; kind++) {
  NEXT.fill(kind === CALL || kind === OFFSET ? kind + 1 : kind, 256 * kind + 128, 256 * (kind + 1));
}
for (let kind = HEADER; kind < KINDS; kind++) {
  if (kind > FLOAT) NEXT.fill(kind - 1, 256 * kind, 256 * (kind + 1));
  if (kind <= LONG || kind >= FLOAT) LANE.fill(Math.min(kind, FLOAT), 256 * kind, 256 * (kind + 1));
}
for (const [at, [kind, ...opcodes]] of TOLD.entries()) {
  for (const opcode of opcodes) LANE[256 * kind + opcode] = FLOAT + 1 + at;
}

/**
 * Goes through a wasm's code section, in which each function has its length and its locals before its instructions.
 * @param {(kind: number, bytes: number) => number} take Takes some bytes, the first of this kind, and gives the last.
 */
export function walkCode(take) {
  let left = 0;
  const number = () => {
    let value = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7, left--) {
      byte = take(HEADER, 1);
      value |= (byte & 127) << shift;
    }
    return value;
  };
  for (let functions = number(); functions > 0; functions--) {
    left = number();
    for (let locals = 2 * number(); locals > 0; locals--) number();
    take(OPCODE, left);
  }
}

/** Where each lane begins and the last ends, and then for each lane the pair that each byte stands for. */
export const PAIRS_AT = 4 * (LANES + 1);
export const [PAIRS, WASM_AT] = [2 * 256, PAIRS_AT + 2 * 256 * LANES];

/**
 * A byte that a lane has no use for stands for two that often follow one another, either of which may be such a pair too.
 * The first is written as its difference from that byte, so that a byte that stands for itself has a 0.
 * @param {Uint8Array} lane Begins with the short form, and has room for the long. @param {Uint8Array} pairs
 */
function spellOut(lane, pairs) {
  // A lane with no pairs is whole already, and the first board waits for this.
  if (!pairs.subarray(0, 256).some(Boolean)) return;
  const spellings = /** @type {number[][]} */ ([]);
  /** @param {number} byte @returns {number[]} */
  const spell = (byte) => (pairs[byte] ? [...spell(byte ^ pairs[byte]), ...spell(pairs[256 + byte])] : [byte]);
  for (let byte = 0; byte < 256; byte++) spellings.push(spell(byte));
  const short = lane.slice();
  for (let from = 0, to = 0; to < lane.length; from++) {
    const spelling = spellings[short[from]];
    for (let at = 0; at < spelling.length; at++) lane[to++] = spelling[at];
  }
}

/** The wasm that `splitLanes` was given. @param {ArrayBuffer} split */
export function joinLanes(split) {
  const [cursors, lanes] = [new Int32Array(split, 0, LANES + 1).slice(), new Uint8Array(split, WASM_AT).slice()];
  for (let lane = 0; lane < LANES; lane++) {
    spellOut(lanes.subarray(cursors[lane], cursors[lane + 1]), new Uint8Array(split, PAIRS_AT + PAIRS * lane));
  }
  const wasm = lanes.slice();
  let end = cursors[OPCODE];
  walkCode((kind, bytes) => {
    for (let at = end, last = at + bytes; at < last; at++) {
      const byte = lanes[cursors[LANE[256 * kind + lanes[cursors[OPCODE]]]]++];
      wasm[at] = byte;
      kind = NEXT[256 * kind + byte];
    }
    end += bytes;
    return wasm[end - 1];
  });
  return wasm;
}
