// What an element keeps, and what it lets go, when a page changes it in awkward orders.

import { expect, GRID, test } from "./host.js";

const maze = (side, [row, col]) =>
  Array.from({ length: side }, (_, at) => (at === row ? `${".".repeat(col)}#` : "").padEnd(side, ".")).join("\n");

const leaveAndReturn = (board) =>
  board.element.evaluate(async (element) => {
    element.remove();
    await new Promise((resume) => setTimeout(resume, 20));
    document.body.append(element);
  });

const marks = (board, text) =>
  board.element.evaluate(async (element, text) => {
    if (text) element.setAttribute("board", text);
    else element.removeAttribute("board");
    await element.result;
    return [element.settings.size, element.settings.walls];
  }, text);

test("a board of any size or form gives way to the next", async ({ host }) => {
  const board = await host('<knightly-board problem="grid"></knightly-board>');
  await board.element.evaluate((element) => {
    element.settings = { problem: "grid", board: [Uint8Array.of(0, 1), [0, 0]] };
  });
  for (const [side, wall] of [
    [700, [5, 5]],
    [700, [9, 9]],
    [3, [1, 1]],
    [700, [2, 2]],
  ]) {
    expect(await marks(board, maze(side, wall))).toEqual([[side, side], [wall]]);
  }
  expect(await marks(board, null)).toEqual([[8, 8], []]);
});

test("settings that are still being read can be built on", async ({ host }) => {
  const board = await host(GRID);
  await board.element.evaluate(
    (element, board) => {
      element.settings = { problem: "attacks", board };
      element.settings = { ...element.settings, theme: "dark" };
      return element.result;
    },
    maze(700, [1, 1]),
  );
  expect(await board.settings()).toMatchObject({ size: [700, 700], knights: [[1, 1]], theme: "dark" });
});

test("refused settings and the last good ones both outlast leaving the page", async ({ host }) => {
  const board = await host(GRID);
  await board.element.evaluate((element) => {
    element.settings = { problem: "grid", size: 4, board: new Uint8Array(16), start: "9,9" };
  });
  await leaveAndReturn(board);
  await expect(board.alert).toContainText("9,9");
  expect(await board.settings()).toMatchObject({ size: [6, 7], target: [2, 2] });
  await board.element.evaluate((element) => element.setAttribute("start", "0,0"));
  await expect(board.answer).toHaveText("20");
});

test("a refused step does not hold up later changes", async ({ host }) => {
  const board = await host(GRID);
  await board.element.evaluate((element) => Object.assign(element, { step: -1 }));
  await expect(board.alert).toContainText("-1");
  await board.element.evaluate((element) => element.setAttribute("target", "5,6"));
  await expect(board.answer).toHaveText("462");
  await expect(board.alert).toHaveCount(0);
});

test("steps is never that of an earlier board", async ({ host }) => {
  const board = await host(GRID);
  const steps = () => board.element.evaluate((element) => element.steps);
  await expect.poll(steps).toBe(42);
  const atOnce = await board.element.evaluate(
    (element) => Object.assign(element, { settings: { size: 100, moves: 300 } }).steps,
  );
  expect(atOnce).toBe(null);
  await expect.poll(steps).toBe(3_010_000);
});

test("a link keeps the looks that it does not name, and the problem alone can be changed", async ({ host }) => {
  const board = await host('<knightly-board controls="none" theme="dark"></knightly-board>');
  await board.element.evaluate((element) => {
    element.link = "size=3&theme=light";
    element.settings = { ...element.settings, problem: "attacks" };
  });
  expect(await board.settings()).toMatchObject({ problem: "attacks", size: [3, 3], controls: "none", theme: "light" });
});
