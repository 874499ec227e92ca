// Check code, used by hand.

import { listen } from "../embedding/host.js";
import { expect, program, test } from "./checking.js";
import { expectCode, outcome } from "./editor.js";
import { RIGHT } from "./shapes.js";

const GRID = "problem=grid&mode=code&language=javascript";
const SOUND = RIGHT["plain numbers"][1];

test("a wrong solution is shown its smallest board, its table and its mistake", async ({ open, page }) => {
  const heard = await listen(page);
  const board = await open("problem=grid&size=3x4&walls=0,1&mode=code");
  const { code } = program("py-walls-ones-past-a-wall");
  await board.fill({ "Your code": code });
  await board.press("Check");
  await expect(outcome(board)).toContainText(/gives 1 on 1×3\. The answer is 0.*known mistake/, { timeout: 60_000 });
  await board.expectCells(/not/, [/^0,2.*1, not 0.*first/, /^0,3/, /^1,2/, /^1,3/, /^2,2/, /^2,3/]);
  expect((await heard()).filter(({ name }) => name === "answer")).toMatchObject([
    { detail: { kind: "code", answer: code, correct: false, diagnosis: "edge-past-wall" } },
  ]);
  await board.press("Smallest that fails");
  await expect(board.question).toContainText("1 × 3");
  expect((await board.settings()).size).toEqual([3, 4]);
  await board.press("Open in Explore");
  expect(await board.settings()).toMatchObject({ mode: "explore", size: [1, 3] });
  await page.goBack();
  await expectCode(board, code);
  await expect(outcome(board)).toContainText("known mistake");
});

test("the table follows an edit of the board, and an edit of the code dates the verdict", async ({ open }) => {
  const board = await open(`${GRID}&size=2x3`);
  await board.fill({ "Your code": RIGHT["an exported function with types"][1] });
  await board.press("Check");
  await expect(outcome(board)).toContainText(/passed on \d{3,} boards/);
  await expect(board.cell([1, 2])).toHaveAccessibleName(/ 3$/);
  await board.click([0, 1]);
  await expect(board.cell([1, 2])).toHaveAccessibleName(/ 1$/);
  await expect(outcome(board)).not.toHaveAttribute("data-stale");
  await board.field("Your code").press("x");
  await expect(outcome(board)).toHaveAttribute("data-stale");
});

test("a hidden answer is not written on the board, whether the code is right or wrong", async ({ open }) => {
  const board = await open(`${GRID}&size=5x5&hide=answer`);
  await board.fill({ "Your code": SOUND });
  await board.press("Check");
  await expect(board.cell([4, 3])).toHaveAccessibleName(/yours 35$/);
  await expect(board.cell([4, 4])).toHaveAccessibleName(/yours ✓$/);
  await board.fill({ "Your code": "function paths(rows, cols) { return 1; }" });
  await board.press("Check");
  await expect(board.cell([4, 4])).toHaveAccessibleName(/yours 1, not right$/);
});

test("every starter can be called, and is wrong", async ({ open }) => {
  const questions = {
    knight: "walks shortest survival",
    grid: "paths min max game",
    attacks: "pairs removals placements",
  };
  const board = await open("mode=code");
  for (const language of ["javascript", "python"]) {
    for (const [problem, names] of Object.entries(questions)) {
      for (const question of names.split(" ")) {
        const link = `problem=${problem}&question=${question}&size=4&mode=code&language=${language}`;
        await board.element.evaluate((element, link) => Object.assign(element, { link }), link);
        await expect(outcome(board)).toHaveAttribute("data-state", "idle");
        await board.press("Check");
        await expect(outcome(board), link).toHaveAttribute("data-state", "wrong", { timeout: 60_000 });
      }
    }
  }
});

test("a draft outlasts a reload and a detour, and stays out of the address", async ({ open, page }) => {
  const board = await open(GRID);
  await board.fill({ "Your code": SOUND });
  await board.press("Python");
  await expectCode(board, /^def count_paths/);
  await board.press("JavaScript", "Explore", "Your code");
  await page.reload();
  await expectCode(board, SOUND);
  expect(page.url()).not.toContain("code=");
  await board.press("Starter");
  await expectCode(board, /^function countPaths/);
  await board.keys("Control+z");
  await expectCode(board, SOUND);
});

test("code goes into a link on request, and does not run there until Check is pressed", async ({ open, page }) => {
  const board = await open(GRID);
  const code = `${SOUND} // 100% <b>&mine</b> ♞.`;
  await board.fill({ "Your code": code });
  await board.press("Share");
  await expect(board.field("link")).not.toHaveValue(/code=f/);
  await board.press("Include my code");
  await expect(board.field("link")).toHaveValue(/code=f/);
  const link = await board.field("link").inputValue();
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.goto("about:blank");
  await page.goto(link);
  await expectCode(board, code);
  await board.click([1, 1]);
  await board.press("Undo");
  await expect(outcome(board)).toHaveAttribute("data-state", "idle");
  expect(page.frames()).toHaveLength(1);
  await board.press("Check");
  await expect(outcome(board)).toHaveAttribute("data-state", "passed");
});

test("a double click checks once, and Stop stops", async ({ open }) => {
  const board = await open(GRID);
  await board.fill({ "Your code": "function f(grid) { for (;;); }" });
  await board.button("Check").dblclick();
  await expect(outcome(board)).toHaveAttribute("data-state", "busy");
  await board.press("Stop");
  await expect(outcome(board)).toHaveAttribute("data-state", "idle");
  await board.fill({ "Your code": SOUND });
  await board.press("Check");
  await expect(outcome(board)).toHaveAttribute("data-state", "passed");
  await board.fill({ "Your code": "function f(grid) { for (;;) /(a+)+b/.test('a'.repeat(60)); }" });
  await board.press("Check", "Stop");
  await expect(outcome(board)).toHaveAttribute("data-state", "idle");
});

test("a pass is dated by a wall that the code cannot be told of", async ({ open }) => {
  const board = await open(`${GRID}&size=4x5`);
  await board.fill({ "Your code": SOUND });
  await board.press("Check");
  await expect(outcome(board)).toHaveAttribute("data-state", "passed");
  await board.click([1, 1]);
  await expect(outcome(board)).toHaveAttribute("data-stale", "board");
  await board.press("Undo");
  await expect(outcome(board)).not.toHaveAttribute("data-stale");
});

test("a long board that is still being read leaves the panel whole", async ({ open }) => {
  const board = await open(`${GRID}&question=min&weights=1+2;3+4`);
  await expectCode(board, /from 0 to 200/);
  await board.element.evaluate((element) => {
    element.setAttribute("weights", Array(300).fill("-7 ".repeat(300)).join(";"));
    element.setAttribute("hide", "answer");
  });
  await expectCode(board, /from -200 to 200/);
});

test("a pasted table has its first wrong square marked", async ({ open }) => {
  const board = await open("problem=grid&size=2x3&mode=code");
  await board.press("A printed table");
  await board.fill({ "Your table": "1 1 1\n1 2 4" });
  await board.press("Check");
  await board.expectCells(/not/, [/^1,2.*4, not 3.*first/]);
});

test("the starter follows the question's rules, and a learner's own text stays", async ({ open }) => {
  const board = await open(`${GRID}&size=4`);
  await expectCode(board, /A step goes right or down/);
  await board.element.evaluate((element) => element.toggleAttribute("diagonal"));
  await expectCode(board, /A step goes right, down or down-right/);
  await board.fill({ "Your code": "// mine" });
  await board.element.evaluate((element) => element.toggleAttribute("diagonal"));
  await expect(board.question).not.toContainText("down-right");
  await expectCode(board, "// mine");
});

test("what cannot be checked is said before any code is written", async ({ open }) => {
  const board = await open("problem=attacks&question=placements&size=4&knights=0,0&mode=code");
  await expect(outcome(board)).toContainText("Code cannot be checked on this board.");
});

test("a verdict says what it assumed, and the learner can change that", async ({ open }) => {
  const board = await open(GRID);
  const code = `function paths(grid) {
  const row = grid[0].map(() => 0n);
  grid.forEach((line, r) => line.forEach((wall, c) => (row[c] = !r && !c ? 1n : wall ? 0n : row[c] + (row[c - 1] ?? 0n))));
  return row.at(-1);
}`;
  await board.fill({ "Your code": code });
  await board.press("Check");
  await expect(outcome(board)).toContainText(/gives 1 on 1×1.*Assumed: 1 is a wall; either end may be a wall/);
  await board.element.getByRole("combobox", { name: "Called as" }).selectOption("paths(board), with both ends open");
  await expect(outcome(board)).toContainText(/passed.*Assumed: 1 is a wall; both ends are open/);
});

test("code in the other language is copied there, and is no wrong answer", async ({ open, page }) => {
  const heard = await listen(page);
  const board = await open(GRID);
  const code = RIGHT["a remainder"][1];
  await board.fill({ "Your code": code });
  await board.press("Check");
  await expect(outcome(board)).toHaveAttribute("data-state", "inconclusive");
  await board.press("Copy it to Python");
  await expect(board.button("Python")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expectCode(board, code);
  expect((await heard()).filter(({ name }) => name === "answer")).toEqual([]);
});
