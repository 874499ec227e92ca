// Right solutions: the contract, the entry if it is a function, and the code.

const JUMPS = "JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]";

export const PYTHON = [
  [
    "walks",
    "count_walks",
    `${JUMPS}
MOD = 10**9 + 7

def count_walks(size, moves, start_row, start_col, target_row, target_col):
    layer = [[0] * size for _ in range(size)]
    layer[start_row][start_col] = 1
    for _ in range(moves):
        following = [[0] * size for _ in range(size)]
        for row in range(size):
            for col in range(size):
                for down, right in JUMPS:
                    if 0 <= row + down < size and 0 <= col + right < size:
                        following[row][col] += layer[row + down][col + right]
                following[row][col] %= MOD
        layer = following
    return layer[target_row][target_col]`,
  ],
  [
    "shortest",
    "fewest_moves",
    `from collections import deque
${JUMPS}

def fewest_moves(size, start_row, start_col, target_row, target_col):
    distance = {(start_row, start_col): 0}
    queue = deque([(start_row, start_col)])
    while queue:
        row, col = queue.popleft()
        if row == target_row and col == target_col:
            return distance[row, col]
        for down, right in JUMPS:
            square = (row + down, col + right)
            if min(square) >= 0 and max(square) < size and square not in distance:
                distance[square] = distance[row, col] + 1
                queue.append(square)
    return -1`,
  ],
  [
    "survival",
    "chance_of_staying",
    `from functools import lru_cache
${JUMPS}

def chance_of_staying(size, moves, row, col):
    @lru_cache(None)
    def stay(left, row, col):
        if row < 0 or row >= size or col < 0 or col >= size:
            return 0
        if left == 0:
            return 1
        return sum(stay(left - 1, row + down, col + right) for down, right in JUMPS) / 8

    return stay(moves, row, col)`,
  ],
  [
    "paths",
    "count_paths",
    `def count_paths(grid):
    rows, cols = len(grid), len(grid[0])
    dp = [[0] * cols for _ in range(rows)]
    dp[0][0] = 1
    for row in range(rows):
        for col in range(cols):
            if row > 0:
                dp[row][col] += dp[row - 1][col]
            if col > 0:
                dp[row][col] += dp[row][col - 1]
            if grid[row][col] == 1:
                dp[row][col] = 0
    return dp[rows - 1][cols - 1]`,
  ],
  [
    "min",
    "cheapest_path",
    `def cheapest_path(grid):
    rows, cols = len(grid), len(grid[0])
    best = [float("inf")] * (cols + 1)
    best[1] = 0
    for row in range(rows):
        for col in range(cols):
            best[col + 1] = grid[row][col] + min(best[col], best[col + 1])
    return best[cols]`,
  ],
  [
    "max",
    "richest_path",
    `def richest_path(grid):
    rows, cols = len(grid), len(grid[0])
    for col in range(1, cols):
        grid[0][col] += grid[0][col - 1]
    for row in range(1, rows):
        grid[row][0] += grid[row - 1][0]
        for col in range(1, cols):
            grid[row][col] += max(grid[row - 1][col], grid[row][col - 1])
    return grid[-1][-1]`,
  ],
  [
    "game",
    "first_player_wins",
    `memo = {}

def first_player_wins(grid):
    rows, cols = len(grid), len(grid[0])
    memo.clear()

    def loses(row, col):
        if row == rows or col == cols or grid[row][col] == 1:
            return False
        if (row, col) not in memo:
            memo[row, col] = not (loses(row + 1, col) or loses(row, col + 1))
        return memo[row, col]

    return not loses(0, 0)`,
  ],
  [
    "pairs",
    "knights_attack",
    `def knights_attack(board):
    rows, cols = len(board), len(board[0])
    pairs = 0
    for row in range(rows):
        for col in range(cols):
            for down, right in [(1, -2), (1, 2), (2, -1), (2, 1)]:
                if row + down < rows and 0 <= col + right < cols:
                    pairs += board[row][col] * board[row + down][col + right]
    return pairs`,
  ],
  [
    "removals",
    "fewest_removals",
    `${JUMPS}

def fewest_removals(board):
    rows, cols = len(board), len(board[0])
    knights = {(row, col) for row in range(rows) for col in range(cols) if board[row][col] == 1}
    mate = {}

    def match(row, col, seen):
        for down, right in JUMPS:
            other = (row + down, col + right)
            if other in knights and other not in seen:
                seen.add(other)
                if other not in mate or match(*mate[other], seen):
                    mate[other] = (row, col)
                    return True
        return False

    return sum(match(row, col, set()) for row, col in sorted(knights) if (row + col) % 2 == 0)`,
  ],
  [
    "placements",
    "count_placements",
    `def count_placements(rows, cols):
    ways = {(0, 0): 1}
    for _ in range(rows):
        following = {}
        for (far, near), count in ways.items():
            attacked = far << 1 | far >> 1 | near << 2 | near >> 2
            for mask in range(1 << cols):
                if mask & attacked == 0:
                    following[near, mask] = following.get((near, mask), 0) + count
        ways = following
    return sum(ways.values())`,
  ],
  [
    "diagonal",
    "count_paths",
    `def count_paths(grid):
    rows, cols = len(grid), len(grid[0])
    dp = [[0] * (cols + 1) for _ in range(rows + 1)]
    dp[0][0] = 1
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == 0:
                dp[row + 1][col + 1] = dp[row][col + 1] + dp[row + 1][col] + dp[row][col]
    return dp[rows][cols]`,
  ],
  [
    "CSES Grid Paths",
    undefined,
    `MOD = 10**9 + 7
n = int(input())
ways = [1] + [0] * (n - 1)
for _ in range(n):
    line = input()
    for col in range(n):
        if line[col] == "*":
            ways[col] = 0
        elif col > 0:
            ways[col] = (ways[col] + ways[col - 1]) % MOD
print(ways[n - 1])`,
  ],
  [
    "AtCoder Grid 1",
    undefined,
    `height, width = map(int, input().split())
grid = [input() for _ in range(height)]
dp = [[0] * (width + 1) for _ in range(height + 1)]
dp[0][1] = 1
for row in range(1, height + 1):
    for col in range(1, width + 1):
        if grid[row - 1][col - 1] != "#":
            dp[row][col] = dp[row - 1][col] + dp[row][col - 1]
            dp[row][col] %= 1000000007
print(dp[height][width])`,
  ],
  [
    "LeetCode 64",
    "minPathSum",
    `class Solution:
    def minPathSum(self, grid):
        rows, cols = len(grid), len(grid[0])
        dp = [[10**5] * (cols + 1) for _ in range(rows + 1)]
        dp[rows][cols - 1] = 0
        for row in range(rows - 1, -1, -1):
            for col in range(cols - 1, -1, -1):
                dp[row][col] = grid[row][col] + min(dp[row + 1][col], dp[row][col + 1])
        return dp[0][0]`,
  ],
];
