// Long jobs, in the worker and where there may be none.

import { boardIn, clickTheCorner, expect, GRID, LONG_JOB, policy, test } from "./host.js";

const ENDLESS_JOB = { size: 100, moves: 10_000, target: "any" };

/** LONG_JOB's count, by the plain table. */
const COUNT = (({ size, moves }) => {
  const leaps = [1, 2, -1, -2].flatMap((down) => [1, -1].map((sign) => [down, sign * (3 - Math.abs(down))]));
  let table = Array.from({ length: size }, () => Array(size).fill(0n));
  table[0][0] = 1n;
  for (let move = 0; move < moves; move++) {
    const walks = (row, col) =>
      leaps.reduce((sum, [down, right]) => sum + (table[row + down]?.[col + right] ?? 0n), 0n);
    table = table.map((cells, row) => cells.map((_, col) => walks(row, col)));
  }
  return table[size - 1][size - 1];
})(LONG_JOB);

for (const { where, rules, refusal } of [
  { where: "in the worker", rules: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:" },
  {
    where: "where a CSP forbids workers",
    rules: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
    refusal: /worker/i,
  },
  { where: "under Trusted Types", rules: "require-trusted-types-for 'script'", refusal: /TrustedScriptURL/ },
]) {
  test.describe(where, () => {
    test.beforeEach(({ expectedErrors }) => refusal && expectedErrors.push(refusal));

    test("a long job gives the exact count, to solve and to a board", async ({ host, page }) => {
      const board = await host(GRID, policy(rules));
      const counts = await board.element.evaluate((board, job) => {
        board.settings = job;
        return Promise.all([Knightly.solve(job), board.result]);
      }, LONG_JOB);
      expect(counts).toEqual([{ count: COUNT }, { count: COUNT }]);
      await expect(board.answer).toContainText(String(COUNT).slice(0, 8));
      expect(await page.evaluate(() => Knightly.memory().worker > 0)).toBe(!refusal);
    });

    test("the page stays alive during a job, which can be cancelled", async ({ host, page }) => {
      const busy = await host(`<knightly-board controls="player"></knightly-board>${GRID}`, policy(rules));
      await busy.element.evaluate((board, job) => {
        board.settings = job;
        window.outcome = board.result.catch((error) => error.name);
      }, ENDLESS_JOB);
      await expect(busy.element.getByRole("progressbar")).toBeVisible();
      await clickTheCorner(boardIn(page, "knightly-board:last-of-type"));
      await busy.press("Cancel");
      expect(await page.evaluate(() => outcome)).toBe("AbortError");

      const aborted = await page.evaluate((job) => {
        const stop = new AbortController();
        return Knightly.solve(job, { signal: stop.signal, onProgress: () => stop.abort() }).catch(({ name }) => name);
      }, ENDLESS_JOB);
      expect(aborted).toBe("AbortError");
      expect(await page.evaluate((job) => Knightly.solve(job), LONG_JOB)).toEqual({ count: COUNT });
    });
  });
}

test("result follows a board that is changed or removed during a job", async ({ host }) => {
  const board = await host(GRID);
  const results = await board.element.evaluate(
    async (board, [endless, long]) => {
      board.settings = endless;
      const superseded = board.result;
      board.settings = { problem: "grid", size: 3 };
      const first = await superseded;
      board.settings = long;
      const orphaned = board.result;
      board.remove();
      return [first, await orphaned];
    },
    [ENDLESS_JOB, LONG_JOB],
  );
  expect(results).toEqual([{ count: 6n }, { count: COUNT }]);
});

test("twelve large boards share one budget of memory, and all are answered", async ({ host, page }) => {
  test.slow();
  await host('<knightly-board size="1000" moves="2" start="any" target="any"></knightly-board>'.repeat(12));
  const boards = page.locator("knightly-board");
  const counts = await boards.evaluateAll((all) => Promise.all(all.map(async (it) => (await it.result).count)));
  expect(counts).toEqual(Array(12).fill(63_696_344n));
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 120_000 });
  const { page: onPage, worker } = await page.evaluate(() => Knightly.memory());
  expect(onPage + worker).toBeLessThan(500e6);
});
