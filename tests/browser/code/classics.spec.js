// A learner's code, and a learner's recurrence, held against a recurrence.

import { Lesson } from "../lessons/lesson.js";
import { PROGRAMS, RECURRENCES } from "../lessons/solutions.js";
import { expect, test } from "./checking.js";

const on = (question) => ({ problem: "recurrence", question });
const SWEPT_UP = PROGRAMS.knapsack.replace("range(capacity, weight - 1, -1)", "range(weight, capacity + 1)");

for (const [question, language, code] of [
  [
    "stairs",
    "python",
    `class Solution:
    def climbStairs(self, n: int) -> int:
        low, high = 1, 2
        for _ in range(n - 1):
            low, high = high, low + high
        return low`,
  ],
  [
    "coins",
    "python",
    `class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        dp = [0] + [amount + 1] * amount
        for coin in coins:
            for x in range(coin, amount + 1):
                dp[x] = min(dp[x], dp[x - coin] + 1)
        return -1 if dp[-1] > amount else dp[-1]`,
  ],
  [
    "coins",
    "javascript",
    `const canSum = (targetSum, numbers, memo = {}) => {
  if (targetSum <= 0) return targetSum === 0;
  return (memo[targetSum] ??= numbers.some((num) => canSum(targetSum - num, numbers, memo)));
};`,
  ],
  ["edit-distance", "javascript", PROGRAMS.edit],
]) {
  test(`a judge's ${code.match(/\w+(?=\(self| = )/)} passes as it is`, async ({ check }) => {
    expect(await check(language, code, on(question))).toMatchObject({ verdict: "passed" });
  });
}

test("a knapsack's row that is swept upwards is named, with the smallest input", async ({ check }) => {
  expect(await check("python", SWEPT_UP, on("knapsack"))).toMatchObject({
    verdict: "wrong",
    mistake: "item-reused",
    smallest: { settings: { inputs: "weights = [1]; values = [1]; capacity = 2" } },
  });
});

const memoized = (signature, parameters, body, call, { key = `[${parameters}]`, known = "key in memo" } = {}) => `
function ${signature} {
  const memo = {};
  function f(${parameters}) {
    const key = ${key};
    if (${known}) return memo[key];
    return (memo[key] = ${body});
  }
  return ${call};
}`;
const MEMOS = {
  lcs: [
    "solve(a, b)",
    "i, j",
    "!i || !j ? 0 : a[i-1] === b[j-1] ? f(i-1, j-1) + 1 : Math.max(f(i-1, j), f(i, j-1))",
    "f(a.length, b.length)",
  ],
  "lcs from the front": [
    "solve(a, b)",
    "i, j",
    "!a[i] || !b[j] ? 0 : a[i] === b[j] ? f(i+1, j+1) + 1 : Math.max(f(i+1, j), f(i, j+1))",
    "f(0, 0)",
  ],
  "edit-distance": [
    "solve(a, b)",
    "i, j",
    "!i || !j ? i + j : a[i-1] === b[j-1] ? f(i-1, j-1) : 1 + Math.min(f(i-1, j), f(i, j-1), f(i-1, j-1))",
    "f(a.length, b.length)",
  ],
  "edit-distance from the front": [
    "solve(a, b)",
    "i, j",
    "!a[i] || !b[j] ? a.length - i + b.length - j : a[i] === b[j] ? f(i+1, j+1) : 1 + Math.min(f(i+1, j), f(i, j+1), f(i+1, j+1))",
    "f(0, 0)",
  ],
  knapsack: [
    "solve(weights, values, capacity)",
    "i, j",
    "i < 0 ? 0 : Math.max(f(i-1, j), weights[i] > j ? 0 : values[i] + f(i-1, j - weights[i]))",
    "f(weights.length - 1, capacity)",
  ],
  "coin-ways": [
    "solve(coins, amount)",
    "i, j",
    "j === 0 ? 1 : j < 0 || i === coins.length ? 0 : f(i, j - coins[i]) + f(i+1, j)",
    "f(0, amount)",
  ],
  "subset-sum": [
    "solve(nums, total)",
    "i, j",
    "j === 0 || (j > 0 && i < nums.length && (f(i+1, j - nums[i]) || f(i+1, j)))",
    "f(0, total)",
  ],
  robber: ["solve(nums)", "i", "i < 0 ? 0 : Math.max(f(i-1), f(i-2) + nums[i])", "f(nums.length - 1)"],
};

for (const [name, parts] of Object.entries(MEMOS)) {
  const verdictOf = async (check, slip) =>
    (await check("javascript", memoized(...parts, slip), on(name.split(" ")[0]))).verdict;

  test(`a memo for ${name} passes, but not with JavaScript's usual slips`, async ({ check }) => {
    expect(await verdictOf(check)).toBe("passed");
    if (parts[1] === "i, j") expect.soft(await verdictOf(check, { key: '"" + i + j' }), "no separator").toBe("wrong");
    if (!/edit|knapsack/.test(name))
      expect.soft(await verdictOf(check, { known: "memo[key]" }), "0 is forgotten").toBe("slow");
  });
}

test("numbers that are sorted as texts are caught", async ({ check }) => {
  const code = `function coinChange(coins, amount) {
    coins.sort();
    const dp = [0, ...Array(amount).fill(Infinity)];
    for (let a = 1; a <= amount; a++) for (const c of coins) { if (c > a) break; dp[a] = Math.min(dp[a], dp[a - c] + 1); }
    return dp[amount] === Infinity ? -1 : dp[amount];
  }`;
  expect((await check("javascript", code, on("coins"))).verdict).toBe("wrong");
  const unconverted = code.replace("sort()", "sort((a, b) => a - b)").replace("? -1", "? Infinity");
  expect((await check("javascript", unconverted, on("coins"))).message).toContain("LeetCode 322 asks for -1");
  expect((await check("javascript", code, { problem: "knight" })).message).toContain("Choose “Fewest coins”");
});

test("code is checked against a text of one's own", async ({ check }) => {
  const recurrence = "n = 6\ndef tiles(k):\n    return 1 if k < 2 else tiles(k-1) + 2 * tiles(k-2)\ntiles(n)";
  const code = (twice) =>
    `const solve = (n) => { let [a, b] = [1, 1]; while (n--) [a, b] = [b, b + ${twice}]; return a; };`;
  const own = { problem: "recurrence", recurrence };
  expect(await check("javascript", code("2 * a"), own)).toMatchObject({ verdict: "passed" });
  expect(await check("javascript", code("a"), own)).toMatchObject({ smallest: { settings: { inputs: "n = 2" } } });
});

test("the course's last problem refuses a design that always begins with a heavy load", async ({ page, site }) => {
  await page.goto(`${site.home}course/your-own.html`);
  const lesson = new Lesson(page);
  await lesson.element.evaluate((lesson) => Object.assign(lesson, { page: 3 }));
  const first = "heavy[0] if i == 0 else max(f(i-1) + light[i], f(i-2) + heavy[i])";
  await lesson.board.fill({ Recurrence: `def f(i):\n  return 0 if i < 0 else ${first}\nf(len(light) - 1)` });
  await lesson.board.press("Check");
  await expect(lesson.section).toContainText(/With light = \[\d+\]; heavy = \[\d+\] your recurrence gives/);
});

test("the smallest failing input is drawn", async ({ open }) => {
  const board = await open("problem=recurrence&question=knapsack&mode=code&language=python");
  await board.fill({ "Your code": SWEPT_UP });
  await board.press("Check");
  await expect(board.question).toContainText("Items weigh [1] and are worth [1]", { timeout: 60_000 });
  await expect(board.cell([1, 2])).toHaveAttribute("aria-label", /1$/);
});

test("a written recurrence is drawn as it is typed, marked where it is wrong, and kept", async ({ host, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const board = await host(
    '<knightly-board problem="recurrence" question="knapsack" ask="recurrence"></knightly-board>',
  );
  await board.fill({ Recurrence: RECURRENCES.knapsack.replace("best(i-1, room -", "best(i, room -") });
  await expect(board.cell([1, 7])).toHaveAttribute("aria-label", /21$/);
  await board.press("Check");
  await expect(board.element).toContainText("which is 2. It should be 1.");
  await expect(board.element.locator(".cm-line.cm-failing")).toContainText("return max(taken");

  await page.reload();
  await expect(board.field("Recurrence")).toContainText("best(i, room -");
  await page.evaluate(() => addEventListener("knightly-complete", ({ detail }) => Object.assign(window, { detail })));
  await board.fill({ Recurrence: RECURRENCES.knapsack });
  await board.press("Check");
  await expect.poll(() => page.evaluate(() => window.detail)).toEqual({ mode: "practice", score: 300, outOf: 300 });
  expect(asked.join()).not.toContain("python");
});
