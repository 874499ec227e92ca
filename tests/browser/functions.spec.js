import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

const cases = (name) => JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8"));

/** Makes each call, [name, ...arguments], and gives its value or its error. */
const outcomes = (page, calls) =>
  page.evaluate(async (calls) => {
    const all = [];
    for (const [name, ...given] of calls) {
      try {
        all.push(await Knightly[name](...given));
      } catch (error) {
        all.push(`${error.name}: ${error.message}`);
      }
    }
    return all;
  }, calls);

test.beforeEach(({ open }) => open());

test("every published answer", async ({ page }) => {
  const published = cases("published");
  const results = await outcomes(
    page,
    published.map(({ settings }) => ["solve", settings]),
  );
  for (const [at, { expected, source }] of published.entries()) {
    for (const [key, value] of Object.entries(expected)) {
      // Judges publish a probability to five places.
      if (key === "probability") expect(results[at][key], source).toBeCloseTo(value, 5);
      else expect(results[at][key], source).toEqual(typeof value === "string" ? BigInt(value) : value);
    }
  }
});

test("every form of board is read or refused", async ({ page }) => {
  for (const { form, text, size, marks, refused } of cases("boards")) {
    const read = await outcomes(page, [
      ["parseBoard", text],
      ["solve", { problem: "attacks", board: text }],
    ]);
    const refusal = expect.stringMatching(/^RangeError: /);
    expect(read, form).toMatchObject(refused ? [refusal, refusal] : [{ size, marks }, { pairs: [marks] }]);
  }
});

test("the classic functions, and the shape of each result", async ({ page }) => {
  const knights = [
    [1, 0, 0],
    [0, 0, 1],
  ];
  for (const [call, value] of [
    [["knightlyNumber", 8, 3, 5, 2, 4, 4], 21n],
    [["knightlyNumber", 8, 0, 4, 4, 4, 4], 1n],
    [["gridTraveler", 6, 7], 462n],
    [["gridTraveller", 18, 18], 2333606220n],
    [["gridTraveler", 0, 7], 0n],
    [["knightsAttack", knights], true],
    [["knightsAttack", [[1, 1]]], false],
    [["knightsAttack", []], false],
    [["solve"], { count: 0n }],
    [["solve", { problem: "grid", size: "6x7", moves: -1, start: undefined }], { count: 462n }],
    [["solve", { problem: "grid", size: [6, 7], method: "recursion" }], { count: 462n, calls: 2507n }],
    [["solve", { start: "c3", target: "e4", method: "memo", base: "target" }], { count: 21n, calls: 233n }],
    [["solve", { problem: "grid", size: [6, 7], modulus: 100 }], { count: 462n, residue: 62n }],
    [["solve", { question: "shortest" }], { moves: 6, count: 108n }],
    [["solve", { question: "shortest", size: 2 }], { moves: null, count: 0n }],
    [["solve", { question: "survival", size: 3, moves: 2 }], { count: 4n, outOf: 64n, probability: 0.0625 }],
    [
      ["solve", { problem: "attacks", board: knights }],
      {
        attacking: true,
        count: 1n,
        pairs: [
          [
            [0, 0],
            [1, 2],
          ],
        ],
      },
    ],
    [["solve", { problem: "attacks", question: "removals", knights: "0,0 1,2 2,1" }], { count: 1n, remove: [[0, 0]] }],
  ]) {
    expect.soft(await outcomes(page, [call]), JSON.stringify(call)).toEqual([value]);
  }
});

test("an error names the setting, the value and what is allowed", async ({ page }) => {
  for (const [call, message] of [
    [["solve", { moves: -1 }], /^RangeError: moves.*-1.*0 to 100,000/],
    [["solve", { moves: 2.5 }], /^RangeError: moves.*2\.5.*whole number/],
    [["solve", { moves: Number.NaN }], /Error: moves.*NaN.*whole number/],
    [["solve", { moves: true }], /^(Range|Type)Error: moves.*true.*whole number/],
    [["solve", { start: [8, 0] }], /^RangeError: start.*8, ?0.*7/],
    [["solve", { problem: "queens" }], /^RangeError: problem.*queens.*knight.*grid.*attacks/],
    [["solve", { mvoes: 3 }], /^TypeError: .*mvoes.*moves/],
    [["solve", { piece: "0,0" }], /^RangeError: piece.*0,0.*king/],
    [["solve", { modulus: 0 }], /^RangeError: modulus.*0.*whole number/],
    [["solve", { walls: [[9, 9]] }], /^RangeError: walls.*9, ?9.*7/],
    [["solve", { board: "..\n..", size: 3 }], /^RangeError: size.*3.*2×2/],
    [["solve", { problem: "grid", start: "any" }], /^RangeError: start.*any/],
    [["solve", 8], /^TypeError: .*object/],
    [["knightlyNumber", 8, 3, 5, 2, 4, 8], /^RangeError: target.*4,8.*7/],
    [["knightlyNumber", 8, 3], /Error: start.*undefined/],
    [["gridTraveler", -1, 3], /^RangeError: size.*-1.*0 to 1,000,000/],
    [["knightsAttack", [[1, 0], [0]]], /Error: board.*row/],
    [["knightsAttack"], /Error: board/],
    [["parseBoard", {}], /^TypeError: board/],
    [["parseBoard", "[".repeat(100_000)], /^RangeError: /],
  ]) {
    const [outcome] = await outcomes(page, [call]);
    expect.soft(outcome, JSON.stringify(call).slice(0, 99)).toEqual(expect.stringMatching(message));
  }
});

test("a board of bytes gives its count and its first thousand pairs", async ({ page }) => {
  const { count, pairs } = await page.evaluate(() =>
    Knightly.solve({ problem: "attacks", size: 4000, board: new Uint8Array(4000 * 4000).fill(1) }),
  );
  expect(count).toBe(4n * 3999n * 3998n);
  expect(pairs).toHaveLength(1000);
});

test("solve reports its progress up to 1", async ({ page }) => {
  const told = await page.evaluate(async () => {
    const told = [];
    await Knightly.solve({ size: 200, moves: 1000 }, { onProgress: (part) => told.push(part) });
    return told;
  });
  expect(told.length).toBeGreaterThan(1);
  expect(told).toEqual(told.toSorted((a, b) => a - b));
  expect(told.at(-1)).toBe(1);
});

test("a signal stops solve, before or during the work, and no other job", async ({ page }) => {
  const ends = await page.evaluate(() => {
    const [control, long] = [new AbortController(), { size: 200, moves: 2500 }];
    return Promise.all(
      [
        Knightly.solve({}, { signal: AbortSignal.abort("before") }),
        Knightly.solve(long, { signal: control.signal, onProgress: () => control.abort("during") }),
        Knightly.solve({ size: 100, moves: 301, target: "any" }).then(({ count }) => count > 0n),
      ].map((job) => job.catch((reason) => reason)),
    );
  });
  expect(ends).toEqual(["before", "during", true]);
});

const PRIME = 1_000_000_007n;

/** C(n, k) modulo the prime, dividing by Fermat's little theorem. */
function binomial(n, k) {
  let [above, below] = [1n, 1n];
  for (let i = 1n; i <= k; i++) [above, below] = [(above * (n - k + i)) % PRIME, (below * i) % PRIME];
  for (let power = PRIME - 2n; power > 0n; power /= 2n, below = (below * below) % PRIME) {
    if (power % 2n) above = (above * below) % PRIME;
  }
  return above;
}

for (const [settings, expected] of [
  [{ size: 8, moves: 100_000 }],
  [{ size: 1000, moves: 100, start: "500,500", target: "503,499" }],
  [{ problem: "grid", size: 2000, walls: "0,1" }, () => binomial(3997n, 1998n)],
  [{ problem: "grid", size: 1_000_000 }, () => binomial(1_999_998n, 999_999n)],
  [{ problem: "attacks", question: "removals", board: `${"N".repeat(200)}\n`.repeat(200) }, () => 20_000n],
]) {
  test(`the promised size is answered: ${JSON.stringify(settings).slice(0, 60)}`, async ({ page }) => {
    const residue = await page.evaluate(
      async ([settings, prime]) => (await Knightly.solve(settings)).count % prime,
      [settings, PRIME],
    );
    if (expected) expect(residue).toBe(expected());
    else expect(residue).toBeGreaterThan(0n);
  });
}

test("solve takes its settings as they are when it is called, even before the wasm is ready", async ({
  page,
  site,
}) => {
  const reuse = `const settings = { problem: "grid", size: [2, 2] };
    window.reuse = () => Promise.all([2, 3, 4].map((side) => (settings.size.fill(side), Knightly.solve(settings))));
    window.early = reuse();`;
  await page.goto(site.page(`<script src="${site.home}knightly.js"></script><script>${reuse}</script>`));
  const counts = [2n, 6n, 20n].map((count) => ({ count }));
  expect(await page.evaluate(async () => [await window.early, await window.reuse()])).toEqual([counts, counts]);
});

test("what could be taken for something else is refused, and a matrix may be of any kind", async ({ page }) => {
  const found = await page.evaluate(() => {
    const solve = (...given) => Knightly.solve(...given).then(({ count }) => String(count), String);
    const attacks = (board) => solve({ problem: "attacks", board });
    return Promise.all([
      solve({
        problem: "attacks",
        knights: [
          [1, 0, 0, 0],
          [0, 0, 1, 0],
        ],
      }),
      solve({ modulus: 2 ** 64 }),
      solve(new Map([["size", 3]])),
      solve({}, { onProgress: 5 }),
      solve({ size: "6,7" }),
      solve({ problem: "grid", size: 0, walls: "0,0" }),
      solve({ problem: "grid", size: 2, moves: {} }),
      attacks(new Uint8Array(64)),
      attacks(Array(10000).fill(Array(10000).fill(0))),
      attacks([Uint8Array.of(1, 0, 0), Uint8Array.of(0, 0, 2)]),
      attacks([[1, 0, 0], Uint8Array.of(0, 0, 1)]),
      attacks(Array(600).fill("N.N".padEnd(600, "."))),
    ]);
  });
  const expected = [
    /^RangeError: knights .*matrix of 0 and 1 as board/,
    /^RangeError: modulus .*bigint/,
    /^TypeError: settings cannot be a Map/,
    /^TypeError: onProgress/,
    /6x7/,
    /no squares/,
    /^2$/,
    /^TypeError: board .*size/,
    /^RangeError: board .*16,000,000/,
    /2 on square 1,2/,
    /^1$/,
    /^1198$/,
  ];
  expect(found).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test("a count past its limit is left out and given rounded, beside the exact answer", async ({ page }) => {
  const [tied, game] = await page.evaluate(async () => {
    const row = { problem: "grid", size: [1, 600000], strides: "0,1 0,2 0,90000" };
    const { best, ...tied } = await Knightly.solve({ ...row, question: "min", weights: new Int32Array(600000) });
    return [tied, await Knightly.solve({ ...row, question: "game", method: "recursion" })];
  });
  expect(tied).toEqual({ total: 0n, rounded: { count: "1.72e125392" } });
  expect(game).toEqual({ count: 2n, wins: true, rounded: { calls: "1.35e125393" } });
});
