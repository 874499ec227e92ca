import { picture } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";
import { plainCount } from "./support/solver.js";

async function expectBoard(board, settings) {
  const now = await board.settings();
  expect(now).toMatchObject(settings);
  await expect(board.answer).toHaveText(String(plainCount(now)));
}

for (const problem of ["knight", "grid"]) {
  test(`${problem}: each tool sets its square, and either end can be dragged`, async ({ open }) => {
    const board = await open(`problem=${problem}&moves=5`);
    for (const [tool, square] of Object.entries({ Start: [1, 1], Target: [5, 6], Wall: [2, 3] })) {
      await board.press(tool);
      await board.click(square);
    }
    await expectBoard(board, { start: [1, 1], target: [5, 6], walls: [[2, 3]] });
    await board.drag([1, 1], [0, 2]);
    await board.drag([5, 6], [4, 7]);
    await expectBoard(board, { start: [0, 2], target: [4, 7], walls: [[2, 3]] });
    await board.press("Undo", "Undo");
    await expectBoard(board, { start: [1, 1], target: [5, 6] });
  });

  test(`${problem}: a stroke paints or erases walls, and is one edit`, async ({ open }) => {
    const board = await open(`problem=${problem}&moves=6&step=0`);
    const row = [1, 2, 3, 4, 5, 6].map((col) => [3, col]);
    const plain = await board.pixel([3, 4]);
    await board.press("Wall");
    await board.drag([3, 1], [3, 6]);
    await expectBoard(board, { walls: row });
    await expect.poll(() => board.pixel([3, 4])).not.toEqual(plain);
    await board.drag([3, 6], [3, 3]);
    await expectBoard(board, { walls: row.slice(0, 2) });
    for (const [name, walls] of [
      ["Undo", row],
      ["Clear the walls", []],
      ["Undo", row],
      ["Undo", []],
      ["Redo", row],
    ]) {
      await board.press(name);
      await expectBoard(board, { walls });
    }
  });
}

test("knights are placed, dragged and removed, and never swallow each other", async ({ open }) => {
  const board = await open("problem=attacks");
  await board.click([1, 1], [2, 3], [4, 4]);
  await expect(board.question).toContainText("Yes, 2 attacking pairs");
  await board.drag([2, 3], [7, 7]);
  await expect(board.question).toContainText("No");
  await board.click([4, 4]);
  await expectBoard(board, {
    knights: [
      [1, 1],
      [7, 7],
    ],
  });
  await board.drag([7, 7], [1, 1]);
  expect((await board.settings()).knights).toHaveLength(2);
});

test("shrinking a board brings its ends back onto it, and can be undone", async ({ open }) => {
  const board = await open("start=6,1&target=7,7&walls=5,5+1,1&moves=4");
  await board.fill({ Rows: 4 });
  await expectBoard(board, { size: [4, 8], start: [3, 1], target: [3, 7], walls: [[1, 1]] });
  await board.press("Undo");
  await expectBoard(board, {
    size: [8, 8],
    start: [6, 1],
    target: [7, 7],
    walls: [
      [1, 1],
      [5, 5],
    ],
  });
});

test("typing 12 key by key does not crop the board at 1", async ({ open }) => {
  const board = await open("start=6,1&walls=5,5");
  await board.field("Rows").selectText();
  await board.keys("1", "2");
  await expectBoard(board, { size: [12, 8], start: [6, 1], walls: [[5, 5]] });
});

test("each problem keeps its board", async ({ open }) => {
  const board = await open("size=5&walls=1,1&moves=4");
  await board.press("Grid paths");
  await board.fill({ Rows: 3, Columns: 4 });
  await board.press("Knight attacks", "Clear the knights");
  await board.click([0, 0]);
  for (const [name, settings] of Object.entries({
    "Knight walks": { size: [5, 5], walls: [[1, 1]], moves: 4 },
    "Grid paths": { size: [3, 4] },
    "Knight attacks": { knights: [[0, 0]] },
  })) {
    await board.press(name);
    await expectBoard(board, settings);
  }
});

for (const [name, allowed, ...entries] of [
  ["Moves", /0 to 100,000/, "", "-1", "2.5", "three", "100001", "1e3", "1,5", "99999999999999999999999"],
  ["Rows", /1 to 1,000/, "", "-8", "0", "7.5", "1001", "4294967304"],
  ["Start", /7/, "", "8,0", "-1,0", "1.5,2", "i1", "a9", "3", "1,2,3"],
]) {
  test(`a bad entry in ${name} says what is allowed, and the board stays`, async ({ open }) => {
    const board = await open("start=5,2&target=4,4");
    const [settings, good] = [await board.settings(), await board.field(name).inputValue()];
    for (const entry of entries) {
      await board.fill({ [name]: entry });
      await expect(board.field(name), entry).toHaveAccessibleDescription(allowed);
      await expect(board.field(name)).toHaveAttribute("aria-invalid", "true");
      await expect(board.answer).toHaveText("21");
      expect(await board.settings()).toEqual(settings);
    }
    await board.fill({ [name]: good });
    await expect(board.alert).toHaveCount(0);
  });
}

for (const [name, entry, kept] of [
  ["Moves", "2.5", { moves: 3 }],
  ["Rows", "1001", { size: [8, 8] }],
]) {
  test(`${entry} typed key by key into ${name} leaves the board as it was`, async ({ open }) => {
    const board = await open("moves=3");
    await board.field(name).selectText();
    await board.keys(...entry, "Tab");
    await expect(board.alert).toBeVisible();
    await expect.poll(() => board.settings()).toMatchObject(kept);
  });
}

test("fields take what people type", async ({ open }) => {
  const board = await open("size=5");
  for (const [fields, settings] of [
    [{ Rows: "8 X 8" }, { size: [8, 8] }],
    [{ Columns: "8×9" }, { size: [8, 9] }],
    [{ Start: "(5, 2)" }, { start: [5, 2] }],
    [{ Start: " 4 3 " }, { start: [4, 3] }],
    [{ Target: "C3" }, { target: [5, 2] }],
    [{ Target: "Any" }, { target: "any" }],
    [{ Moves: "1,000" }, { moves: 1000 }],
  ]) {
    await board.fill(fields);
    expect(await board.settings()).toMatchObject(settings);
    await expect(board.alert).toHaveCount(0);
  }
});

test("a long answer is shortened, opens in full and copies as bare digits", async ({ open }) => {
  const board = await open("moves=200");
  const digits = String(plainCount(await board.settings()));
  await expect(board.answer).toHaveText(`${digits.slice(0, 10)}…${digits.slice(-8)}`);
  await expect(board.question).toContainText(`${digits.length} digits`);
  await board.question.getByRole("button", { name: "All digits" }).click();
  await expect(board.field("The answer in full")).toHaveValue(digits);
  expect(await board.copy("Copy")).toBe(digits);
});

test("where the clipboard is closed, the text is shown to select", async ({ page, open }) => {
  const board = await open("moves=26");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  });
  await board.press("Copy the answer");
  await expect(board.dialog.getByRole("textbox")).toHaveValue("593741680769005980");
});

for (const [hash, reason] of [
  ["start=4,4&target=5,5&moves=3", "Wrong colour"],
  ["moves=2", "Too far"],
  ["moves=6&walls=1,2+2,1", "Walled in"],
  ["moves=6&walls=7,7", /target.*wall/],
  ["size=3&target=1,1&moves=4", "never reaches"],
  ["problem=grid&size=0x3", "side of 0"],
  ["problem=grid&walls=0,1+1,0", "Walled in"],
  ["problem=grid&start=4,4&target=2,6", "behind the start"],
]) {
  test(`the zero of ${hash} is explained`, async ({ open }) => {
    const board = await open(hash);
    await expect(board.answer).toHaveText("0");
    await expect(board.remarks).toContainText(reason);
  });
}

test("a pair in the list lights up on the board by hover and by focus", async ({ page, open }) => {
  const board = await open("problem=attacks&knights=1,1+2,3+4,4");
  const [pair, plain] = [board.button("2,3 and 4,4"), await picture(board.canvas)];
  for (const [on, off] of [
    [() => pair.hover(), () => page.mouse.move(0, 0)],
    [() => pair.focus(), () => pair.blur()],
  ]) {
    await on();
    await expect.poll(() => picture(board.canvas)).not.toBe(plain);
    await off();
    await expect.poll(() => picture(board.canvas)).toBe(plain);
  }
});

test("board, answer and player fit 1280×720", async ({ page, open }) => {
  const board = await open();
  for (const name of ["Knight walks", "Grid paths", "Knight attacks"]) {
    await board.press(name);
    for (const part of [board.canvas, board.answer, board.element.locator('[part="player"]')]) {
      await expect(part, name).toBeInViewport({ ratio: 0.999 });
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
});
