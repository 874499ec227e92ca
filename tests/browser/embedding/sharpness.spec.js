// Each ratio has a browser of its own: an emulated one snaps boxes to CSS pixels, as no real screen does.

import { boardIn, clickTheCorner, expect, GRID, nextFrames, test } from "./host.js";

/** The canvas's pixels less those of the screen that it is drawn on, across and down. */
function misfit(canvas) {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(([{ devicePixelContentBoxSize }]) => {
      const [{ inlineSize, blockSize }] = devicePixelContentBoxSize;
      observer.disconnect();
      resolve([canvas.width - inlineSize, canvas.height - blockSize]);
    });
    observer.observe(canvas);
  });
}

for (const ratio of [1, 1.5, 3]) {
  test(`sharp at a device pixel ratio of ${ratio}`, async ({ playwright, launchOptions, site, script }) => {
    const args = [...launchOptions.args, `--force-device-scale-factor=${ratio}`, "--window-size=1100,800"];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    try {
      const page = await browser.newPage({ viewport: null });
      await page.goto(site.page(script + GRID));
      expect(await page.evaluate(() => devicePixelRatio)).toBe(ratio);
      const board = boardIn(page);
      await clickTheCorner(board);
      for (const width of [701, 901, 902, 903]) {
        await board.element.evaluate((board, width) => board.style.setProperty("width", `${width}px`), width);
        await nextFrames(page);
        await expect.poll(() => board.canvas.evaluate(misfit), `at ${width} px`).toEqual([0, 0]);
      }
    } finally {
      await browser.close();
    }
  });
}
