// Each question's answer by trying every move, sharing nothing with the checker. A board is given as its settings.

const JUMPS = [-2, -1, 1, 2].flatMap((down) => [-1, 1].map((side) => [down, side * (3 - Math.abs(down))]));

const sum = (counts) => counts.reduce((total, count) => total + count, 0n);

function memoised(solve) {
  const known = new Map();
  return (...args) => {
    const key = args.join(" ");
    if (!known.has(key)) known.set(key, solve(...args));
    return known.get(key);
  };
}

/** Gives the open squares that these steps lead to from a square. */
function stepping({ size: [rows, cols], walls = [] }, steps) {
  const blocked = new Set(walls.map(String));
  const isOpen = ([row, col]) => row >= 0 && row < rows && col >= 0 && col < cols && !blocked.has(`${row},${col}`);
  return ([row, col]) => steps.map(([down, right]) => [row + down, col + right]).filter(isOpen);
}

const onward = (board) => stepping(board, board.strides ?? [[1, 0], [0, 1], ...(board.diagonal ? [[1, 1]] : [])]);
const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];
const isLast = ({ size: [rows, cols] }, square) => isSame(square, [rows - 1, cols - 1]);

function walks(board, isEnd) {
  const jumps = stepping(board, JUMPS);
  const from = memoised((square, left) =>
    left === 0 ? BigInt(isEnd(square)) : sum(jumps(square).map((next) => from(next, left - 1))),
  );
  return from(board.start, board.moves);
}

function best(board, pick) {
  const steps = onward(board);
  const from = memoised((square) => {
    const rest = isLast(board, square) ? 0 : pick(...steps(square).map((next) => from(next)));
    return board.weights[square[0]][square[1]] + rest;
  });
  return BigInt(from([0, 0]));
}

const attacks = (one, other) => Math.abs((one[0] - other[0]) * (one[1] - other[1])) === 2;

/** Either a knight goes, or all that it attacks do. */
function removals(knights) {
  const foes = knights.map((knight) => knights.filter((other) => attacks(knight, other)));
  const without = (gone) => gone.length + removals(knights.filter((knight) => !gone.includes(knight)));
  // A knight with one foe loses nothing by staying.
  const lone = foes.find((list) => list.length === 1);
  if (lone) return without(lone);
  const most = foes.reduce((most, list) => (list.length > most.length ? list : most), []);
  return most.length === 0 ? 0 : Math.min(without([knights[foes.indexOf(most)]]), without(most));
}

/** Counts are BigInts. For `pairs` it is that of the pairs, and for `game` that of the winning first moves. */
export const ANSWERS = {
  walks: (board) => walks(board, (square) => isSame(square, board.target)),
  survival: (board) => Number(walks(board, () => true)) / 8 ** board.moves,
  shortest(board) {
    const jumps = stepping(board, JUMPS);
    const reached = new Map([[String(board.start), { square: board.start, moves: 0n }]]);
    for (const { square, moves } of reached.values()) {
      for (const next of jumps(square)) {
        if (!reached.has(String(next))) reached.set(String(next), { square: next, moves: moves + 1n });
      }
    }
    return reached.get(String(board.target))?.moves ?? -1n;
  },
  paths(board) {
    const steps = onward(board);
    const from = memoised((square) => (isLast(board, square) ? 1n : sum(steps(square).map((next) => from(next)))));
    return board.walls?.some((wall) => isSame(wall, [0, 0])) ? 0n : from([0, 0]);
  },
  min: (board) => best(board, Math.min),
  max: (board) => best(board, Math.max),
  game(board) {
    const steps = onward(board);
    const winningMoves = memoised((square) => steps(square).filter((next) => winningMoves(next) === 0).length);
    return BigInt(winningMoves([0, 0]));
  },
  pairs: ({ knights = [] }) => BigInt(knights.flatMap((one) => knights.filter((it) => attacks(one, it))).length / 2),
  removals: ({ knights = [] }) => BigInt(removals(knights)),
  placements({ size }) {
    const [rows, cols] = [Math.max(...size), Math.min(...size)];
    const square = (at) => [Math.floor(at / cols), at % cols];
    const from = memoised((at, standing) => {
      if (at === rows * cols) return 1n;
      const near = standing.filter((other) => at - other <= 2 * cols);
      const isSafe = !standing.some((other) => attacks(square(at), square(other)));
      return from(at + 1, near) + (isSafe ? from(at + 1, [...near, at]) : 0n);
    });
    return from(0, []);
  },
};
