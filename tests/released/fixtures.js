import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { observe, serveHome } from "./observe.js";

export { expect };

export const DIST = path.resolve(import.meta.dirname, "../../dist");

export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    await serveHome(page, DIST);
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Later releases may add keys to the settings and to the result. */
export async function expectRecorded(board, record) {
  expect(await observe(board), record.case).toMatchObject({ settings: record.settings, result: record.result });
}
