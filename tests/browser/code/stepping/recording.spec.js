// What Knightly.trace gives.

import { readFileSync } from "node:fs";
import { test as base, expect } from "../checking.js";

const CASES = JSON.parse(readFileSync(new URL("../../../cases/traces.json", import.meta.url), "utf8"));

const test = base.extend({
  record: ({ checker }, use) =>
    use((language, code, call) => checker.evaluate((given) => Knightly.trace(given), { language, code, call })),
});

/** Each write of a table in a line: `2,3=5<1,3 2,2`. */
const writesOf = ({ tables }, name) =>
  tables
    .find((table) => table.name === name)
    .writes.map(({ at, value, reads }) => `${at}=${value}<${reads.map((read) => read.at).join(" ")}`);

for (const { name, language, code, call, value, lastWrite, calls } of CASES) {
  test(name, async ({ record }) => {
    const traced = await record(language, code, call);
    expect(traced).toMatchObject({ value, complete: true });
    expect(traced.calls).toHaveLength(calls ?? 0);
    if (!lastWrite) return expect(traced.tables).toEqual([]);
    const { table, reads, ...written } = lastWrite;
    const last = traced.tables.find((it) => it.name === table).writes.at(-1);
    expect(last).toMatchObject(written);
    if (reads) expect(last.reads).toEqual(reads.map((at) => ({ table, at })));
  });
}

for (const [what, language, code, table, writes] of [
  ["a row under another name", "python", "dp = [[1, 0], [0, 0]]\nrow = dp[1]\nrow[-1] = dp[0][0]", "dp", ["1,1=1<0,0"]],
  ["rows that a loop hands out", "python", "dp = [[0], [0]]\nfor row in dp: row[0] = 2", "dp", ["0,0=2<", "1,0=2<"]],
  [
    "a row that is added once it is filled",
    "python",
    "t = [[4]]\nr = [0]\nr[0] = t[0][0]\nt.append(r)",
    "t",
    ["1,0=4<0,0"],
  ],
  ["a list that is several rows", "python", "dp = [[0]] * 3\ndp[2][0] += dp[1][0] + 1", "dp", ["2,0=1<1,0 2,0"]],
  [
    "a helper's parameter",
    "python",
    "def put(t): t[1] = t[0]\ndp = [3, 0]\nput(dp)\ndp[0] = 1",
    "dp",
    ["1=3<0", "0=1<"],
  ],
  ["a test and an index", "python", "d = [1, 0, 5]\nd[1] = d[d[0] + 1] if d[1] == 0 else 9", "d", ["1=5<2"]],
  ["a slice", "python", "d = [1, 2, 3, 0]\nd[3] = sum(d[1:3])", "d", ["3=5<1 2"]],
  ["a swap", "python", "d = [1, 2]\nd[0], d[1] = d[1], d[0]", "d", ["0=2<1", "1=1<0"]],
  ["a helper's value", "python", "d = [7, 0]\ndef get(i): return d[i]\nd[1] = get(0)", "d", ["1=7<0"]],
  ["a name that a loop has taken over", "python", "d = [7, 0]\nx = d[0]\nfor x in [7]: d[1] = x", "d", ["1=7<"]],
  [
    "a comprehension",
    "python",
    "r = [1, 2]\nfor _ in [0]: r = [r[j] + r[0] for j in (0, 1)]",
    "r",
    ["0=2<0", "1=3<0 1"],
  ],
  [
    "a tuple and a text as keys",
    "python",
    "m = {}\nm[2, -3] = 'x'\nm['ab'] = m.get((2, -3))",
    "m",
    ["2,-3=x<", "ab=x<2,-3"],
  ],
  [
    "a list that is several rows",
    "javascript",
    "const dp = Array(3).fill([0]); dp[2][0] = dp[1][0] + 1",
    "dp",
    ["2,0=1<1,0"],
  ],
  ["a callback", "javascript", "const d = [1, 2]; d.push([0, 1].reduce((s, i) => s + d[i], 0))", "d", ["2=3<0 1"]],
  ["a Map", "javascript", "const m = new Map([['1-2', 4n]]); m.set('2-2', m.get('1-2') * 2n)", "m", ["2,2=8<1,2"]],
  ["a byte that wraps round", "javascript", "const b = new Uint8Array(1); b[0] = 257; b[1] = 1", "b", ["0=1<"]],
  ["names that are unpacked", "javascript", "const d = [1, 2]; const [a, b] = [d[0], d[1]]; d[0] = b", "d", ["0=2<1"]],
  [
    "nested objects",
    "javascript",
    "const m = {}; m[1] = {}; m[1][2] = 3; m[1][4] = m[1][2]++",
    "m",
    ["1,2=3<", "1,2=4<1,2", "1,4=3<1,2"],
  ],
]) {
  test(`in ${language}, writes and reads are followed through ${what}`, async ({ record }) => {
    expect(writesOf(await record(language, code), table)).toEqual(writes);
  });
}

test("calls come in order, with their depth, and one that throws has no value", async ({ record }) => {
  const code = `def f(n, word):
    if n == 0: raise ValueError
    try: return f(n - 1, word=word + "!")
    except ValueError: return word`;
  expect((await record("python", code, 'f(2, "a")')).calls).toEqual([
    { name: "f", args: ["2", "a"], value: "a!", depth: 0 },
    { name: "f", args: ["1", "word='a!'"], value: "a!", depth: 1 },
    { name: "f", args: ["0", "word='a!!'"], value: null, depth: 2 },
  ]);
});

const ROB = {
  python: "class Solution:\n    def rob(self, nums, twice):\n        return sum(nums) * (2 if twice else 1)",
  javascript: "var rob = function(nums, twice) { return nums.reduce((a, b) => a + b) * (twice ? 2 : 1) }",
};
for (const [language, code] of Object.entries(ROB)) {
  test(`in ${language}, a call is typed as a call or as a judge's example`, async ({ record }) => {
    for (const call of [
      "rob([2, 7], 1)",
      "twice = true, nums = [2,7]",
      "Input: nums = [2,7], twice = True Output: 18",
      "[2,7] true",
    ]) {
      expect(await record(language, code, call), call).toMatchObject({ value: "18", complete: true });
    }
    for (const [call, message] of [
      ["", /calls none of its functions.*rob\(nums, twice\)/],
      ["rob([2, 7", /call is not finished/],
      ["rob([2, 7] 1 +)", /call could not be read/],
      ["steal([2])", /no function called steal/],
      ["nums = [2]", /takes 1 value/],
    ]) {
      expect(await record(language, code, call), call).toMatchObject({
        complete: false,
        message: expect.stringMatching(message),
      });
    }
  });
}

test("the first demo line is the call, and later ones are left out", async ({ record }) => {
  const code = "def f(n):\n    return n if n < 2 else f(n-1) + f(n-2)\nn = 4\nprint('f:', f(n))\nprint(f(50))";
  expect(await record("python", code)).toMatchObject({ value: "3", complete: true });
  const program = "d = [int(input())]\nd.append(d[0] + int(input()))";
  expect(writesOf(await record("python", program, "3\\n4"), "d")).toEqual(["1=7<0"]);
});

for (const [language, how, code, message, writes] of [
  ["python", "throws", "d = [0]\nfor i in range(3):\n    d[i] = 1", /Line 3: IndexError/, 1],
  ["python", "never ends", "d = [0]\nd[0] = 1\nwhile True: pass", /still running.*line 3/, 1],
  ["python", "passes the limit", "d = []\nwhile True: d.append(1)", /100,000 writes and calls/, 100_000],
  ["python", "gets stuck", "d = [0]\nd[0] = 1\nsum(range(10**12))", /took too long/, 1],
  ["javascript", "throws", "const d = [[0]]\nd[0][0] = 1\nd[0].pusj(1)", /Line 3: TypeError: d\[0\]\.pusj/, 1],
  ["javascript", "never ends", "const d = [0]\nd[0] = 1\nfor (;;);", /still running/, 1],
  ["javascript", "passes the limit", "const d = []\nfor (;;) try { d.push(1) } catch {}", /100,000 writes/, 100_000],
]) {
  test(`${language} that ${how} is recorded up to there`, async ({ checker }) => {
    const summed = await checker.evaluate(
      async (given) => {
        const { tables, ...rest } = await Knightly.trace(given);
        return { ...rest, writes: tables[0].writes.length };
      },
      { language, code },
    );
    expect(summed).toMatchObject({ complete: false, value: null, message: expect.stringMatching(message), writes });
  });
}

test("a recursion is as deep recorded as it is plain", async ({ record }) => {
  const deep = { python: "def f(n): return n and f(n - 1) + 1", javascript: "const f = (n) => n && f(n - 1) + 1" };
  expect((await record("python", `@cache\n${deep.python}`, "f(20000)")).value).toBe("20000");
  expect((await record("javascript", deep.javascript, "f(2000)")).value).toBe("2000");
});

test("bad arguments and an abort reject, and code alone has no answer to solve or check", async ({ checker }) => {
  const refusals = await checker.evaluate(() =>
    Promise.all(
      [
        Knightly.trace({ language: "python" }),
        Knightly.trace({ code: "1", language: "table" }),
        Knightly.trace({ code: "1", language: "javascript" }, { signal: AbortSignal.abort() }),
        Knightly.solve({ problem: "code" }),
        Knightly.check({ problem: "code", code: "1" }),
      ].map((result) => result.catch((error) => error.name)),
    ),
  );
  expect(refusals).toEqual(["TypeError", "RangeError", "AbortError", "RangeError", "RangeError"]);
});
