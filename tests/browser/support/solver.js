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

const sum = (counts) => counts.reduce((total, count) => total + (count ?? 0n), 0n);

function includes(end, [r, c], [rows, cols]) {
  const edges = { any: true, top: r === 0, bottom: r === rows - 1, left: c === 0, right: c === cols - 1 };
  return typeof end === "string" ? edges[end] : same(end, [r, c]);
}

const table = ([rows, cols], value) =>
  Array.from({ length: rows }, (_, r) => Array.from({ length: cols }, (_, c) => value([r, c])));

function walks({ size, start, target, moves, walls = [] }) {
  const open = (square) => !walls.some((wall) => same(wall, square));
  let ways = table(size, (square) => BigInt(open(square) && includes(start, square, size)));
  const arriving = ([r, c]) => (open([r, c]) ? sum(KNIGHT.map(([down, right]) => ways[r - down]?.[c - right])) : 0n);
  for (let move = 0; move < moves; move++) ways = table(size, arriving);
  return sum(table(size, ([r, c]) => (includes(target, [r, c], size) ? ways[r][c] : 0n)).flat());
}

/** Paths, or the best total, which is undefined where there is no path. */
function crossing({ question, size, start, target, walls = [], strides, diagonal, weights }) {
  const steps = [
    ...(strides ?? [
      [1, 0],
      [0, 1],
    ]),
  ];
  if (diagonal && !steps.some((step) => same(step, [1, 1]))) steps.push([1, 1]);
  const best = { min: Math.min, max: Math.max }[question];
  const combine = (all) => (best ? (all.length ? best(...all) : undefined) : sum(all));
  const known = table(size, () => null);
  const value = ([r, c]) => {
    if (known[r]?.[c] !== null) return known[r]?.[c];
    const reads = steps.map(([down, right]) => value([r - down, c - right]));
    if (includes(start, [r, c], size)) reads.push(best ? 0 : 1n);
    const combined = combine(reads.filter((read) => read !== undefined));
    const blocked = combined === undefined || walls.some((wall) => same(wall, [r, c]));
    known[r][c] = blocked ? undefined : combined + (best ? (weights?.[r][c] ?? 1) : 0n);
    return known[r][c];
  };
  const ends = table(size, (square) => (includes(target, square, size) ? value(square) : undefined));
  return combine(ends.flat().filter((end) => end !== undefined));
}

/** The answer to walks, a grid's paths or best total, or pairs, from an element's `settings`. */
export function plainCount(settings) {
  if (settings.problem === "attacks") return BigInt(pairsOf(settings.knights ?? []).length);
  return settings.problem === "grid" ? crossing(settings) : walks(settings);
}

/** What the board gives as its answer: with a modulus, the remainder. */
export function plainHeadline(settings) {
  const answer = plainCount(settings);
  return settings.modulus && typeof answer === "bigint" ? answer % BigInt(settings.modulus) : (answer ?? "");
}
