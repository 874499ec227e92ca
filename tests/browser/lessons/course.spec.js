// A student works through every page of the course.

import { program } from "../code/checking.js";
import { expect, test } from "../support/fixtures.js";
import { Lesson } from "./lesson.js";

const squares = (text) => text.split(" ").map((square) => square.split(",").map(Number));
const click = (text) => (board) => board.click(...squares(text));

/** By the keyboard's buttons, which wait for each walk to land. */
const walk = (text) => async (board) => {
  for (const square of text.split(" ")) await board.button(`Move to ${square}`).press("Enter");
};

const predict = (number) => async (board) => {
  await board.element.getByRole("textbox").fill(String(number));
  await board.press("Check");
  await expect(board.element.locator('[part="prompt"]')).toContainText("Right.");
};

const fill = (cells) => async (board) => {
  await board.field("Your answer").focus();
  for (const cell of cells.split(" ")) await board.page.keyboard.type(`${cell}\n`);
};

const write = (language, code) => async (board) => {
  await board.press(language);
  await board.fill({ "Your code": code });
  await board.press("Check");
};

/** A page to read has nothing to complete: it must show what its words promise. */
const see = (words, ...presses) =>
  Object.assign(
    async (board, section) => {
      await board.press(...presses);
      await expect(section).toContainText(words);
    },
    { isRead: true },
  );

const PEACE = `function count(rows, cols) {
  let ways = new Map([[0, 1n]]);
  for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) {
    const jumps = [[1, 2], [1, -2], [2, 1], [2, -1]].filter(([, left]) => c - left >= 0 && c - left < cols);
    const attackers = jumps.reduce((mask, [up, left]) => mask | (1 << (up * cols + left - 1)), 0);
    const next = new Map(), keep = (1 << (2 * cols + 1)) - 1;
    const add = (key, count) => next.set(key & keep, (next.get(key & keep) ?? 0n) + count);
    for (const [frontier, count] of ways) {
      add(frontier << 1, count);
      if (!(frontier & attackers)) add((frontier << 1) | 1, count);
    }
    ways = next;
  }
  return [...ways.values()].reduce((a, b) => a + b);
}`;

const COURSE = {
  Stairs: [
    walk("1 2 3 4 1 2 4 1 3 4 2 3 4 2 4"),
    predict(55),
    see("ways(5) = 5 + 3 = 8", "Last step"),
    see(/Recursion35421 callsMemo41 calls/),
    see("ways(9) = 34 + 21 = 55", "Last step"),
    fill("1 1 2 4 7 13 24"),
    click("0,3"),
    see("Next lesson"),
  ],
  "Grid paths": [
    walk("0,1 0,2 1,2 2,2 0,1 1,1 1,2 2,2 0,1 1,1 2,1 2,2 1,0 1,1 1,2 2,2 1,0 1,1 2,1 2,2 1,0 2,0 2,1 2,2"),
    predict(70),
    see("paths(2,2) = 3 + 3 = 6", "Last step"),
    see(/Table324 cells/),
    see("paths(0,0) = 1", "Forward"),
    fill("1 1 0 0 1 2 2 2 2 1 3 5 7 9"),
    click("1,1"),
    write("JavaScript", program("js-walls-atcoder-stdin").code),
  ],
  "The cheapest path": [
    walk("0,1 0,2 1,2 2,2"),
    predict(11),
    see("cost(2,2)", "Last step"),
    see("That greedy path totals 20", "Last step"),
    fill("2 3 9 6 10 11 7 10 15"),
    async (board) => {
      await board.click([0, 0]);
      await board.fill({ "The number on 0,0": 6 });
    },
    write("Python", program("py-min-two-methods-mutates-input").code),
  ],
  "Knight walks": [
    walk("1,2 0,0 1,2 1,2 0,4 1,2 1,2 2,0 1,2 1,2 2,4 1,2 1,2 3,1 1,2 1,2 3,3 1,2 2,1 0,0 1,2 2,1 3,3 1,2"),
    predict(0),
    see("ways(3, (1,2))", "Last step"),
    see(/Recursion29772505 calls.*Table704 cells/),
    see("ways(3, (1,2))", "Last step"),
    fill("1 1 1 2 1 1 1 1 2"),
    click("1,2"),
    write("JavaScript", program("js-knight-bigint-layers").code),
  ],
  "Knights in peace": [
    click("0,0 0,2 1,1 2,0 2,2"),
    async (board) => {
      await click("0,0 1,2 1,2 2,0 1,2 3,3")(board);
      await board.press("That is all of them", "Next");
    },
    predict(36),
    see("101693175442"),
    see("Decide 0,0", "Forward"),
    click("1,1"),
    write("JavaScript", PEACE),
  ],
};

for (const [at, [title, pages]] of Object.entries(COURSE).entries()) {
  test(`every page of “${title}” can be completed`, async ({ open, page }) => {
    test.slow();
    await page.addInitScript(() => {
      window.completed = 0;
      addEventListener("knightly-complete", () => window.completed++);
    });
    await open();
    await page.getByRole("link", { name: "Course", exact: true }).click();
    await page.locator("ol a").nth(at).click();
    const lesson = new Lesson(page);
    for (const [number, work] of pages.entries()) {
      await expect(lesson.bar).toContainText(`Page ${number + 1} of ${pages.length}`);
      const before = await page.evaluate(() => completed);
      await work(lesson.board, lesson.section);
      const now = () => page.evaluate(() => completed);
      await expect.poll(now, { message: `page ${number + 1}`, timeout: 60_000 }).toBe(before + (work.isRead ? 0 : 1));
      await expect(lesson.board.alert).toHaveCount(0);
      if (number + 1 < pages.length) await lesson.press("Next");
    }
    await lesson.section.getByRole("link").click();
    await expect(page).toHaveTitle(new RegExp(`^${Object.keys(COURSE)[at + 1] ?? "Knightly"}`));
  });
}

test("the first screen leads to the course, which lists every lesson", async ({ open, page }) => {
  await open();
  await page.getByRole("link", { name: "Take the course" }).click();
  await expect(page.locator("ol b")).toHaveText(Object.keys(COURSE));
});
