import path from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../support/server.js";
import { boardIn, expect, test } from "./host.js";

test.beforeEach(({ page }) => page.goto(pathToFileURL(path.join(DIST, "lesson/index.html")).href));

test("the lesson's boards agree with its prose, and its score is kept", async ({ page }) => {
  for (const [id, answer] of Object.entries({ figure: "10", player: "10", editable: "21" })) {
    await expect(boardIn(page, `#${id}`).answer).toHaveText(answer);
  }
  const practice = boardIn(page, "#practice");
  for (const guess of [5, 1]) {
    await practice.fill({ "Your answer": guess });
    await practice.press("Check");
  }
  await expect(page.locator("#score")).toHaveText("Right so far: 1 of 2.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const width of [1280, 360]) {
  test(`at ${width} px the lesson fits, and its tour points at the square of each step`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    const board = boardIn(page, "#tour");
    const pinToSquare = (board, square) => {
      const [pin, { right, top }] = [board.nextElementSibling.getBoundingClientRect(), board.squareRect(...square)];
      return pin.left < right && right < pin.right && pin.top < top && top < pin.bottom;
    };
    for (const [at, [row, col, count]] of [
      [0, 0, 1],
      [0, 3, 1],
      [1, 1, 2],
      [1, 2, 3],
      [2, 3, 10],
    ].entries()) {
      await expect(page.locator("#tour-place")).toHaveText(`Stop ${at + 1} of 5`);
      await expect(board.element.locator(`#square-${row}-${col}`)).toContainText(`this step, ${count}`);
      await expect.poll(() => board.element.evaluate(pinToSquare, [row, col])).toBe(true);
      await page.locator("#tour-next").click();
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
