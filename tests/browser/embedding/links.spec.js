import { boardIn, clickTheCorner, expect, GRID_LINK, test } from "./host.js";

const hashOf = (page) => page.evaluate(() => location.hash);

for (const name of ["index.html", "embed.html"]) {
  test.describe(name, () => {
    test("the hash holds the whole state, readably, through a reload", async ({ page, site }) => {
      await page.goto(`${site.home}${name}#${GRID_LINK}`);
      const board = boardIn(page);
      const entries = await page.evaluate(() => history.length);
      await clickTheCorner(board);
      await board.press("Wall");
      await board.click([1, 1], [2, 3]);
      await board.press("First step", "Forward", "Forward");
      await expect.poll(() => hashOf(page)).toBe("#problem=grid&size=6x7&walls=1,1+2,3&step=2");
      expect(await page.evaluate(() => history.length)).toBe(entries);
      const settings = await board.settings();
      await page.reload();
      await expect(board.canvas).toBeVisible();
      expect(await board.settings()).toEqual(settings);
    });

    test("a hand edit of the hash works, and so does going back", async ({ page, site }) => {
      await page.goto(`${site.home}${name}#problem=grid&size=6x7`);
      const board = boardIn(page);
      await expect(board.answer).toHaveText("462");
      await page.goto(`${site.home}${name}#problem=grid&size=3&walls=1,1 0,2`);
      await expect(board.answer).toHaveText("1");
      await page.goBack();
      await expect(board.answer).toHaveText("462");
    });
  });
}

test("a large board gets a compact link that gives it back", async ({ open, page }) => {
  const board = await open();
  const knights = Array.from({ length: 1500 }, (_, at) => [Math.floor((at * 6) / 100), (at * 6) % 100]);
  await board.element.evaluate((board, knights) => {
    board.settings = { problem: "attacks", size: 100, knights };
  }, knights);
  await expect.poll(() => hashOf(page)).toMatch(/^#problem=attacks&size=100x100&knights=~[\w.-]{100,2000}$/);
  const answer = await board.answer.textContent();
  await page.reload();
  await expect(board.answer).toHaveText(answer);
  expect(await board.element.evaluate((board) => Knightly.solve(board.settings))).toEqual(
    await page.evaluate((knights) => Knightly.solve({ problem: "attacks", size: 100, knights }), knights),
  );
});

for (const [side, inAddress] of [
  [1800, true],
  [3500, false],
]) {
  test(`a full board of side ${side}, too long to keep in the address, survives a reload and a return`, async ({
    open,
    page,
  }) => {
    const board = await open("problem=attacks&size=3");
    const link = await board.element.evaluate(async (board, size) => {
      board.settings = { problem: "attacks", size, board: new Uint8Array(size * size).fill(1) };
      await board.result;
      return board.link;
    }, side);
    expect(await hashOf(page)).not.toContain("~");
    const shown = () => board.element.evaluate((board, link) => board.result.then(() => board.link === link), link);
    for (let reloads = 0; reloads < 2; reloads++) {
      await page.reload();
      expect(await shown()).toBe(true);
    }
    await page.goto("about:blank");
    await page.goBack();
    expect(await shown()).toBe(true);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    expect((await hashOf(page)) === `#${link}`).toBe(inAddress);
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  });
}

for (const [damage, hash, complaint] of [
  ["a bad value", "problem=grid&size=6x", /size.*6x/],
  ["an unknown name", "problem=grid&siz=6", /siz/],
  ["a broken escape", "walls=1,1%2", /%/],
  ["a compact form cut short", "problem=attacks&size=100&knights=~g100.1500.AFFF", /knights/],
]) {
  test(`a link with ${damage} says so and offers the default`, async ({ open, page }) => {
    const board = await open(hash);
    await expect(board.alert).toHaveText(complaint);
    expect(await hashOf(page)).toBe(`#${hash}`);
    await board.press("Open the default board");
    await expect(board.alert).toHaveCount(0);
    await expect(board.answer).toHaveText("21");
    await expect.poll(() => hashOf(page)).toBe("#problem=knight&size=8x8&start=5,2&target=4,4&moves=3&step=128");
  });
}

test("a burst of steps is one history change, and the last is kept", async ({ open, page }) => {
  const board = await open("problem=grid&size=20");
  await board.element.evaluate((board) => {
    window.changes = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...given) => {
      window.changes += 1;
      replaceState(...given);
    };
    for (let step = 1; step <= 120; step++) board.step = step;
  });
  await expect.poll(() => hashOf(page)).toContain("step=120");
  expect(await page.evaluate(() => window.changes)).toBe(1);
});
