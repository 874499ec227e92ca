// After a failed check, one press goes to the first wrong write, if their table can be matched with ours.

import { expect, test } from "../../support/fixtures.js";
import { outcome } from "../editor.js";
import { linkOf, stepThrough } from "./stepping.js";

const GRID = { problem: "grid", size: "3x5", walls: "0,2" };
const classic = (question) => ({ problem: "recurrence", question });

const PAST_A_WALL = `def count_paths(grid):
    rows, cols = len(grid), len(grid[0])
    dp = [[0] * cols for _ in range(rows)]
    for c in range(cols):
        dp[0][c] = 0 if grid[0][c] else 1
    for r in range(1, rows):
        for c in range(cols):
            if not grid[r][c]:
                dp[r][c] = dp[r-1][c] + (c and dp[r][c-1])
    return dp[-1][-1]`;

const edits = (first, cell, result) => `def edit_distance(a, b):
    dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
${first}
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            dp[i][j] = ${cell}
    return ${result}`;
const EDGES = "    for i in range(len(a) + 1): dp[i][0] = i\n    for j in range(len(b) + 1): dp[0][j] = j";
const CELL = "min(dp[i-1][j] + 1, dp[i][j-1] + 1, dp[i-1][j-1] + (a[i-1] != b[j-1]))";

for (const [name, settings, code, said] of [
  [
    "ones past a wall",
    GRID,
    PAST_A_WALL,
    /^Line 5 writes 1 on 0,1; it should be 0, because .*wall on 0,0 is in the way/,
  ],
  [
    "a table with a border, whose walls are ignored",
    { ...GRID, language: "javascript" },
    `function countPaths(grid) {
  const dp = Array.from({ length: grid.length + 1 }, () => Array(grid[0].length + 1).fill(0));
  dp[0][1] = 1;
  for (let r = 1; r <= grid.length; r++)
    for (let c = 1; c <= grid[0].length; c++)
      dp[r][c] = grid[r - 1][c - 1] && r > 1 ? 0 : dp[r - 1][c] + dp[r][c - 1];
  return dp.at(-1).at(-1);
}`,
    /^Line 6 writes 1 on 1,1; it should be 0, because that square is a wall/,
  ],
  [
    "a table that is filled from the target",
    { problem: "grid", question: "min", weights: "1 3 1\n1 5 1\n4 2 1" },
    `def cheapest_path(grid):
    rows, cols = len(grid), len(grid[0])
    dp = [[0] * cols for _ in range(rows)]
    for r in reversed(range(rows)):
        for c in reversed(range(cols)):
            down = dp[r+1][c] if r + 1 < rows else inf
            right = dp[r][c+1] if c + 1 < cols else 0 if r + 1 < rows else inf
            dp[r][c] = grid[r][c] + (0 if (r, c) == (rows - 1, cols - 1) else min(down, right))
    return dp[0][0]`,
    /^Line 8 writes \d+ on 0,0; it should be \d+, because the squares that 0,0 leads to have \d+ on 1,0, and its own/,
  ],
  [
    "a recursion",
    GRID,
    `def count_paths(grid):
    @cache
    def ways(r, c):
        if r < 0 or c < 0: return 0
        if r == c == 0: return 1
        if grid[r][c]: return 0
        return ways(r - 1, c) + ways(r, c - 1)
    return ways(len(grid) - 1, len(grid[0]) - 1)`,
    /^Line 5 returns 1 for ways\(0, 0\); it should be 0, because that square is a wall/,
  ],
  [
    "two boards that take turns",
    { problem: "knight", size: 5, moves: 2 },
    `def count_walks(size, moves, start_row, start_col, target_row, target_col):
    layer = [[0] * size for _ in range(size)]
    layer[start_row][start_col] = 1
    for move in range(moves):
        after = [[0] * size for _ in range(size)]
        for r in range(size):
            for c in range(size):
                near = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2)]
                after[r][c] = sum(layer[r+y][c+x] for y, x in near if 0 <= r+y < size and 0 <= c+x < size)
        layer = after
    return layer[target_row][target_col]`,
    /^Line 9 writes 0 on \d,\d; it should be 1, because the squares that lead to/,
  ],
  [
    "one row that is swept the wrong way",
    classic("knapsack"),
    `def knapsack(weights, values, capacity):
    best = [0] * (capacity + 1)
    for weight, value in zip(weights, values):
        for room in range(weight, capacity + 1):
            best[room] = max(best[room], best[room - weight] + value)
    return best[capacity]`,
    /^Line 5 writes 2 on best\[2\]; it should be 1, because the recurrence makes it/,
  ],
  [
    "a wrong cost",
    classic("edit-distance"),
    edits(EDGES, CELL.replace("+ (a", "+ 2 * (a"), "dp[-1][-1]"),
    /^Line 7 writes 2 on 1,1; it should be 1/,
  ],
  [
    "a table of suffixes",
    classic("lcs"),
    `def lcs(a, b):
    dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(len(a) - 1, -1, -1):
        for j in range(len(b) - 1, -1, -1):
            dp[i][j] = dp[i+1][j] + 1 if a[i] == b[j] else max(dp[i+1][j], dp[i][j+1])
    return dp[0][0]`,
    /^Line 5 writes 2 on 0,0; it should be 1/,
  ],
  [
    "rows that are one list",
    classic("lcs"),
    `def lcs(a, b):
    dp = [[0] * (len(b) + 1)] * (len(a) + 1)
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            dp[i][j] = dp[i-1][j-1] + 1 if a[i-1] == b[j-1] else max(dp[i-1][j], dp[i][j-1])
    return dp[-1][-1]`,
    /^Line 5 reads 1 on 0,1, where rows are one and the same list; it should be 0/,
  ],
  [
    "a base case that is never written",
    classic("stairs"),
    `def stairs(n, steps):
    ways = [0] * (n + 1)
    for i in range(1, n + 1):
        ways[i] = sum(ways[i - step] for step in steps if step <= i)
    return ways[n] if n else 1`,
    /^Line 4 reads 0 on ways\[0\], which was not written; it should be 1, because that is a base case/,
  ],
  [
    "a right table and a wrong answer",
    classic("edit-distance"),
    edits(EDGES, CELL, "dp[-1][-1] + (len(a) > 1 < len(b))"),
    /gives \d\. Every cell that it filled is right/,
  ],
  [
    "a table that means something else, of which nothing is said",
    classic("edit-distance"),
    edits(
      "    pass",
      "dp[i-1][j-1] + 1 if a[i-1] == b[j-1] else max(dp[i-1][j], dp[i][j-1])",
      "max(len(a), len(b)) - dp[-1][-1]",
    ),
    /^edit_distance\(.*\) gives \d\.$/,
  ],
]) {
  test(name, async ({ open }) => {
    const board = await open(linkOf({ mode: "code", ...settings, code }));
    await board.press("Check");
    await expect(outcome(board)).toHaveAttribute("data-state", "wrong", { timeout: 60_000 });
    await stepThrough(board);
    await expect(board.explanation.locator("p").first()).toHaveText(said);
  });
}

test("the board on show can be stepped through too, unless its table is hidden", async ({ open }) => {
  const board = await open(linkOf({ mode: "code", ...GRID, code: PAST_A_WALL }));
  await board.press("Check");
  await expect(outcome(board)).toHaveAttribute("data-state", "wrong", { timeout: 60_000 });
  await stepThrough(board);
  await board.press("This board");
  await expect(board.explanation).toContainText("Line 5 writes 1 on 0,3; it should be 0");
  await expect(board.element.locator(".cm-running")).toContainText("dp[0][c] = 0 if");
  await board.press("Stop stepping");
  await expect(board.cell([0, 2])).toHaveAccessibleName(/wall/);
  expect(await board.step()).toBe("end");

  await board.element.evaluate((it) => it.setAttribute("hide", "table answer"));
  await stepThrough(board);
  await board.element.evaluate((it) => Object.assign(it, { step: 4 }));
  await expect(board.formula).toHaveText("dp[0][3] = 1");
  await expect(board.explanation).not.toContainText("should be");
});
