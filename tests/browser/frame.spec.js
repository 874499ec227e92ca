import { expect, test } from "./support/fixtures.js";

const CONTROLS = 'button, a[href], input, select, summary, [tabindex="0"]';
const topOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().top + scrollY);

test("the first screen says what it teaches, with few controls and no scrolling", async ({ open, page }) => {
  const board = await open("");
  await expect(board.explanation).toContainText(/can be on 8 squares.*dynamic programming/);
  expect(await board.element.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(34);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

for (const hash of ["method=memo&moves=3", "problem=grid&size=1x7&strides=0,1+0,2&method=recursion&step=52"]) {
  test(`the tree of #${hash} gets the stage, and shares it with the player and the explanation`, async ({ open }) => {
    const board = await open(hash);
    const tree = board.element.getByRole("application");
    for (const part of [board.question, tree, board.canvas, board.button("Watch"), board.explanation])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const { width, height } = await tree.boundingBox();
    expect(width * height).toBeGreaterThan((1280 * 720) / 3);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const hash of [
    "",
    "method=memo",
    "problem=grid&size=6x7&method=recursion",
    "problem=grid&question=min",
    "problem=attacks&question=placements&size=4",
  ]) {
    test(`the name, the question, the picture, a player of one row and the explanation of #${hash} share the first screen`, async ({
      open,
    }) => {
      const board = await open(hash);
      const picture = hash.includes("method") ? board.element.getByRole("application") : board.canvas;
      const player = board.element.locator('[part="player"]');
      const sentence = board.explanation.locator("p").first();
      for (const part of [board.element.locator(".brand"), board.question, picture, player, sentence])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await player.boundingBox()).height).toBeLessThan(50);
      const before = await topOf(board.canvas);
      await board.press("More");
      expect(await topOf(board.canvas)).toBe(before);
      await expect(board.canvas).toBeInViewport({ ratio: 0.9 });
    });
  }

  test("the reason for a 0 is on the first screen, and gives way to a step's explanation", async ({ open }) => {
    const board = await open("start=4,4&target=5,5&moves=3");
    await expect(board.element.getByText("Wrong colour")).toBeInViewport();
    await board.press("Back");
    await expect(board.explanation.locator("p").first()).toBeInViewport({ ratio: 0.99 });
  });

  for (const hash of ["start=5,2&target=4,4", "question=survival&moves=3"]) {
    test(`the board of #${hash} stays put whatever the length of the answer`, async ({ open }) => {
      const board = await open(hash);
      await board.fill({ Moves: 5 });
      const before = await topOf(board.canvas);
      for (const Moves of [9, 15, 27, 39, 40, 41, 43, 99]) {
        await board.fill({ Moves });
        expect(await topOf(board.canvas), `${Moves} moves`).toBe(before);
        const [answer, canvas] = [await board.answer.boundingBox(), await board.canvas.boundingBox()];
        expect(answer.y + answer.height).toBeLessThanOrEqual(canvas.y);
      }
    });
  }

  test("a game that is won leads to a table in view", async ({ open }) => {
    const board = await open("problem=grid&size=2x2&walls=0,1&mode=play&method=recursion");
    await board.click([1, 0], [1, 1]);
    await board.press("See the table do it");
    await expect(board.canvas).toBeInViewport({ ratio: 0.99 });
    await expect(board.formula).toContainText("paths(1,1)");
  });

  test("the header reaches every problem, activity and dialog", async ({ open }) => {
    const board = await open("");
    await board.pick("Richest path");
    await board.press("Play");
    await expect(board.button("Hint")).toBeInViewport({ ratio: 0.99 });
    await board.press("Problem");
    await board.fill({ "Search the problems": "GOLD mine" });
    await expect(board.dialog.locator(".example")).toHaveText([/^The gold mine/]);
  });
});

for (const width of [360, 768, 1024, 1280, 1920]) {
  test(`the header has room for the longest question at ${width} px`, async ({ open, page }) => {
    await page.setViewportSize({ width, height: 720 });
    const board = await open("problem=attacks&question=placements&size=4");
    const missing = await board
      .button("Problem")
      .locator("span")
      .evaluate((it) => it.scrollWidth - it.clientWidth);
    expect(missing).toBe(0);
  });
}

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
]) {
  test(`every example is presented whole at ${width}×${height}`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    const board = await open("");
    await board.press("Problem");
    const overflowing = [];
    const titles = await board.dialog.locator(".example b").allTextContents();
    // Code is presented only as a page of a lesson.
    for (const title of titles.filter((title) => title !== "Your own code")) {
      await board.dialog.getByText(title, { exact: true }).click();
      await board.press("More", "Present");
      const outside = await board.element.evaluate(async (element) => {
        await element.result;
        await new Promise((resume) => setTimeout(resume, 100));
        const parts = element.shadowRoot.querySelectorAll(".card, .board, .tree, .player, .words, .chart, .thumb");
        const isCut = (part) => {
          const { bottom, right, height } = part.getBoundingClientRect();
          const most = Math.min(innerHeight, part.closest(".card")?.getBoundingClientRect().bottom ?? innerHeight);
          return height > 0 && (bottom > most + 1 || right > innerWidth + 1);
        };
        return [...parts].filter(isCut).map((part) => part.className);
      });
      if (outside.length > 0) overflowing.push(`${title}: ${outside}`);
      await board.press("Leave", "Close More", "Problem");
    }
    expect(overflowing).toEqual([]);
  });
}

test("a clicker goes path by path, even from a focused menu", async ({ open, page }) => {
  const board = await open("problem=grid&size=2x3&path=1");
  await board.press("More", "Present", "Speed and steps");
  await board.element.getByRole("combobox", { name: "Speed" }).focus();
  await page.keyboard.press("ArrowDown");
  await expect(board.explanation).toContainText("path number 2");
  await expect(board.element.getByRole("combobox", { name: "Speed" })).toHaveValue("1");
});
