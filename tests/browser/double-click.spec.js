// A double click on the board is one click.

import { expect, test } from "./support/fixtures.js";

for (const [name, options, twice] of [
  ["click", {}, (page, at) => page.mouse.dblclick(...at)],
  ["tap", { hasTouch: true }, (page, at) => page.touchscreen.tap(...at).then(() => page.touchscreen.tap(...at))],
]) {
  test.describe(`a double ${name}`, () => {
    test.use(options);

    test("puts a wall down and leaves it", async ({ open, page }) => {
      const board = await open("problem=grid&size=3");
      await board.press("Wall");
      await twice(page, await board.point([1, 1]));
      await expect(board.answer).toHaveText("2");
    });

    test("on a walk's last square does not begin the next", async ({ open, page }) => {
      const board = await open("size=5&start=0,0&target=1,2&moves=3&mode=play");
      await board.click([2, 1], [3, 3]);
      await twice(page, await board.point([1, 2]));
      await expect(board.element.getByText("3 moves left")).toBeVisible();
      await expect(board.cell([0, 0])).toHaveAccessibleName(/your piece/);
    });
  });
}
