import { expect, test } from "./support/fixtures.js";

for (const [reducedMotion, moves] of [
  ["reduce", false],
  ["no-preference", true],
]) {
  test(`with motion set to ${reducedMotion}, the piece ${moves ? "travels" : "stays"}`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    const board = await open("problem=grid&size=6x7");
    await page.clock.pauseAt(Date.now() + 600_000);
    await board.button("Show them").press("Enter");
    await page.clock.runFor(100);
    const now = () => board.canvas.evaluate((canvas) => canvas.toDataURL());
    const first = await now();
    await page.clock.runFor(700);
    expect((await now()) !== first).toBe(moves);
  });
}

test("the canvas follows the theme", async ({ page, open }) => {
  const board = await open("problem=attacks");
  const brightness = async () => Math.max(...(await board.pixel([0, 0])));
  expect(await brightness()).toBeGreaterThan(180);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(brightness).toBeLessThan(100);
  await board.press("More", "Light");
  await expect.poll(brightness).toBeGreaterThan(180);
});

/** The WCAG contrast between the lightest and the darkest pixel of a screenshot. */
async function contrast(base64) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
  await image.decode();
  const copy = new OffscreenCanvas(image.width, image.height).getContext("2d");
  copy.drawImage(image, 0, 0);
  const { data } = copy.getImageData(0, 0, image.width, image.height);
  const linear = (level) => (level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4);
  const luminances = Array.from({ length: data.length / 4 }, (_, at) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, part) => sum + weight * linear(data[4 * at + part]), 0.05),
  );
  return Math.max(...luminances) / Math.min(...luminances);
}

/** The middle of an element's own words, clear of its edges. */
function amidWords(element) {
  const range = document.createRange();
  range.selectNode([...element.childNodes].find((node) => node instanceof Text && node.data));
  const [{ x, y, width, height }] = range.getClientRects();
  return { x: x + width / 4, y: y + height / 3, width: width / 2, height: height / 3 };
}

test.describe("in forced colours", () => {
  test.use({ deviceScaleFactor: 3 });

  // axe reads styles, and so misses the plate that the browser paints behind text.
  for (const colorScheme of ["light", "dark"]) {
    test(`highlighted text can be read on ${colorScheme}`, async ({ page, open }) => {
      await page.emulateMedia({ colorScheme, forcedColors: "active" });
      const board = await open("problem=grid&step=20");
      await board.press("Code and costs");
      for (const text of [board.button("Watch"), board.button("Target"), board.element.locator("mark")]) {
        const shot = await page.screenshot({ clip: await text.evaluate(amidWords) });
        const ratio = await page.evaluate(contrast, shot.toString("base64"));
        expect.soft(ratio, await text.textContent()).toBeGreaterThan(4.5);
      }
    });
  }
});
