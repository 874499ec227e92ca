import { expect, test } from "./support/fixtures.js";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const hash of [
    "",
    "method=memo",
    "problem=grid&size=6x7&method=recursion",
    "problem=grid&question=min",
    "problem=attacks&question=placements&size=4",
  ]) {
    test(`the question, the board and the player of #${hash} share the first screen`, async ({ open }) => {
      const board = await open(hash);
      for (const part of [board.question, board.canvas, board.button("Watch")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      const top = () => board.canvas.evaluate((canvas) => canvas.getBoundingClientRect().top + scrollY);
      const before = await top();
      await board.press("More");
      expect(await top()).toBe(before);
      await expect(board.canvas).toBeInViewport({ ratio: 0.9 });
    });
  }

  test("the first screen invites, and the board stays put when the invitation goes", async ({ open }) => {
    const board = await open("");
    const invitation = board.question.getByRole("button", { name: "Move the knight" });
    await expect(invitation).toBeInViewport({ ratio: 0.99 });
    const before = await board.canvas.boundingBox();
    await board.fill({ Moves: "5" });
    await expect(invitation).toBeHidden();
    await expect(board.button("Copy the answer")).toBeVisible();
    expect(await board.canvas.boundingBox()).toEqual(before);
  });

  test("the header reaches every problem, activity and dialog", async ({ open }) => {
    const board = await open("");
    await board.ask("max");
    await board.press("Play");
    await expect(board.button("Hint")).toBeInViewport({ ratio: 0.99 });
    await board.press("Examples");
    await board.fill({ "Search the examples": "GOLD mine" });
    await expect(board.dialog.locator(".example")).toHaveText([/^The gold mine/]);
  });
});

for (const width of [768, 1024, 1280, 1920]) {
  test(`the header has room for the longest question at ${width} px`, async ({ open, page }) => {
    await page.setViewportSize({ width, height: 720 });
    const board = await open("problem=attacks&question=placements&size=4");
    const missing = await board.element.locator(".header select").evaluate((menu) => {
      const shown = menu.offsetWidth;
      Object.assign(menu.style, { flex: "none", maxWidth: "none" });
      return menu.offsetWidth - shown;
    });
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
    await board.press("Examples");
    const overflowing = [];
    for (const title of await board.dialog.locator(".example b").allTextContents()) {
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
      await board.press("Leave", "Close More", "Examples");
    }
    expect(overflowing).toEqual([]);
  });
}

test("a clicker goes path by path, even from a focused menu", async ({ open, page }) => {
  const board = await open("problem=grid&size=2x3&path=1");
  await board.press("More", "Present");
  await board.element.getByRole("combobox", { name: "Speed" }).focus();
  await page.keyboard.press("ArrowDown");
  await expect(board.explanation).toContainText("path number 2");
  await expect(board.element.getByRole("combobox", { name: "Speed" })).toHaveValue("1");
});
