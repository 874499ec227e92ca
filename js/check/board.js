// The board on show, as the checker takes it.

/** A board too large for a table need not be written out. */
const MAX_SQUARES = 2500;

/** Its lists are summed up, as the question depends on them. @param {import("../types/knightly").Settings} settings */
export function boardOf({ code: _code, walls, knights, weights, ...board }) {
  if (!board.size) return board;
  const [rows, cols] = /** @type {number[]} */ (board.size);
  const lines = /** @type {number[][]} */ (weights instanceof Int32Array ? [weights] : (weights ?? []));
  let [least, greatest] = [0, 0];
  for (const line of lines) for (const it of line) [least, greatest] = [Math.min(least, it), Math.max(greatest, it)];
  const summary = {
    hasWalls: Boolean(walls?.length),
    hasKnights: Boolean(knights?.length),
    numbers: [least, greatest],
  };
  return { ...board, ...summary, ...(rows * cols <= MAX_SQUARES && { walls, knights, weights }) };
}
