// Your own code: any program, drawn as it runs.

import { expect, test } from "../../support/fixtures.js";
import { expectCode, outcome, write } from "../editor.js";
import { linkOf, stepThrough, tableOn } from "./stepping.js";

const own = (code, more) => linkOf({ problem: "code", language: "javascript", code, ...more });
const expectTable = (board, rows) => expect.poll(() => tableOn(board)).toEqual(rows);
const notes = (board) => board.element.locator(".notes");

const SHARED = `function shared(a, b) {
  const dp = Array.from({ length: a.length + 1 }, () => Array(b.length + 1).fill(0));
  for (let i = 1; i <= a.length; i++)
    for (let j = 1; j <= b.length; j++)
      dp[i][j] = a[i - 1] === b[j - 1] ? dp[i - 1][j - 1] + 1 : Math.max(dp[i - 1][j], dp[i][j - 1]);
  return dp[a.length][b.length];
}`;
const CALL = 'a = "ab", b = "cab"';
const FIB = "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nconsole.log(fib(4));";

test("it is in the gallery, and a pasted solution is stepped through by a judge's example", async ({ open }) => {
  const board = await open("problem=grid");
  await board.pick(/^Your own code/);
  await board.press("JavaScript");
  await expectCode(board, /function spell/);
  await write(board, SHARED);
  await board.fill({ Call: CALL });
  await board.keys("Enter");
  await expectTable(board, Array(3).fill("(0) (0) (0) (0)"));
  await board.press("Forward", "Forward");
  await expectTable(board, ["(0) (0) (0) (0)", "(0) 0 1 (0)", "(0) (0) (0) (0)"]);
  await expect(board.cell([1, 2])).toHaveAccessibleName("i=1, a, j=2, a, this step, 1");
  await board.expectCells("read by this step", [/^i 0, j 1, c/]);
  await expect(board.element.locator(".cm-running")).toContainText("dp[i][j] =");
  await expect(outcome(board)).toContainText('shared("ab", "cab") gives 2.');

  await board.click([2, 3]);
  await expect(board.formula).toHaveText("dp[2][3] = 2");
  await board.click([0, 0]);
  await expect(board.explanation).toContainText("never written");

  await board.page.reload();
  await expectCode(board, SHARED);
  await expect(board.field("Call")).toHaveValue(CALL);
  await board.pick("Knight walks");
  await expect(board.button("Explore")).toHaveAttribute("aria-pressed", "true");
});

test("a step says when its cell is not in the table on show", async ({ open }) => {
  const code = `const left = [1, 0, 0], right = [0, 0, 1];
for (const i of [1, 2]) left[i] = left[i - 1] + 1;
for (const i of [1, 0]) right[i] = right[i + 1] + 1;`;
  const board = await open(own(code, { table: "left", step: 3 }));
  await stepThrough(board);
  await expect(board.formula).toHaveText("right[1] = 2");
  await expect(board.explanation).toContainText("in another table");
  await board.press("right");
  await expect(board.explanation).not.toContainText("in another table");
});

test("a link waits for a press, and then shows its step and its table", async ({ open }) => {
  const code = `const ways = [1, 0, 0, 0];
for (const coin of [1, 5, 2]) for (let sum = coin; sum < 4; sum++) ways[sum] += ways[sum - coin];`;
  let board = await open(own(code));
  await expectCode(board, code);
  await expect(board.grid).toHaveCount(0);
  await stepThrough(board);
  await expectTable(board, ["(1) 1 2 2"]);
  await board.press("ways unrolled", "Back");
  const unrolled = ["(1) (0) (0) (0)", "(1) 1 1 1", "(1) (1) (1) (1)", "(1) (1) 2 2"];
  await expectTable(board, unrolled);
  await board.expectCells("read by this step", [/^coin ·, sum 1/, /^coin ·, sum=3/]);
  await board.press("Share", "Export");
  expect(String(await board.download("CSV"))).toContain("2,1,1,2,2");
  await board.press("Link and embed");
  const link = await board.field("link").inputValue();
  await board.page.goto("about:blank");
  board = await open(link.split("#")[1]);
  await expect(board.grid).toHaveCount(0);
  await stepThrough(board);
  await expectTable(board, unrolled);
  await expect(board.formula).toHaveText("ways[3] = 2");
});

for (const [how, language, code] of [
  [
    "swap",
    "python",
    "up, row = [1, 1, 1], [1, 0, 0]\nfor r in (1, 2):\n  for c in (1, 2): row[c] = up[c] + row[c-1]\n  up, row = row, up",
  ],
  [
    "are copied",
    "python",
    "up, row = [1, 1, 1], [1, 0, 0]\nfor r in (1, 2):\n  for c in (1, 2): row[c] = up[c] + row[c-1]\n  up = row[:]",
  ],
  [
    "are made anew",
    "javascript",
    "let up = [1, 1, 1]\nfor (const r of [1, 2]) {\n  const row = [1]\n  for (const c of [1, 2]) row[c] = up[c] + row[c-1]\n  up = row\n}",
  ],
]) {
  test(`two rows that ${how} are unrolled`, async ({ open }) => {
    const board = await open(own(code, { language, table: "row unrolled", step: 4 }));
    await stepThrough(board);
    await expectTable(board, ["(1) (1) (1)", "(1) 2 3", "(1) 3 6"]);
    await board.expectCells("read by this step", [/^r 1, c=2/, /^r=2, c 1/]);
  });
}

test("a recursion has its tree, with its repeats and a memo's hits", async ({ open }) => {
  let board = await open(own(FIB, { step: 12 }));
  await stepThrough(board);
  await expect(board.explanation).toContainText("fib(2) has now been called 2 times");
  await expect(board.element.locator("#tree-text")).toContainText("Current call fib(2), with 2 calls beneath it");
  await board.press("fib(n)");
  await expectTable(board, ["0 1 1 2 ."]);

  const cached = "@cache\ndef fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(6))";
  board = await open(own(cached, { language: "python" }));
  await stepThrough(board);
  await expect(board.element.locator('[part="tree"]')).toContainText("11 calls so far, 4 memo hits");
});

test("code with no table shows the names that its loop carries", async ({ open }) => {
  const board = await open(own("let [a, b] = [0, 1];\nfor (let i = 0; i < 3; i++) [a, b] = [b, a + b];"));
  await stepThrough(board);
  await expectTable(board, ["0 1 1 2", "1 1 2 3"]);
});

const table = (loops) => `dp = [0] * 5\ndp[0] = dp[1] = 1\n${loops}`;
const memo = (stores) =>
  `def f(n, memo=None):\n  memo = memo or {}\n  if n < 2: return n\n  ${stores}\n  return memo[n]\nprint(f(5))`;
for (const [code, note, language = "python"] of [
  ["dp = [[0] * 2] * 3\ndp[0][0] = 1", "3 rows of dp are one and the same list, so a write to one shows in all."],
  [
    table("for i in range(5): dp[i] = dp[i - 1] + 1"),
    /^On line 3 the index i - 1 is -1, which Python wraps round to 4\./,
  ],
  [
    table("for i in (4, 3, 2): dp[i] = dp[i - 1] + dp[i - 2] + 1"),
    /^Line 3 reads dp\[3\] while it still holds 0\. Only later/,
  ],
  [memo("memo[n] = f(n - 1) + f(n - 2)"), /^No call is ever answered from memo: f\(2\) is stored in one memo, and/],
  [
    "const dp = [1];\ndp[1] = dp[0] + dp[-1];",
    "Line 2 reads dp[-1], which does not exist, and so writes NaN.",
    "javascript",
  ],
  // What is meant is not remarked on.
  [table("for i in range(2, 5): dp[i] = dp[i - 1] + dp[-1]"), ""],
  [table("for k in (1, 2):\n  for i in range(4, k - 1, -1): dp[i] += dp[i - k]"), ""],
  ["g = [[1, 2], [3, 4]]\nfor r in (0, 1): g[r][1] += g[r][0] + g[1][1]", ""],
  ["dp = [1, 1, 1]\nfor i in (2, 1): dp[i] = dp[i] + dp[i - 1]", ""],
]) {
  test(`of ${JSON.stringify(code.slice(-48))} it points out ${note || "nothing"}`, async ({ open }) => {
    const board = await open(own(code, { language }));
    await stepThrough(board);
    await expect(notes(board)).toHaveText(note);
  });
}

test("a run that throws opens at its error, and an edit marks it as out of date", async ({ open }) => {
  const board = await open(own("const dp = [[0]];\nfor (const i of [0, 1]) dp[i][0] = 7;"));
  await stepThrough(board);
  await expect(board.explanation).toContainText("Line 2: TypeError");
  await board.press("Back");
  await expect(board.formula).toHaveText("dp[0][0] = 7");
  await write(board, "const dp = [");
  await expect(board.element.getByText("You have changed the code since this run.")).toBeVisible();
  await expect(board.element.locator(".cm-running")).toHaveCount(0);
  await board.press("Step through");
  await expect(outcome(board)).toContainText("could not be read");
  await expect(board.grid).toHaveCount(0);
});

test("a recurrence that is really a program is offered to be stepped through", async ({ open }) => {
  const recurrence = "def f(n):\n    dp = [1] * n\n    dp[1] = dp[0] + 1\n    return dp[1]\nf(2)";
  const board = await open(linkOf({ problem: "recurrence", recurrence }));
  await board.press("Step through it as code");
  await expectCode(board, recurrence);
  await stepThrough(board);
  await expectTable(board, ["(1) 2"]);
});

for (const [width, height] of [
  [1280, 720],
  [360, 640],
]) {
  test(`at ${width} px the table, the player and the step's words show together, and stay put`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const board = await open(own(SHARED, { call: CALL, step: 1 }));
    await stepThrough(board);
    const before = await board.canvas.boundingBox();
    for (let step = 0; step < 3; step++) await board.press("Forward");
    expect(await board.canvas.boundingBox()).toEqual(before);
    for (const part of [board.canvas, board.button("Forward"), board.formula])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
}

test("lists that one loop fills from one another are drawn side by side", async ({ open }) => {
  const code = `const prices = [1, 4, 2], hold = [-1, 0, 0], free = [0, 0, 0];
for (let i = 1; i < 3; i++) {
  hold[i] = Math.max(hold[i - 1], free[i - 1] - prices[i]);
  free[i] = Math.max(free[i - 1], hold[i - 1] + prices[i]);
}`;
  const board = await open(own(code));
  await stepThrough(board);
  await expectTable(board, ["(0) 3 3", "(-1) -1 1"]);
  await board.press("Back");
  await expect(board.formula).toHaveText("free[2] = 3");
  await board.expectCells("read by this step", [/free, i 1/, /hold, i 1/]);
});

test("pasted lines of input keep their line ends, and a step of a[i]++ names the old value", async ({ open, page }) => {
  const code = `const a = require("fs").readFileSync(0, "utf8").trim().split("\\n").map(Number);
for (let i = 0; i < 2; i++) a[i]++;`;
  const board = await open(own(code));
  await expectCode(board, code);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("4\n7\n"));
  await board.field("Call").press("ControlOrMeta+v");
  await expect(board.field("Call")).toHaveValue("4\\n7");
  await stepThrough(board);
  await board.click([0, 1]);
  await expect(board.explanation).toContainText(/from a\[1\] = 7.*a\[1\] = 8/);
});
