// For each contract: the boards that it allows, how one is given to the code, and the forms that the answer may take.

const PRIME = 1_000_000_007n;

const range = (length) => Array.from({ length }, (_, at) => at);
const squares = ([rows, cols]) => range(rows * cols).map((at) => [Math.floor(at / cols), at % cols]);
const has = (list = [], square) => list.some((it) => String(it) === String(square));
const isSquare = ({ size }) => size[0] === size[1];

function matrix([rows, cols], marks = []) {
  const cells = range(rows).map(() => Array(cols).fill(0));
  for (const [row, col] of marks) cells[row][col] = 1;
  return cells;
}

// A form says whether a value, as oracle.js describes it, is an answer, and whether a text is.

const exact = {
  accepts: (answer, { whole, real, isRounded }) =>
    isRounded && answer > 2n ** 53n ? Math.abs(real / Number(answer) - 1) < 1e-12 : whole === String(answer),
  isShown: (answer, text) => text === String(answer),
};
const modulo = (modulus) => ({
  accepts: (answer, { whole }) => whole === String(answer % modulus),
  isShown: (answer, text) => text === String(answer % modulus),
});
const whether = {
  accepts: (answer, { flag, whole }) => flag === answer > 0n || whole === String(Number(answer > 0n)),
  isShown: (answer, text) => text.toLowerCase() === String(answer > 0n),
};
const chance = {
  accepts: (answer, { real, whole }) => Math.abs((real ?? Number(whole)) - answer) <= 1e-6,
  isShown: (answer, text) => Math.abs(Number(text) - answer) <= 1e-6,
};
/** A judge's program may give the screen's whole count, but not a rounded one. */
const JUDGED = [modulo(PRIME), { ...exact, accepts: (answer, { whole }) => whole === String(answer) }];
const COUNT = [exact, modulo(PRIME), modulo(998_244_353n)];

// `random(n)` is below n. `small` gives boards that any way of solving ends on, and `large` those that need a table.

const sizes = (side) => squares([side, side]).map(([row, col]) => [row + 1, col + 1]);
const repeated = (times, list) => list.flatMap((it) => Array(times).fill(it));
const scattered = (size, oneIn, random) => squares(size).filter(() => random(oneIn) === 0);

function knight(side, moves, random) {
  const [start, target] = range(2).map(() => [random(side), random(side)]);
  return { size: [side, side], moves, start, target };
}

const KNIGHT = {
  problem: "knight",
  small: (random) => range(400).map((at) => knight(1 + (at % 8), random(5), random)),
  large: (random) => range(8).map((at) => knight(8 + (at % 3), 10 + 2 * at, random)),
  allows: (board) => isSquare(board) && !board.walls?.length,
};

const WALLS = {
  problem: "grid",
  small: (random) => repeated(12, sizes(6)).map((size) => ({ size, walls: scattered(size, 3 + random(12), random) })),
  large: (random) =>
    [
      [13, 14],
      [22, 22],
      [2, 40],
      [40, 2],
      [35, 35],
    ].flatMap((size) => [
      { size, walls: [] },
      { size, walls: scattered(size, 15, random) },
    ]),
  give: ({ size, walls }) => [matrix(size, walls)],
};

const weighed = (size, weight) => ({ size, weights: matrix(size).map((row) => row.map(weight)) });

const NUMBERS = {
  problem: "grid",
  small: (random) => [2, 10, 201].flatMap((top) => repeated(3, sizes(6)).map((it) => weighed(it, () => random(top)))),
  large: (random) => [weighed([13, 14], () => random(201)), weighed([40, 30], () => random(201))],
  allows: ({ weights }) => weights.flat().every((number) => Number.isInteger(number) && number >= 0 && number <= 200),
  give: ({ weights }) => [weights],
  forms: [exact],
};

const KNIGHTS = {
  problem: "attacks",
  small: (random) => repeated(12, sizes(6)).map((size) => ({ size, knights: scattered(size, 2 + random(7), random) })),
  large: (random) =>
    repeated(4, [
      [8, 8],
      [7, 9],
    ]).map((size) => ({ size, knights: scattered(size, 3, random) })),
  give: ({ size, knights }) => [matrix(size, knights)],
};

const drawn = ({ size, walls }, wall) =>
  matrix(size, walls)
    .map((row) => `${row.map((it) => (it ? wall : ".")).join("")}\n`)
    .join("");

/** `give` makes a function's arguments, or a program's input. The code may keep to any one of `forms`. */
export const CONTRACTS = {
  walks: { ...KNIGHT, give: (it) => [it.size[0], it.moves, ...it.start, ...it.target], forms: COUNT },
  shortest: { ...KNIGHT, give: (it) => [it.size[0], ...it.start, ...it.target], forms: [exact] },
  survival: { ...KNIGHT, give: (it) => [it.size[0], it.moves, ...it.start], forms: [chance] },
  paths: { ...WALLS, forms: COUNT },
  min: NUMBERS,
  max: NUMBERS,
  game: { ...WALLS, allows: ({ walls }) => !has(walls, [0, 0]), forms: [whether, exact] },
  pairs: { ...KNIGHTS, forms: [whether, exact] },
  removals: { ...KNIGHTS, forms: [exact] },
  placements: {
    problem: "attacks",
    small: () => sizes(3).map((size) => ({ size })),
    large: () => sizes(5).map((size) => ({ size })),
    give: ({ size }) => size,
    forms: COUNT,
  },
  diagonal: { ...WALLS, question: "paths", settings: { diagonal: true }, forms: COUNT },
  "CSES Grid Paths": {
    ...WALLS,
    question: "paths",
    allows: (board) => isSquare(board) && board.size[0] <= 1000,
    give: (board) => `${board.size[0]}\n${drawn(board, "*")}`,
    forms: JUDGED,
  },
  "AtCoder Grid 1": {
    ...WALLS,
    question: "paths",
    allows: ({ size, walls }) =>
      size.every((side) => side >= 2 && side <= 1000) && !has(walls, [0, 0]) && !has(walls, [size[0] - 1, size[1] - 1]),
    give: (board) => `${board.size.join(" ")}\n${drawn(board, "#")}`,
    forms: JUDGED,
  },
  "LeetCode 64": {
    ...NUMBERS,
    question: "min",
    large: (random) => [weighed([200, 200], () => random(201)), weighed([200, 200], () => 200)],
    allows: (board) => NUMBERS.allows(board) && board.size.every((side) => side <= 200),
  },
};
