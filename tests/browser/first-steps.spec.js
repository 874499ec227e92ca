import { expect, test } from "./support/fixtures.js";

test("a newcomer counts two knight moves from 4,4 to 5,5", async ({ open }) => {
  const board = await open();
  await expect(board.answer).toHaveText("21");
  await board.click([5, 5]);
  await board.drag([5, 2], [4, 4]);
  await board.fill({ Moves: 2 });
  await expect(board.answer).toHaveText("2");
  expect(await board.settings()).toMatchObject({ start: [4, 4], target: [5, 5], moves: 2 });
});

test("a newcomer gets 462 for 6×7", async ({ open }) => {
  const board = await open();
  await board.press("Grid paths");
  await board.fill({ Rows: 3, Columns: 3 });
  await expect(board.answer).toHaveText("6");
  await board.fill({ Rows: 6, Columns: 7 });
  await expect(board.answer).toHaveText("462");
  await expect(board.formula).toHaveText("paths(5,6) = 210 + 252 = 462");
});

test("knights on 1,1 and 2,3 are joined on the board", async ({ open }) => {
  const board = await open();
  await board.press("Knight attacks", "Clear the knights");
  const midway = () => board.pixel([1, 2], [0.5, 0.99]);
  const plain = await midway();
  await board.click([1, 1], [2, 3]);
  await expect(board.answer).toHaveText("1");
  await expect(board.button("1,1 and 2,3")).toBeVisible();
  const [red, , blue] = await midway();
  expect(plain[0] - plain[2]).toBeLessThan(40);
  expect(red - blue).toBeGreaterThan(120);
});

test("26 moves corner to corner is exact", async ({ open }) => {
  const board = await open();
  await board.fill({ Start: "0,0", Target: "7,7", Moves: 26 });
  await expect(board.answer).toHaveText("593741680769005980");
});
