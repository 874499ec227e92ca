// Code in the shapes that learners have it in.

const PYTHON = `def paths(m, n):
    row = [1] * n
    for _ in range(m - 1):
        for c in range(1, n):
            row[c] += row[c - 1]
    return row[-1]
`;

const JAVASCRIPT = `function paths(rows, cols) {
  const row = Array(cols).fill(1);
  for (let r = 1; r < rows; r++) for (let c = 1; c < cols; c++) row[c] += row[c - 1];
  return row[cols - 1];
}`;

/** Each with its language, its code, and its settings if it is not about grid paths. */
export const RIGHT = {
  "plain numbers": ["javascript", JAVASCRIPT],
  "a fence, a file name and words round them": [
    "python",
    `Here it is:\n\`\`\`python\npaths.py\n${PYTHON}\`\`\`\nThanks!`,
  ],
  "a main guard that would never end": ["python", `${PYTHON}\nif __name__ == "__main__":\n    while True: pass`],
  "a target called m and n": [
    "python",
    `def minCost(cost, m, n):
    @cache
    def best(r, c): return 0 if (r, c) == (0, -1) else inf if min(r, c) < 0 else cost[r][c] + min(best(r - 1, c), best(r, c - 1))
    return best(m, n)`,
    { question: "min" },
  ],
  "the opposite question": [
    "javascript",
    `const cannotCapture = (board) => board.every((row, r) => row.every((knight, c) =>
  !knight || [[1, 2], [1, -2], [2, 1], [2, -1]].every(([a, b]) => !board[r + a]?.[c + b])));`,
    { problem: "attacks" },
  ],
  "a demo that throws": ["javascript", `${JAVASCRIPT}\nconsole.log(paths(-1, -1));`],
  "an exported function with types": [
    "javascript",
    `type Grid = number[][];
export default function solve(grid: Grid): bigint {
  const row: bigint[] = grid[0]!.map((_, c): bigint => (c ? 0n : 1n));
  for (const line of grid) line.forEach((wall, c) => { row[c] = wall ? 0n : row[c] + (row[c - 1] ?? 0n); });
  return row.at(-1) as bigint;
}`,
  ],
  "module.exports": ["javascript", `module.exports = { ${JAVASCRIPT.replace("function ", "")} };`],
  "a remainder": ["python", PYTHON.replace("row[c] += row[c - 1]", "row[c] = (row[c] + row[c - 1]) % (10**9 + 7)")],
  "a formula, by a name that LeetCode provides": [
    "python",
    "class Solution:\n    def uniquePaths(self, m: int, n: int) -> int:\n        return comb(m + n - 2, m - 1)",
  ],
  "a memo at the top level, cleared for each board": [
    "python",
    `memo = {}
def walk(grid, r, c):
    if r >= len(grid) or c >= len(grid[0]) or grid[r][c]:
        return 0
    if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
        return 1
    if (r, c) not in memo:
        memo[r, c] = walk(grid, r + 1, c) + walk(grid, r, c + 1)
    return memo[r, c]
def count(grid):
    memo.clear()
    return walk(grid, 0, 0)
print(count([[0, 0], [0, 0]]))`,
  ],
  "a judge's program with several tests": [
    "python",
    `import sys
input = sys.stdin.readline
${PYTHON}
for _ in range(int(input())):
    print(paths(*map(int, input().split())))`,
  ],
  "a judge's program that is tried with files": [
    "python",
    `sys.stdin, sys.stdout = open("input.txt"), open("output.txt", "w")\n${PYTHON}print(paths(*map(int, input().split())))`,
  ],
  "a judge's program that listens for lines": [
    "javascript",
    `const lines = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line)).on("close", () => {
  const [rows, cols] = lines[0].split(" ").map(Number);
  const row = Array(cols).fill(1n);
  for (let r = 1; r < rows; r++) for (let c = 1; c < cols; c++) row[c] += row[c - 1];
  console.log(String(row[cols - 1] % 1000000007n));
});`,
  ],
  "a search for the fewest moves, counting from 1": [
    "python",
    `class Solution:
    def minStepToReachTarget(self, knightPos, targetPos, n):
        queue, seen = deque([(knightPos[0], knightPos[1], 0)]), {tuple(knightPos)}
        while queue:
            x, y, steps = queue.popleft()
            if [x, y] == targetPos:
                return steps
            for a, b in product((1, -1, 2, -2), repeat=2):
                if abs(a) != abs(b) and 1 <= x + a <= n and 1 <= y + b <= n and (x + a, y + b) not in seen:
                    seen.add((x + a, y + b))
                    queue.append((x + a, y + b, steps + 1))
        return -1`,
    { problem: "knight", question: "shortest" },
  ],
  "the richest path, in place": [
    "javascript",
    `var maxValue = function (grid) {
  grid.forEach((line, r) => line.forEach((_, c) => (line[c] += Math.max(grid[r - 1]?.[c] ?? 0, line[c - 1] ?? 0))));
  return grid.at(-1).at(-1);
};`,
    { question: "max" },
  ],
  "attacks from a list of squares": [
    "python",
    `def attacking(knights):
    return sum(abs((a - c) * (b - d)) == 2 for (a, b), (c, d) in combinations(knights, 2))`,
    { problem: "attacks" },
  ],
};

/** Each with its language, its code, the words that name the cause, and its line if it has one. */
export const UNFIT = {
  "Python 2's print": ["python", `${PYTHON}print paths(3, 7)`, /Python 2/, 7],
  "Python 2's xrange": ["python", PYTHON.replaceAll("range", "xrange"), /Python 2/, 3],
  numpy: ["python", `import numpy as np\n${PYTHON.replace("[1] * n", "np.ones(n)")}`, /numpy/, 1],
  "a file of the learner's": [
    "python",
    `${PYTHON.replace("[1] * n", "list(open('row.txt'))")}`,
    /a file that is not here/,
    2,
  ],
  "a function that exits": ["python", PYTHON.replace("return row[-1]", "sys.exit()"), /SystemExit/, 6],
  "a function that ends the process": [
    "javascript",
    JAVASCRIPT.replace(/return .*;/, "process.exit();"),
    /process.exit/,
  ],
  "only a function that shows the board": ["python", "def print_grid(grid): print(grid)", /nothing to call/],
  "printing in Python": [
    "python",
    PYTHON.replace("return row[-1]", "print(row[-1])"),
    /prints its answer, but returns/,
  ],
  "printing in JavaScript": ["javascript", JAVASCRIPT.replace(/return (.*);/, "console.log($1);"), /prints its answer/],
  "nothing at all": ["python", "", /nothing to call/],
  "only a comment": ["javascript", "// to do", /nothing to call/],
  "an exception in Python": ["python", PYTHON.replace("row[-1]", "row[n]"), /IndexError/, 6],
  "an exception in JavaScript": ["javascript", JAVASCRIPT.replace("return row", "return table"), /ReferenceError/, 4],
  "a missing bracket": ["javascript", JAVASCRIPT.replace("fill(1)", "fill(1"), /SyntaxError/, 2],
  "code that stops short": ["javascript", "function paths(m, n) {\n  return [", /SyntaxError/, 2],
  "Python that stops short": ["python", "def paths(m, n):\n    if m == 1:", /Error/, 2],
  "the other language": ["javascript", PYTHON, /looks like Python/],
  "C++": ["python", "#include <vector>\nint paths(int m, int n) { return 1; }", /C\+\+.*A printed table/],
  Java: [
    "javascript",
    "class Solution {\n  public int uniquePaths(int m, int n) { return 1; }\n}",
    /Java,.*A printed table/,
  ],
};
