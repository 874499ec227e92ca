// Right solutions: the contract, the entry if it is a function, and the code.

const JUMPS = "const JUMPS = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];";

export const JAVASCRIPT = [
  [
    "walks",
    "countWalks",
    `${JUMPS}

function countWalks(size, moves, startRow, startCol, targetRow, targetCol) {
  const memo = new Map();
  function walks(left, row, col) {
    if (row < 0 || row >= size || col < 0 || col >= size) return 0n;
    if (left === 0) return row === targetRow && col === targetCol ? 1n : 0n;
    const key = (left * size + row) * size + col;
    if (memo.has(key)) return memo.get(key);
    let total = 0n;
    for (const [down, right] of JUMPS) total += walks(left - 1, row + down, col + right);
    memo.set(key, total);
    return total;
  }
  return walks(moves, startRow, startCol);
}`,
  ],
  [
    "shortest",
    "fewestMoves",
    `${JUMPS}

function fewestMoves(size, startRow, startCol, targetRow, targetCol) {
  const dp = Array.from({ length: size }, () => Array(size).fill(-1));
  dp[startRow][startCol] = 0;
  const queue = [[startRow, startCol]];
  while (queue.length > 0) {
    const [row, col] = queue.shift();
    for (const [down, right] of JUMPS) {
      if (dp[row + down]?.[col + right] !== -1) continue;
      dp[row + down][col + right] = dp[row][col] + 1;
      queue.push([row + down, col + right]);
    }
  }
  return dp[targetRow][targetCol];
}`,
  ],
  [
    "survival",
    "chanceOfStaying",
    `${JUMPS}

function chanceOfStaying(size, moves, row, col) {
  let layer = Array(size * size).fill(0);
  layer[row * size + col] = 1;
  for (let move = 0; move < moves; move++) {
    const following = Array(size * size).fill(0);
    for (let at = 0; at < size * size; at++) {
      for (const [down, right] of JUMPS) {
        const toRow = Math.floor(at / size) + down;
        const toCol = (at % size) + right;
        if (Math.min(toRow, toCol) < 0 || Math.max(toRow, toCol) >= size) continue;
        following[toRow * size + toCol] += layer[at] / 8;
      }
    }
    layer = following;
  }
  return layer.reduce((total, chance) => total + chance, 0);
}`,
  ],
  [
    "paths",
    "countPaths",
    `function countPaths(grid) {
  const rows = grid.length, cols = grid[0].length;
  const ways = Array(cols).fill(0);
  ways[0] = 1;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (col > 0) ways[col] += ways[col - 1];
      if (grid[row][col] === 1) ways[col] = 0;
    }
  }
  return ways[cols - 1];
}`,
  ],
  [
    "min",
    "cheapestPath",
    `const memo = new Map();

function cheapestPath(grid) {
  const rows = grid.length, cols = grid[0].length;
  memo.clear();
  function best(row, col) {
    if (row < 0 || col < 0) return Infinity;
    if (row === 0 && col === 0) return grid[0][0];
    const key = row * cols + col;
    if (!memo.has(key)) memo.set(key, grid[row][col] + Math.min(best(row - 1, col), best(row, col - 1)));
    return memo.get(key);
  }
  return best(rows - 1, cols - 1);
}`,
  ],
  [
    "max",
    "richestPath",
    `function richestPath(grid) {
  const rows = grid.length, cols = grid[0].length;
  const dp = Array.from({ length: rows + 1 }, () => Array(cols + 1).fill(0));
  for (let row = 1; row <= rows; row++) {
    for (let col = 1; col <= cols; col++) {
      dp[row][col] = grid[row - 1][col - 1] + Math.max(dp[row - 1][col], dp[row][col - 1]);
    }
  }
  return dp[rows][cols];
}`,
  ],
  [
    "game",
    "firstPlayerWins",
    `function firstPlayerWins(grid) {
  const rows = grid.length, cols = grid[0].length;
  const wins = grid.map((line) => line.map(() => 0));
  for (let row = rows - 1; row >= 0; row--) {
    for (let col = cols - 1; col >= 0; col--) {
      if (row + 1 < rows && grid[row + 1][col] === 0 && wins[row + 1][col] === 0) wins[row][col] += 1;
      if (col + 1 < cols && grid[row][col + 1] === 0 && wins[row][col + 1] === 0) wins[row][col] += 1;
    }
  }
  return wins[0][0];
}`,
  ],
  [
    "pairs",
    "knightsAttack",
    `function knightsAttack(board) {
  const rows = board.length, cols = board[0].length;
  const jumps = [[1, -2], [1, 2], [2, -1], [2, 1]];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (board[row][col] === 0) continue;
      if (jumps.some(([down, right]) => board[row + down]?.[col + right] === 1)) return true;
    }
  }
  return false;
}`,
  ],
  [
    "removals",
    "fewestRemovals",
    `${JUMPS}

function fewestRemovals(board) {
  const rows = board.length, cols = board[0].length;
  const mate = new Map();
  function match(row, col, seen) {
    for (const [down, right] of JUMPS) {
      const other = (row + down) * cols + col + right;
      if (board[row + down]?.[col + right] !== 1 || seen.has(other)) continue;
      seen.add(other);
      if (mate.has(other) && !match(...mate.get(other), seen)) continue;
      mate.set(other, [row, col]);
      return true;
    }
    return false;
  }
  for (let row = 0; row < rows; row++) {
    for (let col = row % 2; col < cols; col += 2) {
      if (board[row][col] === 1) match(row, col, new Set());
    }
  }
  return mate.size;
}`,
  ],
  [
    "placements",
    "countPlacements",
    `function countPlacements(rows, cols) {
  const memo = new Map();
  function ways(row, far, near) {
    if (row === rows) return 1;
    const key = [row, far, near].join();
    if (memo.has(key)) return memo.get(key);
    const attacked = (far << 1) | (far >> 1) | (near << 2) | (near >> 2);
    let total = 0;
    for (let mask = 0; mask < 1 << cols; mask++) {
      if ((mask & attacked) === 0) total += ways(row + 1, near, mask);
    }
    memo.set(key, total);
    return total;
  }
  return ways(0, 0, 0);
}`,
  ],
  [
    "diagonal",
    "countPaths",
    `function countPaths(grid) {
  const rows = grid.length, cols = grid[0].length;
  const memo = grid.map(() => []);
  function paths(row, col) {
    if (row >= rows || col >= cols || grid[row][col] === 1) return 0n;
    if (row === rows - 1 && col === cols - 1) return 1n;
    memo[row][col] ??= paths(row + 1, col) + paths(row, col + 1) + paths(row + 1, col + 1);
    return memo[row][col];
  }
  return paths(0, 0);
}`,
  ],
  [
    "CSES Grid Paths",
    undefined,
    `const [first, ...grid] = require("fs").readFileSync(0, "utf8").split("\\n");
const n = Number(first);
const dp = Array.from({ length: n + 1 }, () => Array(n + 1).fill(0));
dp[1][0] = 1;
for (let row = 1; row <= n; row++) {
  for (let col = 1; col <= n; col++) {
    if (grid[row - 1][col - 1] === "*") continue;
    dp[row][col] = (dp[row - 1][col] + dp[row][col - 1]) % 1000000007;
  }
}
console.log(dp[n][n]);`,
  ],
  [
    "AtCoder Grid 1",
    undefined,
    `const lines = require("fs").readFileSync(0, "utf8").split("\\n");
const [height, width] = lines[0].split(" ").map(Number);
const ways = Array(width).fill(0);
ways[0] = 1;
for (let row = 0; row < height; row++) {
  for (let col = 0; col < width; col++) {
    if (col > 0) ways[col] += ways[col - 1];
    ways[col] %= 10 ** 9 + 7;
    if (lines[row + 1][col] === "#") ways[col] = 0;
  }
}
console.log(ways[width - 1]);`,
  ],
  [
    "LeetCode 64",
    "minPathSum",
    `var minPathSum = function (grid) {
  const rows = grid.length, cols = grid[0].length;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (row + col === 0) continue;
      const above = row > 0 ? grid[row - 1][col] : 10 ** 5;
      const left = col > 0 ? grid[row][col - 1] : 10 ** 5;
      grid[row][col] += Math.min(above, left);
    }
  }
  return grid[rows - 1][cols - 1];
};`,
  ],
];
