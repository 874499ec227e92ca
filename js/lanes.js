// Gzip packs wasm code an eighth smaller once its opcodes, locals, calls, constants, offsets and branches each stand together.
// A byte's lane follows from the bytes before it, so a wrong guess costs size and can never change the code.

const [OPCODE, ALIGNMENT, LOCAL, CALL, CONSTANT, OFFSET, BRANCH, REST_OF_CALL] = [0, 1, 2, 3, 4, 5, 6, 7];
/** An alignment all but follows from its opcode, and so stays beside it. */
const LANE_OF = [0, 0, 1, 2, 3, 4, 5, 6];
/** Where each lane begins, and where the last ends. */
const BOUNDS = 8;
const HEADER_BYTES = 4 * BOUNDS;

/** What comes next, by 256 × what a byte is + the byte. A number goes on while its top bit is set. */
const NEXT = new Uint8Array(256 * LANE_OF.length)
  .fill(BRANCH, 0x0c, 0x0e)
  .fill(CALL, 0x10, 0x11)
  .fill(REST_OF_CALL, 256 * CALL + 128, 256 * (CALL + 1))
  .fill(LOCAL, 0x20, 0x23)
  .fill(ALIGNMENT, 0x28, 0x3f)
  .fill(CONSTANT, 0x41, 0x43)
  .fill(OFFSET, 256 * ALIGNMENT, 256 * (ALIGNMENT + 1));
for (const kind of [LOCAL, REST_OF_CALL, CONSTANT, OFFSET]) NEXT.fill(kind, 256 * kind + 128, 256 * (kind + 1));

/**
 * Sorts the bytes from `start` to `end` into lanes, and puts the lanes' bounds in front.
 * @param {Uint8Array} wasm @param {number} start @param {number} end
 */
export function splitLanes(wasm, start, end) {
  const lanes = Array.from({ length: BOUNDS - 1 }, () => /** @type {number[]} */ ([]));
  let kind = OPCODE;
  for (const byte of wasm.subarray(start, end)) {
    lanes[LANE_OF[kind]].push(byte);
    kind = NEXT[256 * kind + byte];
  }
  const split = new Uint8Array(HEADER_BYTES + wasm.length);
  split.set(wasm, HEADER_BYTES);
  split.set(lanes.flat(), HEADER_BYTES + start);
  new Uint32Array(split.buffer, 0, BOUNDS).set(
    Array.from({ length: BOUNDS }, (_, count) => start + lanes.slice(0, count).flat().length),
  );
  return split;
}

/** The wasm that `splitLanes` was given. @param {ArrayBuffer} split */
export function joinLanes(split) {
  const [cursors, lanes] = [new Uint32Array(split.slice(0, HEADER_BYTES)), new Uint8Array(split, HEADER_BYTES)];
  const wasm = lanes.slice();
  for (let at = cursors[0], end = cursors[BOUNDS - 1], kind = OPCODE; at < end; at++) {
    const byte = lanes[cursors[LANE_OF[kind]]++];
    wasm[at] = byte;
    kind = NEXT[256 * kind + byte];
  }
  return wasm;
}
