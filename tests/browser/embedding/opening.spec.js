// The boards that are on a page before the wasm has loaded.

import { expect, GRID, test } from "./host.js";

test("each is drawn in a task of its own, and all before ready", async ({ page, site, script }) => {
  await page.addInitScript(() => {
    const { port1, port2 } = new MessageChannel();
    window.mounted = new Set();
    port1.onmessage = () => {
      const boards = [...document.querySelectorAll("knightly-board")];
      mounted.add(boards.filter((board) => board.shadowRoot?.querySelector("canvas")).length);
      if (!mounted.has(4)) port2.postMessage(null);
    };
    port2.postMessage(null);
  });
  await page.goto(site.page(script + GRID.repeat(4)));
  const painted = await page.evaluate(async () => {
    await Knightly.ready;
    return [...document.querySelectorAll("knightly-board")].map((board) => {
      const canvas = board.shadowRoot.querySelector("canvas");
      return canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
    });
  });
  expect(painted).toEqual([255, 255, 255, 255]);
  expect(await page.evaluate(() => [...mounted])).toEqual([0, 1, 2, 3, 4]);
});

test("a board may be used or removed while it waits its turn", async ({ page, site, script }) => {
  await page.addInitScript(() => {
    const meddle = () => {
      const [first, second, third] = document.querySelectorAll("knightly-board");
      if (!first?.shadowRoot?.firstChild) return setTimeout(meddle);
      first.remove();
      third.settings = { problem: "grid", size: 4 };
      window.results = Promise.all([first.result, second.result, third.result]);
    };
    meddle();
  });
  await page.goto(site.page(script + GRID.repeat(3)));
  await expect(page.locator('[part="answer"]')).toHaveText(["6", "20"]);
  expect(await page.evaluate(() => results)).toEqual([{ count: 6n }, { count: 6n }, { count: 20n }]);
});
