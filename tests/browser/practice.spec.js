import { picture } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";
import { isJump, pairsOf, plainCount } from "./support/solver.js";

const prompt = (board) => board.element.locator("#prompt");
const feedback = (board) => board.element.locator('[part="practice"]').getByRole("status");
const lastAttempt = (board) => board.page.evaluate(() => window.attempts.at(-1));
const isOver = async (board) => (await board.button("Try it again").count()) > 0;

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.attempts = [];
    addEventListener("knightly-answer", (event) => window.attempts.push(event.detail));
  }),
);

/** Works out the question on show, as a student would. */
async function workOut(board) {
  const [words, settings] = [await prompt(board).textContent(), await board.settings()];
  const square = words
    .match(/(\d+),(\d+)/)
    .slice(1)
    .map(Number);
  const moves = Number(words.match(/layer for (\d+)/)?.[1]);
  if (words.startsWith("What")) return { value: plainCount({ ...settings, target: square, moves }) };
  const [rows, cols] = settings.size;
  const all = Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);
  const before = ([r, c]) => r <= square[0] && c <= square[1] && r + c + 1 === square[0] + square[1];
  const open = all.filter((other) => !settings.walls.some((wall) => String(wall) === String(other)));
  return { squares: open.filter(settings.problem === "grid" ? before : (other) => isJump(other, square)) };
}

async function answer(board, { value, squares = [] }) {
  await board.click(...squares);
  if (value !== undefined) await board.fill({ "Your answer": value });
  await board.press("Check");
}

async function skipTo(board, question) {
  while (!question.test(await prompt(board).textContent())) await board.press("Hint", "Hint", "Show me", "Next");
}

for (const hash of ["problem=grid&level=3&seed=5", "problem=knight&level=2&seed=5&controls=none"]) {
  test(`a student who knows ${hash} gets full marks`, async ({ open }) => {
    const board = await open(`mode=practice&${hash}`);
    let asked = 0;
    for (; !(await isOver(board)); asked++) {
      await expect(board.answer).toHaveCount(0);
      await answer(board, await workOut(board));
      await expect(feedback(board)).toContainText("Right.");
      expect(await lastAttempt(board)).toMatchObject({ correct: true, diagnosis: null });
      await board.press("Next");
    }
    expect(asked).toBeGreaterThan(4);
    await expect(prompt(board)).toContainText(`${asked} of ${asked} questions right`);
  });
}

const GRID = "problem=grid&size=4x5";
const WALLED = "problem=grid&size=3x4&walls=1,3";
for (const [hash, question, tries] of [
  [GRID, /^What.* 0,0/, [[{ value: 0 }, "base-case"]]],
  [
    GRID,
    /^What.* 3,4/,
    [
      [{ value: 20 }, null],
      [{ value: 300 }, "product"],
      [{ value: 15 }, "missed-square"],
      [{ value: 36 }, "arithmetic"],
      [{ value: 99 }, null],
    ],
  ],
  [
    WALLED,
    /^Which.* 2,3/,
    [
      [{ squares: [] }, "missed-square"],
      [
        {
          squares: [
            [2, 2],
            [1, 3],
          ],
        },
        "wall-counted",
      ],
      [
        {
          squares: [
            [1, 3],
            [0, 0],
          ],
        },
        "not-a-move",
      ],
    ],
  ],
  [`${GRID}&diagonal`, /^What.* 3,4/, [[{ value: 63 }, "max"]]],
  [WALLED, /^What.* 2,3/, [[{ value: 10 }, "wall-counted"]]],
  ["size=5&start=2,2&target=2,2&moves=4", /^What.* 2,2 in the layer for 4/, [[{ value: 8 }, "wrong-layer"]]],
]) {
  test(`${tries.map(([, name]) => name ?? "no guess").join(", ")}: diagnosed on ${hash}`, async ({ open }) => {
    const board = await open(`mode=practice&${hash}`);
    await skipTo(board, question);
    for (const [wrong, diagnosis] of tries) {
      const before = await picture(board.canvas);
      await answer(board, wrong);
      await expect(feedback(board)).toContainText("Not yet.");
      expect(await lastAttempt(board)).toMatchObject({
        correct: false,
        diagnosis,
        question: expect.stringMatching(question),
      });
      if (wrong.squares) expect(await picture(board.canvas)).not.toBe(before);
    }
  });
}

test("nothing gives the answer away before the hints run out", async ({ open }) => {
  const board = await open("mode=practice&problem=grid&size=6x7");
  const everything = () =>
    board.element.evaluate((element) => element.shadowRoot.innerHTML.replace(/<svg.*?<\/svg>/g, ""));
  expect(await everything()).not.toMatch(/\b462\b/);
  await skipTo(board, /^What.* 5,6/);
  await board.press("Export");
  await expect(board.button("CSV")).toHaveCount(0);
  await board.press("Close", "Hint");
  await expect(feedback(board)).not.toContainText("252");
  await board.press("Hint");
  await expect(feedback(board)).toContainText("210 + 252");
  expect(await everything()).not.toMatch(/\b462\b/);
  await board.press("Show me");
  await expect(feedback(board)).toContainText("462");
  await board.press("Next");
  await expect(prompt(board)).toContainText(/^0 of \d+ questions/);
});

test("practice works by keys alone", async ({ open }) => {
  const board = await open("mode=practice&problem=grid&size=3");
  await board.field("Your answer").focus();
  await board.keys("x", "Enter");
  await expect(feedback(board)).toContainText("whole number");
  await board.keys("Backspace", "1", "Enter", "Enter");
  await expect(prompt(board)).toHaveText(/^Which squares does 0,1/);
  await expect(prompt(board)).toBeFocused();
  await board.grid.focus();
  await board.keys("Control+Home", "Enter");
  await board.button("Check").press("Enter");
  await expect(feedback(board)).toContainText("Right.");
});

test("the memo asks hit or compute, and has some of each", async ({ open }) => {
  const board = await open("mode=practice&problem=grid&size=4&method=memo");
  const firstTries = new Set();
  while (!(await isOver(board))) {
    await board.expectCells("in question", [/question, on the path$/]);
    await board.press("Hit");
    const { correct, diagnosis } = await lastAttempt(board);
    firstTries.add(diagnosis);
    if (!correct) await board.press("Compute");
    await board.press("Next");
  }
  expect(firstTries).toEqual(new Set([null, "false-hit"]));
  await expect(prompt(board)).toContainText("Watch for");
});

test("every attacking pair must be found", async ({ open }) => {
  const board = await open("mode=practice&problem=attacks&seed=3&level=2");
  const { knights } = await board.settings();
  const [first, ...others] = pairsOf(knights);
  await board.expectCells(
    "knight",
    knights.map((knight) => `${knight}, knight`),
  );
  await board.click(
    knights[0],
    knights.slice(1).find((knight) => !isJump(knight, knights[0])),
  );
  expect(await lastAttempt(board)).toMatchObject({ correct: false, diagnosis: "not-a-move" });
  await board.click(...others.flat());
  await board.press("That is all of them");
  expect(await lastAttempt(board)).toMatchObject({ correct: false, diagnosis: "missed-pair" });
  await board.click(...first.toReversed());
  await board.press("That is all of them");
  await expect(feedback(board)).toContainText(`${others.length + 1} attacking pairs`);
});

test("the link carries a new exercise", async ({ page, open }) => {
  const board = await open();
  await board.press("Practice", "3");
  const { seed } = await board.settings();
  await board.press("New exercise");
  const settings = await board.settings();
  expect(settings.seed).not.toBe(seed);
  await expect(page).toHaveURL(new RegExp(`seed=${settings.seed}`));
  await page.reload();
  await expect(prompt(board)).toBeVisible();
  expect(await board.settings()).toEqual(settings);
});

test("leaving practice brings back the board that was being explored", async ({ open }) => {
  const board = await open("problem=grid&size=6x7&walls=2,2");
  const settings = await board.settings();
  await board.press("Practice", "Explore");
  expect(await board.settings()).toMatchObject({ size: settings.size, walls: settings.walls });
});

test("a board too large to work by hand offers an exercise", async ({ open }) => {
  const board = await open("mode=practice&size=50");
  await expect(board.element).toContainText("too large to work by hand");
  await board.press("New exercise");
  await expect(prompt(board)).toBeVisible();
});

test("an exercise that is left unfinished is the one that practice comes back to", async ({ open }) => {
  const board = await open("problem=grid&mode=practice&seed=11&level=2");
  await board.press("Explore", "Practice");
  expect(await board.settings()).toMatchObject({ mode: "practice", seed: 11, level: 2 });
});

test("on a phone, feedback comes into view", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const board = await open("mode=practice&seed=11&level=3");
  await board.fill({ "Your answer": 5 });
  await board.press("Check");
  await expect(board.element.locator("#feedback")).toBeInViewport({ ratio: 1 });
});
