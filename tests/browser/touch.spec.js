import { expect, test } from "./support/fixtures.js";
import { stroke } from "./support/touch.js";
import { show, VIEWS } from "./support/views.js";

/** What is cut off at the side, or has to be scrolled to. Code and the strip of layers may scroll by themselves. */
function overflowing(board) {
  const width = document.documentElement.clientWidth;
  const hidden = (element) => element.closest(".unseen, .grid, .code, .strip");
  const outside = [...board.shadowRoot.querySelectorAll("button, input, select, textarea, canvas, p, td, dd")].filter(
    (element) => {
      const { left, right } = element.getBoundingClientRect();
      return !hidden(element) && (left < -1 || right > width + 1);
    },
  );
  const scrollers = [document.documentElement, ...board.shadowRoot.querySelectorAll("dialog, .sheet, .shell, .app")];
  const faults = [...outside, ...scrollers.filter((element) => element.scrollWidth > element.clientWidth + 1)];
  return faults[0]?.outerHTML.slice(0, 100);
}

// 640 is a 1280 px window at 200% zoom.
for (const width of [280, 360, 640]) {
  test(`no view scrolls sideways at ${width} px`, async ({ page, open }) => {
    test.slow();
    await page.setViewportSize({ width, height: width === 640 ? 360 : 640 });
    for (const [name, view] of Object.entries(VIEWS)) {
      const board = await show(page, open, view);
      expect.soft(await board.element.evaluate(overflowing), name).toBeUndefined();
    }
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const scrolled = (page) => page.evaluate(() => scrollY);

  test("a tap sets the target", async ({ page, open }) => {
    const board = await open("start=4,4&moves=2");
    await page.touchscreen.tap(...(await board.point([5, 5])));
    await expect(board.answer).toHaveText("2");
  });

  for (const [hash, moved] of [
    ["start=5,2", { start: [1, 3] }],
    ["problem=attacks&knights=5,2", { knights: [[1, 3]] }],
  ]) {
    test(`a finger drags the piece of ${hash}, and the page stays`, async ({ page, open }) => {
      const board = await open(hash);
      const line = [await board.point([5, 2]), await board.point([1, 3])];
      const before = await scrolled(page);
      await stroke(page, line);
      await expect.poll(() => board.settings()).toMatchObject(moved);
      expect(await scrolled(page)).toBe(before);
    });
  }

  for (const [hash, ...press] of [["moves=3"], ["moves=3", "Wall"], ["problem=attacks&knights=0,0+1,2"]]) {
    test(`a swipe over ${hash} ${press} scrolls the page and edits nothing`, async ({ page, open }) => {
      const board = await open(hash);
      await board.press(...press);
      const line = [await board.point([6, 3]), await board.point([1, 3])];
      const [before, settings] = [await scrolled(page), await board.settings()];
      await stroke(page, line);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
      expect(await board.settings()).toEqual(settings);
    });
  }

  test("a pinch zooms the board and not the page", async ({ page, open }) => {
    const board = await open("problem=grid&size=60x60");
    const [x, y] = await board.point([30, 30]);
    const [{ width }, settings] = [await board.rect([30, 30]), await board.settings()];
    const finger = (side) => [20, 90].map((reach) => [x + side * reach, y]);
    await stroke(page, finger(-1), finger(1));
    await expect.poll(async () => (await board.rect([30, 30])).width).toBeGreaterThan(3 * width);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    expect(await board.settings()).toEqual(settings);
  });
});
