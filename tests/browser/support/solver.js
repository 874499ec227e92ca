// The plainest solvers there are, to judge the app by.

const KNIGHT = [1, -1].flatMap((a) =>
  [2, -2].flatMap((b) => [
    [a, b],
    [b, a],
  ]),
);
const same = (a, b) => a[0] === b[0] && a[1] === b[1];

export const isJump = (a, b) => Math.abs((a[0] - b[0]) * (a[1] - b[1])) === 2;

export const pairsOf = (knights) =>
  knights.flatMap((a, at) => knights.slice(at + 1).flatMap((b) => (isJump(a, b) ? [[a, b]] : [])));

/** The answer to walks, grid paths or pairs, from an element's `settings`. */
export function plainCount({ problem = "knight", size: [rows, cols], start, target, moves, ...rest }) {
  if (problem === "attacks") return BigInt(pairsOf(rest.knights ?? []).length);
  const table = (value) => Array.from({ length: rows }, (_, r) => Array.from({ length: cols }, (_, c) => value(r, c)));
  const open = (square) => !rest.walls?.some((wall) => same(wall, square));
  const is = (end, square) => end === "any" || same(end, square);
  const sum = (counts) => counts.reduce((total, count) => total + (count ?? 0n), 0n);
  let ways = table((r, c) => BigInt(open([r, c]) && is(start, [r, c])));
  const from = (steps, r, c) => (open([r, c]) ? sum(steps.map(([down, right]) => ways[r - down]?.[c - right])) : 0n);
  if (problem === "grid") {
    const steps = [[1, 0], [0, 1], ...(rest.diagonal ? [[1, 1]] : [])];
    for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) ways[r][c] += from(steps, r, c);
  } else {
    for (let move = 0; move < moves; move++) ways = table((r, c) => from(KNIGHT, r, c));
  }
  return sum(table((r, c) => (is(target, [r, c]) ? ways[r][c] : 0n)).flat());
}

/** What the board gives as its answer: with a modulus, the remainder. */
export const plainHeadline = (settings) =>
  settings.modulus ? plainCount(settings) % BigInt(settings.modulus) : plainCount(settings);
