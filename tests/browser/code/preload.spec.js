// Python is loaded from the first keystroke, so that the first verdict need not wait for it.

import { expect, test } from "./checking.js";
import { outcome, write } from "./editor.js";

const GRID = "problem=grid&mode=code";
const WRONG = "def count_paths(grid):\n    return 7";
const expectVerdict = (board) => expect(outcome(board)).toHaveAttribute("data-state", "wrong", { timeout: 60_000 });

/** The requests for Python, each of which waits until the test answers it. */
async function holdPython(page) {
  const held = [];
  await page.route("**/knightly-python.js", (route) => held.push(route));
  return held;
}

test("the first keystroke in Python starts it, and a check joins that start", async ({ open, page }) => {
  const held = await holdPython(page);
  const board = await open(`${GRID}&language=javascript`);
  await write(board, "// mine");
  await board.press("Python");
  await board.field("Your code").click();
  expect(page.frames()).toHaveLength(1);
  await write(board, WRONG);
  await expect.poll(() => held.length).toBe(1);
  await expect(outcome(board)).toHaveAttribute("data-state", "idle");
  const sandbox = page.frames()[1];
  await board.press("Check");
  await expect(outcome(board)).toContainText("Loading Python");
  await held[0].continue();
  await expectVerdict(board);
  expect(held).toHaveLength(1);
  expect(sandbox.isDetached()).toBe(false);
});

test("JavaScript is checked while Python is still on its way", async ({ open, page }) => {
  await holdPython(page);
  const board = await open(GRID);
  await write(board, WRONG);
  await board.press("JavaScript", "Check");
  await expectVerdict(board);
});

test("Stop ends a start that a check has joined, and the next check works", async ({ open, page }) => {
  const held = await holdPython(page);
  const board = await open(GRID);
  await write(board, WRONG);
  await expect.poll(() => held.length).toBe(1);
  await board.press("Check");
  await expect(outcome(board)).toContainText("Loading Python");
  await board.press("Stop");
  await expect(outcome(board)).toHaveAttribute("data-state", "idle");
  await expect.poll(() => page.frames().length).toBe(1);
  await page.unrouteAll();
  await board.press("Check");
  await expectVerdict(board);
});

test("an early start that fails says nothing, and only Check tries again", async ({ open, page, expectedErrors }) => {
  expectedErrors.push(/Failed to load/);
  const held = await holdPython(page);
  const board = await open(GRID);
  await write(board, WRONG);
  // It is fetched, and then tried as a script.
  for (const at of [0, 1]) {
    await expect.poll(() => held.length).toBe(at + 1);
    await held[at].fulfill({ status: 404 });
  }
  await expect.poll(() => page.frames().length).toBe(1);
  await page.keyboard.type("77");
  await expect(outcome(board)).toHaveAttribute("data-state", "idle");
  expect(page.frames()).toHaveLength(1);
  await page.unrouteAll();
  await board.press("Check");
  await expectVerdict(board);
});
