// What a student writes in the course, in words that are not the references'.

export const RECURRENCES = {
  coins: `def fewest(left):
    if left <= 0:
        return 0 if left == 0 else inf
    return 1 + min([fewest(left - c) for c in coins], default=inf)
fewest(amount)`,
  knapsack: `def best(i, room):
    if i == 0:
        return 0
    taken = values[i-1] + best(i-1, room - weights[i-1]) if weights[i-1] <= room else 0
    return max(taken, best(i-1, room))
best(len(weights), capacity)`,
  edit: `def edit(i, j):
    if i == 0 or j == 0:
        return i + j
    return min(edit(i-1, j) + 1, edit(i, j-1) + 1, edit(i-1, j-1) + (a[i-1] != b[j-1]))
edit(len(a), len(b))`,
  rising: `def longest(i):
    return 1 + max((longest(j) for j in range(i) if nums[j] < nums[i]), default=0)
max((longest(i) for i in range(len(nums))), default=0)`,
  chain: `def cost(i, j):
    return min((cost(i, k-1) + cost(k, j) + dims[i-1] * dims[k-1] * dims[j] for k in range(i+1, j+1)), default=0)
cost(1, len(dims) - 1)`,
  porter: `def earn(day, rested):
    if day == len(light):
        return 0
    pay = max(light[day], heavy[day]) if rested else light[day]
    return max(pay + earn(day + 1, False), earn(day + 1, True))
earn(0, True)`,
};

export const PROGRAMS = {
  stairs: `def count_ways(n, steps):
    ways = [1]
    for stair in range(1, n + 1):
        ways.append(sum(ways[stair - step] for step in steps if step <= stair))
    return ways[n]`,
  coins: `function fewestCoins(coins, amount) {
  const fewest = [0];
  for (let left = 1; left <= amount; left++)
    fewest[left] = 1 + Math.min(...coins.map((coin) => fewest[left - coin] ?? Infinity));
  return fewest[amount];
}`,
  knapsack: `def knapsack(weights, values, capacity):
    row = [0] * (capacity + 1)
    for weight, value in zip(weights, values):
        for room in range(capacity, weight - 1, -1):
            row[room] = max(row[room], row[room - weight] + value)
    return row[capacity]`,
  edit: `var minDistance = function (word1, word2) {
  let row = Array.from({ length: word2.length + 1 }, (_, j) => j);
  for (const letter of word1) {
    const next = [row[0] + 1];
    for (let j = 0; j < word2.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (letter === word2[j] ? 0 : 1)));
    row = next;
  }
  return row.at(-1);
};`,
  rising: `function longestIncreasing(nums) {
  const ending = [];
  for (const num of nums) ending.push(1 + Math.max(0, ...ending.filter((_, j) => nums[j] < num)));
  return Math.max(0, ...ending);
}`,
  chain: `def fewest_multiplications(dims):
    n, cost = len(dims) - 1, {}
    for length in range(1, n + 1):
        for i in range(n - length + 1):
            j = i + length
            cost[i, j] = min((cost[i, k] + cost[k, j] + dims[i] * dims[k] * dims[j] for k in range(i + 1, j)), default=0)
    return cost.get((0, n), 0)`,
  porter: `function solve(light, heavy) {
  let [before, last] = [0, 0];
  light.forEach((pay, day) => ([before, last] = [last, Math.max(last + pay, before + heavy[day])]));
  return last;
}`,
  peace: `function count(rows, cols) {
  let ways = new Map([[0, 1n]]);
  for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) {
    const jumps = [[1, 2], [1, -2], [2, 1], [2, -1]].filter(([, left]) => c - left >= 0 && c - left < cols);
    const attackers = jumps.reduce((mask, [up, left]) => mask | (1 << (up * cols + left - 1)), 0);
    const next = new Map(), keep = (1 << (2 * cols + 1)) - 1;
    const add = (key, count) => next.set(key & keep, (next.get(key & keep) ?? 0n) + count);
    for (const [frontier, count] of ways) {
      add(frontier << 1, count);
      if (!(frontier & attackers)) add((frontier << 1) | 1, count);
    }
    ways = next;
  }
  return [...ways.values()].reduce((a, b) => a + b);
}`,
};
