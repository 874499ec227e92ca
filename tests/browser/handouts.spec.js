import { expect, test } from "./support/fixtures.js";
import { plainCount } from "./support/solver.js";

for (const [name, type] of [
  ["SVG", "image/svg+xml"],
  ["PNG", "image/png"],
]) {
  test(`the ${name} is the picture on the canvas`, async ({ open }) => {
    const board = await open("problem=grid&size=6x7&walls=2,2&step=25");
    await board.press("Export");
    const address = `data:${type};base64,${(await board.download(name)).toString("base64")}`;
    const unlike = await board.canvas.evaluate(async (canvas, src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const [saved, shown] = [image, canvas].map((source) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(source, 0, 0, canvas.width, canvas.height);
        return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      });
      const differs = (a, b) => [0, 8, 16].some((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > 12);
      return shown.filter((pixel, at) => pixel >>> 24 === 255 && differs(pixel, saved[at])).length / shown.length;
    }, address);
    // Only the edges of letters and lines may be smoothed differently.
    expect(unlike).toBeLessThan(0.04);
  });
}

test("a table is saved as CSV, Markdown and LaTeX", async ({ open }) => {
  const board = await open("problem=grid&size=2x3&walls=0,2");
  await board.press("Export");
  await expect(board.dialog).not.toContainText("Spreadsheets round");
  for (const [name, text] of Object.entries({
    CSV: "row,0,1,2\r\n0,1,1,#\r\n1,1,2,2\r\n",
    Markdown: "| 0 | 1 | 1 | # |\n| 1 | 1 | 2 | 2 |\n",
    LaTeX: "0 & 1 & 1 & \\# \\\\\n1 & 1 & 2 & 2 \\\\\n",
  })) {
    expect(String(await board.download(name))).toContain(text);
  }
});

test("every digit is kept, with a warning about spreadsheets", async ({ open }) => {
  const board = await open("moves=26");
  await board.press("Export");
  await expect(board.dialog).toContainText("Spreadsheets round past 15 digits");
  for (const name of ["CSV", "Markdown", "LaTeX"]) {
    expect(String(await board.download(name))).toContain("593741680769005980");
  }
});

for (const problem of ["knight", "grid", "attacks"]) {
  test(`a worksheet for ${problem} has blank exercises and a true key`, async ({ page, open }) => {
    const board = await open(`problem=${problem}&seed=7`);
    await board.press("Export");
    await board.fill({ Variants: 0 });
    await expect(board.button("Open to print")).toBeDisabled();
    await board.fill({ Variants: 2 });
    const opened = page.waitForEvent("popup");
    await board.press("Open to print");
    const sheet = await opened;
    await expect(sheet.locator(".key")).toHaveCSS("break-before", "page");
    const key = [];
    for (const seed of [7, 8]) {
      await open(`problem=${problem}&seed=${seed}`);
      await expect.poll(() => board.settings()).toMatchObject({ seed });
      const count = plainCount(await board.settings());
      const words = { knight: `${count} ways`, grid: `${count} paths`, attacks: `Yes, ${count} attacking pairs` };
      key.push(`Answer: ${words[problem]}`);
    }
    await expect(sheet.getByText("Answer:")).toHaveText([/_$/, /_$/, ...key]);
  });
}

test("a presentation fills the screen in large type, and steps by a clicker", async ({ page, open }) => {
  const board = await open("problem=grid&size=6x7&step=10");
  const type = () => board.formula.evaluate((formula) => Number.parseFloat(getComputedStyle(formula).fontSize));
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  const usual = await type();
  await board.press("More", "Present");
  await expect.poll(isFull).toBe(true);
  expect(await type()).toBeGreaterThan(usual);
  for (const part of [board.canvas, board.formula, board.button("Watch")])
    await expect(part).toBeInViewport({ ratio: 0.999 });
  await board.keys("PageDown", "ArrowRight", "Space", "PageUp");
  expect(await board.step()).toBe(12);
  // A click on the background must not take the clicker's keys away.
  await board.formula.click();
  await board.keys("PageDown");
  expect(await board.step()).toBe(13);
  await board.keys("Escape");
  await expect.poll(isFull).toBe(false);
  await expect(board.button("Problem")).toBeVisible();
});

for (const [link, parts] of [
  ["problem=grid&size=6x7&method=recursion&step=14", ["explanation", "tree"]],
  ["start=5,2&target=4,4", ["explanation", "layers"]],
  ["problem=grid&size=18&method=memo&costs", ["costs"]],
]) {
  test(`a presentation of ${link} needs no scrolling`, async ({ open }) => {
    const board = await open(link);
    await board.press("More", "Present");
    for (const part of ["board", "player", ...parts]) {
      await expect(board.element.locator(`[part="${part}"]`)).toBeInViewport({ ratio: 1 });
    }
  });
}
