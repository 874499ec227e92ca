// Where the editor and the verdict stand.

import { expect, test } from "./checking.js";
import { outcome, write } from "./editor.js";

const GRID = "problem=grid&size=4x5&mode=code&language=javascript";
const WRONG = `function countPaths(grid) {\n${"  // A line.\n".repeat(17)}  return 1;\n}`;
const WHOLLY = { ratio: 1 };

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
  [900, 720],
]) {
  test(`at ${width}×${height} twenty lines show, and a verdict moves no control`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    const board = await open(GRID);
    await write(board, WRONG);
    const lines = board.element.locator(".cm-line");
    for (const at of [0, 19]) await expect(lines.nth(at)).toBeInViewport(WHOLLY);
    const still = [lines.first(), board.canvas, ...["Check", "Starter", "More"].map((name) => board.button(name))];
    const places = () => Promise.all(still.map((it) => it.boundingBox()));
    const before = await places();
    await board.press("Check");
    await expect(outcome(board)).toHaveAttribute("data-state", "wrong");
    await expect(outcome(board)).toBeInViewport(WHOLLY);
    expect(await places()).toEqual(before);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("the question, Check and the editor share the first screen, and the verdict comes into view", async ({
    open,
  }) => {
    const board = await open(GRID);
    await write(board, WRONG);
    for (const part of [board.question, board.button("Check"), board.element.locator('[part="editor"]')]) {
      await expect(part).toBeInViewport(WHOLLY);
    }
    await expect(board.field("Your code")).toHaveCSS("font-size", "16px");
    await board.button("Check").tap();
    await expect(outcome(board)).toHaveAttribute("data-state", "wrong");
    await expect(outcome(board)).toBeInViewport(WHOLLY);
  });

  for (const [name, indent] of Object.entries({ spaces: "        ", tabs: "\t\t" })) {
    test(`a long line wraps, and hangs inside its indent of ${name}`, async ({ open }) => {
      const board = await open(GRID);
      await write(board, `${indent}${"word ".repeat(12)}`);
      const [first, ...others] = await board.element.locator(".cm-line").evaluate((line) => {
        const words = new Range();
        words.selectNodeContents(line.lastChild);
        return [...words.getClientRects()].map(({ left, right }) => ({ left, right }));
      });
      expect(others.length).toBeGreaterThan(1);
      for (const { left, right } of others) {
        expect(left).toBeGreaterThan(first.left + 10);
        expect(right).toBeLessThan(360);
      }
    });
  }
});
