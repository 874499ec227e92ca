// Programs that use tables in every way that a recorder could disturb. Each prints all that it ends with.

export const PYTHON = [
  `order = []
def at(name, value):
    order.append(name)
    return value
dp = [[0, 1, 2], [3, 4, 5]]
at("table", dp)[at("row", 0)][at("col", 1)] = at("value", 7)
at("table", dp)[at("row", 1)][at("col", -1)] += at("more", 2)
i = 0
i, dp[0][i] = 2, 9
dp[0][0], dp[1][0] = dp[1][0], dp[0][0]
first = dp[1][1] = dp[0][2] * 3
dp[0][1:] = dp[1][:2]
del dp[1][0]
head, *rest = dp[0]
print(order, dp, first, head, rest)`,
  `from collections import Counter, defaultdict, deque
import heapq
ways, seen, queue, heap = defaultdict(int), Counter(), deque([3]), [5]
ways[0] = 1
for total in range(1, 6):
    for coin in (1, 2):
        ways[total] += ways[total - coin]
    seen[ways[total] % 2] += 1
    queue.appendleft(queue.pop() + total)
    heapq.heappush(heap, 7 - total)
best = {}
for key, value in ways.items():
    best.setdefault(value % 3, []).append(key)
    best[key, "x"] = best.get((key - 1, "x"), 0) + value
print(dict(ways), seen, queue, heap, best, sorted(best, key=str))`,
  `class Solution:
    """A docstring."""
    calls = [0]
    def count(self, text: str, memo: Optional[Dict[int, int]] = None) -> int:
        "Another."
        self.calls[0] += 1
        memo = {} if memo is None else memo
        if len(text) < 2:
            return 1
        if len(text) not in memo:
            pair = self.count(text[2:], memo=memo) if "10" <= text[:2] <= "26" else 0
            memo[len(text)] = self.count(text[1:], memo) + pair
        return memo[len(text)]
@lru_cache(maxsize=None)
def split(n, parts=2):
    try:
        return n // (parts - 1) if n < 3 else max(split(n - k, parts=k) for k in (1, 2))
    except ZeroDivisionError:
        return -1
def walk(n):
    if n:
        yield from walk(n - 1)
        yield n
fact = lambda n: 1 if n < 2 else n * fact(n - 1)
print(Solution().count("12262"), Solution.calls, Solution.count.__doc__, split(6), split.cache_info(), [*walk(3)], fact(5))`,
  `def rows(n):
    row, total = [1], 0
    def bump(by):
        nonlocal total
        total += by
        return total
    while len(row) < n:
        row = [a + b for a, b in zip([0] + row, row + [0])]
        alias = row
        alias += []
        if (middle := row[len(row) // 2]) > 2 and bump(middle) > 5:
            continue
        for j, value in enumerate(row):
            total = total + value * j
    else:
        total = -total
    match row:
        case [1, second, *_]:
            return f"{row[1]}:{second}:{total}", alias is row
print(rows(6), [[0] * 2] * 2, {k: v for k, v in enumerate("ab")})`,
];

export const JAVASCRIPT = [
  `const order = [];
const at = (name, value) => (order.push(name), value);
const dp = [[0, 1, 2], [3, 4, 5]];
at("table", dp)[at("row", 0)][at("col", 1)] = at("value", 7);
at("table", dp)[at("row", 1)][at("col", 2)] += at("more", 2);
let i = 0
dp[0][i++] = dp[1][i]++ + --dp[1][0]
;[dp[0][0], i] = [i, dp[0][0]];
const first = (dp[1][1] = dp[0][2] * 3);
dp[2] ??= [];
dp[2][1] ||= dp[3]?.[0].missing ?? 8;
delete dp[0][1];
dp[1].length = 2;
const [head, ...rest] = dp[1];
console.log(JSON.stringify({ order, dp, first, i, head, rest }), typeof nowhere);`,
  `const bytes = new Uint8Array(3), ways = new Map([[0, 1]]), best = {}, queue = [3];
bytes[0] = 300;
bytes[5] = 1;
for (let total = 1; total < 6; total++) {
  [1, 2].forEach((coin) => {
    if (coin > total) return;
    ways.set(total, (ways.get(total) ?? 0) + ways.get(total - coin)).set(-1, 0);
  });
  queue.unshift(queue.pop() + total);
  best[[total, total % 2]] = Math.max(...queue, ...bytes.slice(0, 2));
}
for (const [key, value] of ways) best[key] = [1, 2].reduce((sum, k) => sum + value * k, "abc"[key]?.length ?? 0);
const frozen = Object.freeze([1]);
frozen[0] = 2;
console.log(JSON.stringify([[...bytes], [...ways], best, queue.sort().at(-1), frozen]));`,
  `const memoize = (work) => {
  const known = new Map();
  return (n) => known.get(n) ?? known.set(n, work(n)).get(n);
};
const fib = memoize((n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)));
class Decoder {
  memo = {};
  static made = [0];
  count(text, at = 0) {
    Decoder.made[0]++;
    if (at + 1 >= text.length) return 1;
    return (this.memo[at] ??= this.count(text, at + 1) + (text.slice(at, at + 2) <= "26" ? this.count(text, at + 2) : 0));
  }
}
function split(n) {
  try {
    if (n < 0) throw new RangeError("below");
    return n === 0 ? arguments.length : split(n - 2) + split(n - 1);
  } catch {
    return 0;
  }
}
function* walk(n) { if (n) { yield* walk(n - 1); yield n; } }
const named = () => ({ fib }), steps = [(x) => x + 1], kinds = { list: [Array] };
console.log(fib(9), new Decoder().count("12262"), Decoder.made, split(4), [...walk(3)], named.name, steps[0](1), new kinds.list[0](2).length);`,
];
