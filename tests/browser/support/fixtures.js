import { test as base, expect } from "@playwright/test";
import { Board } from "./board.js";
import { serve } from "./server.js";

export { Board, expect };

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Any console error fails the test, unless it matches a pattern that the test has pushed here. */
  expectedErrors: [
    async ({ context }, use) => {
      const [expected, seen] = [[], []];
      context.on("console", (message) => message.type() === "error" && seen.push(message.text()));
      context.on("weberror", (event) => seen.push(String(event.error())));
      await use(expected);
      expect(seen.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens the app on a hash. */
  open: async ({ page, site }, use) => {
    await use(async (hash = "") => {
      await page.goto(`${site.home}index.html${hash && "#"}${hash}`);
      const board = new Board(page.locator("knightly-board"));
      await expect(board.canvas).toBeVisible();
      return board;
    });
  },
});
