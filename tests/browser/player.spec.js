import { picture } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";

const line = (board) => board.element.locator('[part="code"] mark');

test("a grid fills cell by cell, from its base case", async ({ open }) => {
  const board = await open("problem=grid&size=3x3");
  await board.press("Code and costs", "First step");
  await expect(board.button("Back")).toBeDisabled();
  const pending = await board.pixel([1, 1]);
  await board.press("Forward");
  await expect(board.formula).toHaveText("paths(0,0) = 1");
  await expect(line(board)).toContainText("is the start");
  await board.press("Forward", "Forward", "Forward", "Forward");
  await expect(board.formula).toHaveText("paths(1,1) = 1 + 1 = 2");
  await expect(line(board)).toContainText("paths[r-1][c] + paths[r][c-1]");
  await board.expectCells("read by this step", [/^0,1/, /^1,0/]);
  await expect(board.cell([1, 2])).toHaveAccessibleName(/not filled/);
  expect(await board.pixel([1, 1])).not.toEqual(pending);
  await board.press("Row", "Forward");
  expect(await board.step()).toBe(6);
  await board.press("Last step");
  await expect(board.formula).toHaveText("paths(2,2) = 3 + 3 = 6");
  await expect(board.button("Forward")).toBeDisabled();
});

test("a knight's table steps by move, and its strip goes to a layer", async ({ open }) => {
  const board = await open("start=5,2&target=4,4");
  await board.press("Move", "First step", "Forward", "Forward");
  expect(await board.step()).toBe(128);
  await expect(board.cell([3, 1])).toHaveAccessibleName(/, 1$/);
  await board.press(/^after 2/);
  await expect(board.cell([5, 2])).toHaveAccessibleName(/, 8$/);
});

test("the scan looks four ways from each knight, and says why", async ({ open }) => {
  const board = await open("problem=attacks&knights=1,1+2,3");
  await board.press("First step", "Forward", "Forward");
  await expect(board.formula).toHaveText("pairs = 0 + 1 = 1");
  await expect(board.explanation).toContainText("Four looks are enough");
  await expect(board.element.getByRole("slider")).toHaveAttribute("max", "8");
});

for (const hash of [
  "size=4&target=1,2&moves=1",
  "size=4&question=shortest",
  "problem=grid&size=2x3&method=memo",
  "problem=attacks&knights=1,1+2,3",
]) {
  test(`${hash} plays to its end, and back undoes forward`, async ({ open }) => {
    const board = await open(hash);
    await board.press("First step", "Forward");
    const shown = async () => [await board.step(), await board.explanation.innerText(), await picture(board.canvas)];
    const first = await shown();
    await board.press("Forward");
    expect(await shown()).not.toEqual(first);
    await board.press("Back");
    expect(await shown()).toEqual(first);
    await board.speed("20×");
    await board.press("Watch");
    await expect(board.button("Forward")).toBeDisabled();
    await expect(board.button("Watch")).toBeVisible();
  });
}

test("pausing stops the player", async ({ page, open }) => {
  await page.clock.install();
  const board = await open("problem=grid");
  await board.press("Watch");
  await expect.poll(() => board.step()).toBeGreaterThan(0);
  await board.press("Pause");
  const step = await board.step();
  await page.clock.runFor(10_000);
  expect(await board.step()).toBe(step);
});

test("the slider takes a click and keys", async ({ open }) => {
  const board = await open("problem=grid&size=6x7");
  await board.element.getByRole("slider").click();
  expect(await board.step()).toBe(21);
  await board.keys("ArrowLeft");
  await expect(board.formula).toHaveText("paths(2,5) = 6 + 15 = 21");
});

test("a filled cell can be inspected, which edits nothing", async ({ open }) => {
  const board = await open("problem=grid&size=6x7");
  await board.press("Inspect");
  await board.click([2, 3]);
  await expect(board.formula).toHaveText("paths(2,3) = 4 + 6 = 10");
  await expect(board.button("Undo")).toBeHidden();
  await board.click([2, 3]);
  await expect(board.formula).toContainText("462");
});

test("a reader with the player alone can step but not edit", async ({ open }) => {
  const board = await open("problem=grid&size=6x7&controls=player");
  await board.drag([0, 0], [2, 2]);
  await board.keys("w", "Enter");
  await board.press("First step", "Forward");
  expect(await board.settings()).toMatchObject({ start: [0, 0], walls: [], step: 1 });
  await expect(board.element.getByRole("textbox")).toHaveCount(0);
});
