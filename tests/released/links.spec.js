import { expect, expectRecorded, test } from "./fixtures.js";
import { observeTable, openBlank, openBoard, readRecords } from "./observe.js";

const records = await readRecords("links");

for (const problem of ["knight", "grid", "attacks"]) {
  test(`the ${problem} links give their settings, results, steps and cells`, async ({ page }) => {
    const own = records.filter((record) => record.settings.problem === problem);
    expect(own).not.toEqual([]);
    await openBlank(page);
    for (const record of own) {
      const board = await openBoard(page, { link: record.case });
      await expectRecorded(board, record);
      const { steps, cells = {} } = record;
      if (steps !== undefined)
        await expect.poll(() => observeTable(board), record.case).toMatchObject({ steps, cells });
    }
  });
}

test("their settings give the same results as objects", async ({ page }) => {
  await openBlank(page);
  const results = await page.evaluate(
    async (all) => {
      const results = [];
      for (const settings of all) results.push(await Knightly.solve(settings));
      return JSON.stringify(results, (_, value) => (typeof value === "bigint" ? `${value}n` : value));
    },
    records.map((record) => record.settings),
  );
  expect(JSON.parse(results)).toMatchObject(records.map((record) => record.result));
});
