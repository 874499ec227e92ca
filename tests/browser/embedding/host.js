// Other people's pages, made up for a test.

import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { Board, test as base, expect } from "../support/fixtures.js";
import { serve } from "../support/server.js";

export { Board, expect };

/** A board that shows 6, and 462 once its far corner is the target. */
export const GRID = '<knightly-board problem="grid" size="6x7" target="2,2"></knightly-board>';
export const GRID_LINK = "problem=grid&size=6x7&target=2,2";

/** Too long to be counted on the spot. */
export const LONG_JOB = { size: 40, moves: 400, start: "0,0", target: "39,39" };

export const boardIn = (scope, selector = "knightly-board") => new Board(scope.locator(selector));

export const policy = (text) => ({ "content-security-policy": text });

export const nextFrames = (page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

/** Checks that a GRID is alive. */
export async function clickTheCorner(board) {
  await expect(board.answer).toHaveText("6");
  const [x, y] = await board.point([5, 6]);
  // The board says where the square is, so a fault in its own mapping could otherwise cancel out.
  const canvas = await board.canvas.boundingBox();
  for (const fraction of [(x - canvas.x) / canvas.width, (y - canvas.y) / canvas.height]) {
    expect(fraction).toBeGreaterThan(0.75);
    expect(fraction).toBeLessThan(1);
  }
  await board.page.mouse.click(x, y);
  await expect(board.answer).toHaveText("462");
}

/** Gathers the board events that reach the document, and returns a function that takes those heard so far. */
export async function listen(page) {
  await page.addInitScript(() => {
    window.heard = [];
    for (const name of ["change", "step", "answer", "error"]) {
      document.addEventListener(`knightly-${name}`, ({ detail }) => heard.push({ name, detail }));
    }
  });
  return () => page.evaluate(() => heard.splice(0));
}

export const test = base.extend({
  script: ({ site }, use) => use(`<script src="${site.home}knightly.js" defer></script>`),

  /** Opens a page that has the script and this body, and gives its first board. */
  host: ({ page, site, script }, use) =>
    use(async (body, headers) => {
      await page.goto(site.page(script + body, headers));
      await page.evaluate(() => Knightly.ready.catch(() => {}));
      return new Board(page.locator("knightly-board").first());
    }),

  /** A second origin. It serves `folder`, under /files/. */
  elsewhere: async ({ folder }, use) => {
    const elsewhere = await serve(folder, "/files/");
    await use(elsewhere);
    elsewhere.close();
  },

  /** An empty folder outside the checkout, with a space in its name as people's folders have. */
  folder: async ({ browserName: _ }, use) => {
    const parent = await mkdtemp(path.join(tmpdir(), "knightly-"));
    await mkdir(path.join(parent, "my course"));
    await use(path.join(parent, "my course"));
    await rm(parent, { recursive: true });
  },
});
