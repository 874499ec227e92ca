import { expect, test } from "./support/fixtures.js";

const LONG_JOB = { Rows: 100, Columns: 100, Target: "any", Moves: "10,000" };

for (const [base, key, value, limit, field] of [
  [{}, "moves", "100001", "100,000", "Moves"],
  [{}, "size", "1001", "1,000", "Rows"],
  [{ problem: "grid" }, "size", "1000001", "1,000,000", "Rows"],
  [{ problem: "grid", walls: "1,1" }, "size", "2001x2000", "4,000,000", "Rows"],
  [{ problem: "attacks" }, "size", "4001", "4,000", "Columns"],
  [{ problem: "attacks", question: "removals" }, "size", "501x501", "250,000", "Rows"],
]) {
  test(`${key} ${value} with ${JSON.stringify(base)} is refused by every route`, async ({ page, open }) => {
    const past = { ...base, [key]: value };
    const board = await open(String(new URLSearchParams(past)));
    await expect(board.alert).toContainText(limit);
    await expect(page.evaluate((settings) => Knightly.solve(settings), past)).rejects.toThrow(limit);

    await open(String(new URLSearchParams({ ...base, size: 5 })));
    await expect(board.alert).toHaveCount(0);
    await board.fill({ [field]: value });
    await expect(board.alert).toContainText(limit);
    await board.fill({ [field]: 6 });
    await expect(board.alert).toHaveCount(0);

    const settings = await board.settings();
    await board.element.evaluate((element, attribute) => element.setAttribute(...attribute), [key, value]);
    await expect(board.alert).toContainText(limit);
    expect(await board.settings()).toEqual(settings);
    await board.element.evaluate((element, key) => element.setAttribute(key, "7"), key);
    await expect(board.alert).toHaveCount(0);
    await expect(board.answer).toHaveText(/^\d+$/);
  });
}

test("a wall on a grid too large for a table is refused", async ({ open }) => {
  const board = await open("problem=grid&size=3000");
  await board.press("Wall");
  await board.click([1500, 1500]);
  await expect(board.alert).toContainText("4,000,000");
  expect(await board.settings()).toMatchObject({ walls: [] });
});

for (const workers of [true, false]) {
  test(`a long job can be cancelled or superseded ${workers ? "in" : "without"} a worker`, async ({ page, open }) => {
    if (!workers) await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
    const board = await open("start=5,2&target=4,4");
    await board.fill(LONG_JOB);
    await expect(board.element.getByRole("progressbar")).toBeVisible();
    await expect(board.answer).toHaveText("");
    await board.press("Cancel");
    await expect(board.question).toContainText("Cancelled");
    await expect(board.answer).toHaveText("");
    await board.press("Start again");
    await expect(board.element.getByRole("progressbar")).toBeVisible();

    await board.answer.evaluate((answer) => {
      window.shown = new Set();
      const watch = () => answer.textContent && window.shown.add(answer.textContent);
      new MutationObserver(watch).observe(answer, { subtree: true, childList: true, characterData: true });
    });
    await board.fill({ Moves: 1 });
    await expect(board.answer).toHaveText("8");
    // Any reply to the old job would come before the reply to this one.
    await page.evaluate(() => Knightly.solve({ size: 100, moves: 300 }));
    expect(await page.evaluate(() => [...window.shown])).toEqual(["8"]);
    await expect(board.element.getByRole("progressbar")).toHaveCount(0);
  });
}

test("a table too large to keep gives its answer, and says why it is not shown", async ({ open }) => {
  const board = await open("problem=grid&size=100000");
  await expect(board.question).toContainText("60,203 digits");
  await expect(board.explanation).toContainText("at most 4,000,000 are shown");
});

test("a large board zooms and pans by wheel, drag, keys and buttons", async ({ page, open }) => {
  const board = await open("problem=grid&size=100");
  const where = () => board.rect([50, 50]);
  const [whole, settings] = [await where(), await board.settings()];
  await page.mouse.move(...(await board.point([50, 50])));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await where()).width).toBeGreaterThan(1.5 * whole.width);
  const zoomed = await where();
  expect(Math.abs(zoomed.x - whole.x)).toBeLessThan(zoomed.width);

  await page.keyboard.down("Shift");
  await board.drag([50, 50], [50, 60]);
  await page.keyboard.up("Shift");
  const panned = await where();
  expect(panned.x).toBeGreaterThan(zoomed.x + 5 * zoomed.width);
  await board.keys("Shift+ArrowRight");
  expect((await where()).x).toBeLessThan(panned.x);
  await board.keys("+");
  expect((await where()).width).toBeGreaterThan(1.5 * zoomed.width);
  expect(await board.settings()).toEqual(settings);

  await board.click([52, 51]);
  expect(await board.settings()).toMatchObject({ target: [52, 51] });
  await board.press("Reset the view");
  expect((await where()).width).toBe(whole.width);
});

for (const zooms of [[], Array(6).fill("Zoom in")]) {
  test(`the wheel over a ${zooms.length ? "zoomed" : "whole"} board scrolls the page`, async ({ page, open }) => {
    const board = await open("problem=grid&size=1000");
    await page.addStyleTag({ content: "body { height: 300vh }" });
    await board.press(...zooms);
    await page.evaluate(() => scrollTo(0, 0));
    await board.canvas.hover();
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
}

test("the wheel pans a zoomed board sideways, and with Alt up and down", async ({ page, open }) => {
  const board = await open("problem=grid&size=100");
  await board.press("Zoom in", "Zoom in");
  await board.canvas.hover();
  const before = await board.rect([50, 50]);
  await page.mouse.wheel(-60, 0);
  await page.keyboard.down("Alt");
  await page.mouse.wheel(0, -40);
  await expect
    .poll(() => board.rect([50, 50]))
    .toMatchObject({ x: expect.closeTo(before.x + 60), y: expect.closeTo(before.y + 40) });
});

test("a lone knight shows from afar", async ({ open }) => {
  const board = await open("problem=attacks&size=4000&knights=2000,501");
  const [knight, empty] = [await board.pixel([2000, 501]), await board.pixel([1000, 501])];
  expect(empty[0] - knight[0]).toBeGreaterThan(100);
});

test("a long list of pairs is paged", async ({ open }) => {
  const board = await open(`problem=attacks&board=${Array(12).fill("N".repeat(12)).join("%0A")}`);
  await expect(board.answer).toHaveText("440");
  await expect(board.button("0,0 and 1,2")).toBeVisible();
  await board.press("Last page");
  await expect(board.button("10,11 and 11,9")).toBeVisible();
  await expect(board.button("0,0 and 1,2")).toHaveCount(0);
});

test("settings and events give a long list of knights as text that opens the same board", async ({ open }) => {
  const board = await open("problem=attacks");
  const { pairs, heard, read } = await board.element.evaluate(async (element) => {
    const changed = new Promise((resolve) => element.addEventListener("knightly-change", resolve));
    element.settings = { problem: "attacks", size: [400, 401], board: new Uint8Array(400 * 401).fill(1) };
    const [heard, read] = [(await changed).detail, element.settings];
    return { pairs: (await Knightly.solve(heard)).count, heard: { ...heard }, read: JSON.parse(JSON.stringify(read)) };
  });
  expect(pairs).toBe(BigInt(2 * (399 * 399 + 398 * 400)));
  expect(heard.knights).toMatch(/^~b401\.160400\./);
  expect(read).toEqual(heard);
});
