// Gzip packs wasm code a fifth smaller once bytes of a kind stand together: opcodes, locals, calls, offsets and so on.
// A byte's lane follows from the bytes before it and the next opcode, so a wrong guess can only cost size.

// What a byte is. Each kind has the lane of its own number, unless `LANE` says otherwise.
export const [OPCODE, HEADER, BRANCH, CALL, CALL_REST, OFFSET, OFFSET_REST, SET, GET, CONSTANT, LONG] =
  Array(11).keys();
const [ALIGNMENT, VECTOR_OPCODE, FLOAT] = [11, 12, 13];
const KINDS = FLOAT + 8;
// The lanes of operands that the next opcode tells more about.
const [GET_THEN_GET, GET_THEN_CONSTANT, GET_THEN_LOAD, GET_THEN_STORE, ADDED] = [11, 12, 14, 15, 16];
export const LANES = 17;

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
LANE.fill(GET_THEN_GET, 256 * GET + 0x20, 256 * GET + 0x21)
  .fill(GET_THEN_LOAD, 256 * GET + 0x28, 256 * GET + 0x36)
  .fill(GET_THEN_STORE, 256 * GET + 0x36, 256 * GET + 0x3f)
  .fill(GET_THEN_CONSTANT, 256 * GET + 0x41, 256 * GET + 0x42)
  .fill(ADDED, 256 * CONSTANT + 0x6a, 256 * CONSTANT + 0x6c);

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

/** The wasm that `splitLanes` was given. @param {ArrayBuffer} split Where each lane begins, then the wasm in lanes. */
export function joinLanes(split) {
  const [cursors, lanes] = [new Int32Array(split, 0, LANES).slice(), new Uint8Array(split, 4 * LANES)];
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
