import { expect, test } from "./support/fixtures.js";

const CHEAPEST = "problem=grid&question=min&weights=1+3+1;1+5+1;4+2+1";

test("a number is typed on its square, and outlasts a reload", async ({ open, page }) => {
  const board = await open(CHEAPEST);
  await board.press("Number");
  await board.click([1, 1]);
  await expect(board.field("The number on 1,1")).toBeFocused();
  await page.keyboard.type("-20");
  await page.keyboard.press("Enter");
  await expect(board.field("The number on 1,2")).toBeFocused();
  await expect(board.answer).toHaveText(/^[-−]16$/);
  await page.reload();
  await expect(board.answer).toHaveText(/^[-−]16$/);
  await board.press("Undo");
  await expect(board.answer).toHaveText("7");
});

test("the strides are chosen in the sentence, and Back returns from an example", async ({ open, page }) => {
  const board = await open("problem=grid&size=3x4");
  await board.press("right or down", "Up or right");
  await expect(board.answer).toHaveText("10");
  expect(await board.settings()).toMatchObject({
    start: [2, 0],
    strides: [
      [-1, 0],
      [0, 1],
    ],
  });
  await board.press("Problem", /^The Fibonacci call tree/);
  await expect(board.formula).toContainText("ways(5) = 5 + 3 = 8");
  await page.goBack();
  await expect(board.question).toContainText("up or right");
});

test("solve takes weights in every form, and gives totals, paths and winners", async ({ open, page }) => {
  await open("");
  const results = await page.evaluate(() => {
    const grid = (settings) => Knightly.solve({ problem: "grid", ...settings });
    return Promise.all([
      grid({
        question: "min",
        weights: [
          [1, 3],
          [null, -5],
        ],
      }),
      grid({ question: "max", size: [2, 2], weights: Int32Array.of(1, 3, 4, -5) }),
      grid({ question: "min", weights: "1 #;# 1" }),
      grid({
        question: "game",
        size: [1, 5],
        strides: [
          [0, 1],
          [0, 2],
        ],
      }),
      grid({ strides: "0,1 0,-1" }).catch((error) => error.name),
    ]);
  });
  expect(results).toEqual([
    {
      count: 1n,
      total: -1n,
      best: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
    },
    {
      count: 1n,
      total: 0n,
      best: [
        [0, 0],
        [1, 0],
        [1, 1],
      ],
    },
    { count: 0n, total: null, best: [] },
    { count: 1n, wins: true },
    "RangeError",
  ]);
});

test("a large board of numbers is solved in the worker, and can be cancelled", async ({ open, page }) => {
  await open("");
  const outcome = await page.evaluate(async () => {
    const settings = { problem: "grid", question: "max", size: 2000, weights: new Int32Array(4e6).fill(-2) };
    settings.weights.fill(3, 0, 2000);
    const stop = new AbortController();
    const cancelled = Knightly.solve(settings, { signal: stop.signal }).catch((error) => error.name);
    stop.abort();
    const { total, count, best } = await Knightly.solve(settings);
    return [await cancelled, total, count, best.length, Knightly.memory().worker > 0];
  });
  expect(outcome).toEqual(["AbortError", 2002n, 1n, 3999, true]);
});

test("Escape leaves a square's box with the old number, and the focus on the board", async ({ open }) => {
  const board = await open("problem=grid&question=min&weights=1+3;2+5");
  await board.press("Number");
  await board.click([0, 0]);
  await board.keys("4", "2");
  await expect(board.answer).toHaveText("49");
  await board.keys("Escape");
  await expect(board.answer).toHaveText("8");
  await expect(board.grid).toBeFocused();
});
