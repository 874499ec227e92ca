import { gunzipSync } from "node:zlib";
import { expect, expectRecorded, test } from "./fixtures.js";
import { HOME, readRecords } from "./observe.js";

for (const record of await readRecords("kept")) {
  test(`a board that an earlier release kept for a ${record.case} opens`, async ({ page }) => {
    const value = gunzipSync(Buffer.from(record.gzippedValue, "base64")).toString();
    await page.goto(`${HOME}index.html#problem=grid&size=2`);
    // As if the page that is left were the earlier release's.
    await page.addInitScript(([key, value]) => sessionStorage.setItem(key, value), [record.key, value]);
    await page.reload();
    const board = page.locator("knightly-board");
    await expect(board.locator('[part~="board"]')).toBeVisible();
    await expectRecorded(board, record);
    const knights = new URLSearchParams(value).get("knights");
    expect(await board.evaluate((board, knights) => board.settings.knights === knights, knights)).toBe(true);
  });
}
