import { readFile } from "node:fs/promises";
import path from "node:path";
import { DIST, expect, expectRecorded, test } from "./fixtures.js";
import { openHost, readRecords } from "./observe.js";

const records = await readRecords("shared");

async function expectOpen(scope, record) {
  const board = scope.locator("knightly-board");
  await expect(board.locator('[part~="board"]'), record.case).toBeVisible();
  await expectRecorded(board, record);
  return board;
}

test("a shared link opens its board", async ({ page }) => {
  for (const record of records) {
    await page.goto("about:blank");
    await page.goto(record.address);
    await expectOpen(page, record);
  }
});

test("a script and element open their board", async ({ page }) => {
  for (const record of records) {
    await openHost(page, record.snippet);
    await expectOpen(page, record);
  }
});

test("an iframe opens its board, with every square inside its height", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  for (const record of records) {
    await openHost(page, record.iframe);
    const board = await expectOpen(page.frameLocator("iframe"), record);
    const roomBelow = (board) => innerHeight - board.squareRect(board.settings.size[0] - 1, 0).bottom;
    expect(await board.evaluate(roomBelow), record.case).toBeGreaterThanOrEqual(0);
  }
});

test("an offline file's markup opens its board", async ({ page }) => {
  const script = await readFile(path.join(DIST, "knightly.js"), "utf8");
  for (const record of records) {
    await openHost(
      page,
      record.file.replace("<script>", () => `<script>${script}`),
    );
    await expectOpen(page, record);
  }
});
