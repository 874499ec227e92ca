// A student works through every page of the course.

import { program } from "../code/checking.js";
import { expect, test } from "../support/fixtures.js";
import { Lesson } from "./lesson.js";
import { PROGRAMS, RECURRENCES } from "./solutions.js";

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

const define = (text) => async (board) => {
  await board.fill({ Recurrence: text });
  await board.press("Check");
};

/** Each option by the words that it begins with. */
const choose = (options) => async (board) => {
  for (const option of options.split(", "))
    await board.element.locator('[part="play"]').getByRole("button", { name: option }).click();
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

const COURSE = {
  Stairs: [
    walk("1 2 3 4 1 2 4 1 3 4 2 3 4 2 4"),
    predict(55),
    see("ways(5) = 5 + 3 = 8", "Last step"),
    see(/Recursion35421 callsMemo41 calls/),
    see("ways(9) = 34 + 21 = 55", "Last step"),
    fill("1 1 2 4 7 13 24"),
    click("0,3"),
    see("running time"),
    write("Python", PROGRAMS.stairs),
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
  Coins: [
    choose("pay 3, pay 3"),
    predict(3),
    define(RECURRENCES.coins),
    see("The memo holds 7 of 7 cells", "Last step"),
    see("Greedy, the largest coin first, gets 5 coins", "Last step"),
    fill("0 1 2 3 1 1 2 3 2"),
    write("JavaScript", PROGRAMS.coins),
  ],
  "The knapsack": [
    choose("take item 4, skip, take item 2, take item 1"),
    predict(20),
    define(RECURRENCES.knapsack),
    see("gets 15", "Last step"),
    fill("0 0 0 0 0 0 0 0 3 3 3 3 0 0 3 4 4 7"),
    write("Python", PROGRAMS.knapsack),
  ],
  "Edit distance": [
    choose("insert n"),
    predict(3),
    define(RECURRENCES.edit),
    see("The alignment", "Last step"),
    fill("0 1 2 3 1 1 2 3 2 1 2 3 3 2 1 2"),
    write("JavaScript", PROGRAMS.edit),
  ],
  "The increasing subsequence": [
    choose("longest(6), longest(5), longest(3), longest(0)"),
    predict(5),
    define(RECURRENCES.rising),
    see("The subsequence", "Last step"),
    fill("1 1 2 2 3 4 1"),
    write("JavaScript", PROGRAMS.rising),
  ],
  "The matrix chain": [
    choose("split after 3, split after 1"),
    predict(20),
    define(RECURRENCES.chain),
    see("The brackets", "Last step"),
    fill("0 0 0 6 12 14"),
    write("Python", PROGRAMS.chain),
  ],
  "A problem of your own": [
    predict(28),
    see("What is the last choice"),
    define(RECURRENCES.porter),
    write("JavaScript", PROGRAMS.porter),
    see("The revision sheet"),
  ],
  "Knights in peace": [
    click("0,0 0,2 1,1 2,0 2,2"),
    async (board) => {
      await click("0,0 1,2 1,2 2,0 1,2 3,3")(board);
      await board.press("That is all of them");
    },
    predict(36),
    see("101693175442"),
    see("Decide 0,0", "Forward"),
    click("1,1"),
    write("JavaScript", PROGRAMS.peace),
  ],
};

for (const [at, [title, pages]] of Object.entries(COURSE).entries()) {
  test(`every page of “${title}” can be completed`, async ({ open, page, site }) => {
    test.slow();
    await page.addInitScript(() => {
      window.completed = 0;
      addEventListener("knightly-complete", () => window.completed++);
    });
    await open();
    await page.getByRole("link", { name: "Course", exact: true }).click();
    await page.locator("a[data-lesson]").nth(at).click();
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
    const exercises = pages.filter((work) => !work.isRead).length;
    await expect(lesson.summary).toContainText(`${exercises} of ${exercises} exercises done`);
    await lesson.section.locator(".onward").last().click();
    await expect(page).toHaveTitle(new RegExp(`^${Object.keys(COURSE)[at + 1] ?? "Knightly"}`));

    await page.goto(`${site.home}course/index.html`);
    await expect(page.locator("a[data-lesson]", { hasText: "✓ Done" }).locator("b")).toHaveText([title]);
    await expect(page.locator("a[data-lesson]").nth(at).locator("progress")).toHaveAttribute("max", String(exercises));
  });
}

test("the first screen leads to the course, which lists every lesson", async ({ open, page }) => {
  await open();
  await page.getByRole("link", { name: "Take the course" }).click();
  await expect(page.locator("a[data-lesson] b")).toHaveText(Object.keys(COURSE));
});

test("the index follows a lesson in another tab", async ({ page, context, site }) => {
  await page.goto(`${site.home}course/index.html`);
  const coins = page.getByRole("link", { name: "Coins" });
  await expect(coins).toContainText("5 exercises");
  const other = await context.newPage();
  await other.goto(`${site.home}course/coins.html`);
  await choose("pay 3, pay 3")(new Lesson(other).board);
  await expect(coins).toContainText("1 of 5 exercises done");
});

test("the revision sheet prints on two pages", async ({ page, site }) => {
  await page.goto(`${site.home}course/revision.html`);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
});
