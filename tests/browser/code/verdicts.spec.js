// Learners' programs, and the app's own, each get their verdict.

import { plainCount } from "../support/solver.js";
import { expect, PROGRAMS, program, test, VERDICTS } from "./checking.js";
import { RIGHT, UNFIT } from "./shapes.js";

const MISTAKES = {
  "py-walls-ones-past-a-wall": "edge-past-wall",
  "py-walls-negative-index": "negative-index",
  "py-min-greedy": "greedy",
  "py-knight-mistyped-jump": "missing-jump",
  "py-knight-shared-default-memo": "memo-outlives-board",
  "py-mistyped-modulus": "wrong-modulus",
  "py-default-memo-outlives-the-board": "memo-outlives-board",
  "py-infinity-9999": "infinity-too-small",
  "py-cses-start-trap-unchecked": "wall-on-start",
  "py-survival-base-case-off-by-one": "one-move-short",
  "js-grid-key-without-separator": "key-without-separator",
  "js-walls-rows-and-columns-swapped": "rows-columns-swapped",
  "js-min-zero-off-the-board": "zero-for-unreachable",
  "js-knight-at-most-m-moves": "at-most-moves",
  "js-attacks-jump-missing": "missing-jump",
};

for (const { name, language, code, problem, question, verdict, fewestSquares } of PROGRAMS) {
  test(`${name} is ${verdict}`, async ({ check }) => {
    const result = await check(language, code, { problem, question });
    expect(result.verdict, result.message).toBe(verdict);
    if (verdict === "passed") expect(result.boards).toBeGreaterThan(100);
    if (name in MISTAKES) expect(result.mistake).toBe(MISTAKES[name]);
    if (!fewestSquares) return expect([result.smallest, result.mistake]).toEqual([null, null]);
    const { settings, expected, got } = result.smallest;
    const [rows, cols] = settings.size;
    expect(rows * cols).toBe(fewestSquares);
    expect(got).not.toBe(expected);
    if (question === "survival") return;
    const count = plainCount({ start: [0, 0], target: [rows - 1, cols - 1], ...settings });
    expect(expected).toBe(String(expected === "true" ? count > 0 : count));
  });
}

for (const { name, language, code, problem, question, verdicts, call, why } of VERDICTS) {
  test(`${name} is ${verdicts.join(" or ")}: ${why}`, async ({ check }) => {
    const result = await check(language, code, { problem, question });
    expect(verdicts, result.message).toContain(result.verdict);
    if (call) expect(result.call).toBe(call);
    if (name in MISTAKES) expect(result.mistake).toBe(MISTAKES[name]);
  });
}

for (const [name, [language, code, settings]] of Object.entries(RIGHT)) {
  test(`right code passes: ${name}`, async ({ check }) => {
    const { verdict, message, boards } = await check(language, code, settings);
    expect(verdict, message).toBe("passed");
    expect(boards).toBeGreaterThan(20);
  });
}

for (const [name, [language, code, words, line]] of Object.entries(UNFIT)) {
  test(`the cause is named: ${name}`, async ({ check }) => {
    const result = await check(language, code);
    expect(result).toMatchObject({ verdict: "error", message: expect.stringMatching(words), ...(line && { line }) });
  });
}

test("code that is wrong only past 2⁵³ passes, with a note", async ({ check }) => {
  const { verdict, message } = await check(...RIGHT["plain numbers"]);
  expect([verdict, message]).toEqual(["passed", expect.stringMatching(/no proof.*only past 2⁵³/)]);
});

test("the verdict is of the last solution, and another call can be chosen", async ({ check }) => {
  const code = `${RIGHT["plain numbers"][1]}\nconst fasterPaths = (rows, cols) => rows * cols;`;
  const last = await check("javascript", code);
  expect(last).toMatchObject({ verdict: "wrong", call: "fasterPaths(rows, cols)" });
  expect(last.message).toMatch(/ paths passed on \d+ boards/);
  const call = last.calls.find((call) => call.startsWith("paths"));
  expect(await check("javascript", code, {}, { call })).toMatchObject({ verdict: "passed", call });
});

test("the question is the one on screen", async ({ check }) => {
  const plain = RIGHT["a remainder"][1];
  const diagonal = `@cache
def paths(m, n):
    return 1 if 1 in (m, n) else paths(m - 1, n) + paths(m, n - 1) + paths(m - 1, n - 1)`;
  expect((await check("python", diagonal, { diagonal: true })).verdict).toBe("passed");
  expect(await check("python", plain, { diagonal: true })).toMatchObject({ verdict: "wrong", mistake: "other-moves" });
  expect(await check("python", plain, { walls: "1,1" })).toMatchObject({ verdict: "error", inconclusive: true });
  const stairs = "function climbStairs(n) { let [a, b] = [1, 1]; while (n--) [a, b] = [b, a + b]; return a; }";
  expect(await check("javascript", stairs, { size: "1x9", strides: "0,1 0,2" })).toMatchObject({
    verdict: "passed",
    assumed: expect.stringContaining("LeetCode 70"),
  });
});

test("a remainder is by the screen's modulus, and by none where the starter asks for the count", async ({ check }) => {
  const exact = RIGHT["a formula, by a name that LeetCode provides"][1];
  const verdicts = [];
  for (const end of ["", " % (10**9 + 7)", " % 1000"]) {
    const { verdict, mistake } = await check("python", exact + end, { modulus: 1000 });
    verdicts.push(mistake ?? verdict);
  }
  expect(verdicts).toEqual(["modulus-ignored", "wrong", "passed"]);
  const stairs = (end) => `def count_paths(n):
    # The two ends are n squares apart.
    a, b = 1, 1
    for _ in range(n): a, b = b, a + b
    return a${end}`;
  const onStairs = (code) => check("python", code, { size: "1x9", strides: "0,1 0,2" });
  expect((await onStairs(stairs(" % (10**9 + 7)"))).verdict).toBe("wrong");
  expect((await onStairs(stairs("").replace("count_paths", "climbStairs"))).assumed).not.toContain("modulo");
});

test("a judge's program that forgets its remainder is not excused for rounding", async ({ check }) => {
  const code = program("js-walls-atcoder-stdin").code.replace(/ % [\w.]+/g, "");
  expect(await check("javascript", code)).toMatchObject({ verdict: "wrong", mistake: "modulus-ignored" });
});

test("a search whose key has no separator is caught on an 8×8 screen", async ({ check }) => {
  const code = `function fewestMoves(size, startRow, startCol, targetRow, targetCol) {
  const [queue, seen] = [[[startRow, startCol, 0]], new Set()];
  for (const [r, c, moves] of queue) {
    if (Math.min(r, c) < 0 || Math.max(r, c) >= size || seen.has(r + "" + c)) continue;
    if (r === targetRow && c === targetCol) return moves;
    seen.add(r + "" + c);
    for (const a of [-2, -1, 1, 2]) for (const b of [-1, 1]) queue.push([r + a, c + b * (3 - Math.abs(a)), moves + 1]);
  }
  return -1;
}`;
  expect((await check("javascript", code, { problem: "knight", question: "shortest" })).verdict).toBe("wrong");
});

test("a program may be written for just the number of pieces on screen", async ({ check }) => {
  const code = "for n in range(1, int(input()) + 1): print(n * n * (n * n - 1) // 2 - 4 * (n - 1) * (n - 2))";
  const ask = (pieces) => check("python", code, { problem: "attacks", question: "placements", size: 4, pieces });
  expect(await ask(2)).toMatchObject({ verdict: "passed", assumed: expect.stringContaining("number of pieces is 2") });
  expect((await ask(3)).verdict).toBe("wrong");
});

test("a printed table is compared with ours", async ({ check }) => {
  const board = { size: "2x3", walls: "0,1" };
  for (const table of ["1 0 0\n1 1 1", "1 W 0\n1 1 1"]) {
    expect((await check("table", table, board)).verdict, table).toBe("passed");
  }
  expect(await check("table", "[[1, 0, 1], [1, 1, 2]]", board)).toMatchObject({
    verdict: "wrong",
    message: expect.stringMatching(/1, not 0/),
  });
});

test("progress rises to 1, and bad arguments and an abort reject", async ({ checker }) => {
  const seen = await checker.evaluate(async (code) => {
    const [settings, shares, stop] = [{ problem: "grid", language: "javascript", code }, [], new AbortController()];
    await Knightly.check(settings, { onProgress: (share) => shares.push(share) });
    const refused = [
      Knightly.check({ problem: "grid" }),
      Knightly.check({ ...settings, language: "cobol" }),
      Knightly.check({ ...settings, code: "x".repeat(200_000) }),
      Knightly.check(settings, { signal: stop.signal, onProgress: () => stop.abort() }),
    ];
    return { shares, errors: await Promise.all(refused.map((it) => it.then(() => "accepted", String))) };
  }, program("js-grid-two-solutions").code);
  expect(seen.shares).toEqual([...new Set(seen.shares)].sort((a, b) => a - b));
  expect([seen.shares.length > 2, seen.shares.at(-1)]).toEqual([true, 1]);
  const causes = [/^TypeError: code/, /^RangeError: language.*cobol/, /^RangeError: code.*128,000/, /^AbortError/];
  expect(seen.errors).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});
