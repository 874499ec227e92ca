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
