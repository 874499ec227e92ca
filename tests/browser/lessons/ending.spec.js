// A lesson's score, and its end.

import { expect, test } from "../embedding/host.js";
import { Lesson } from "./lesson.js";

const lessonOf = (...boards) =>
  `<knightly-lesson id="one">${boards.map((it) => `<section><p>Words</p><knightly-board ${it}></knightly-board></section>`).join("")}</knightly-lesson>`;
const LESSON = lessonOf(
  'problem="grid" size="1x2" mode="practice" hide="solution"',
  'problem="grid" size="2x2" ask="answer"',
  'problem="grid" size="2x2"',
);

async function open(page, site, html) {
  await page.addInitScript(() => {
    window.scores = [];
    addEventListener("knightly-score", ({ detail }) => scores.push(detail));
  });
  await page.goto(site.page(`<script src="${site.home}knightly.js" defer></script>${html}`));
  return new Lesson(page);
}

test("the last page sums up, leads back to what is missing, and outlasts a reload", async ({ page, site }) => {
  const lesson = await open(page, site, LESSON);
  await expect(lesson.summary).toBeHidden();
  await lesson.press("Next", "Next", "Finish");
  await expect(lesson.summary.getByRole("heading")).toBeFocused();
  await expect(lesson.summary).toContainText("0 of 2 exercises done. Your score so far is 0%.");
  await lesson.summary.getByRole("button", { name: "2. Words To do" }).click();
  await lesson.board.element.getByRole("textbox").fill("2");
  await lesson.board.press("Check");
  expect(await page.evaluate(() => scores)).toEqual([{ score: 50, done: 1, pages: 2 }]);
  await page.reload();
  await expect(lesson.element).toHaveJSProperty("score", 50);
});

test("practice is done at its last answer, and the board has no Next of its own", async ({ page, site }) => {
  const lesson = await open(page, site, LESSON);
  for (;;) {
    await lesson.board.press("Hint", "Hint", "Show me");
    await expect(lesson.board.button("Next")).toHaveCount(0);
    if (!(await lesson.board.button("Next question").isVisible())) break;
    await lesson.board.press("Next question");
  }
  expect(await page.evaluate(() => scores)).toEqual([{ score: 0, done: 1, pages: 2 }]);
  await lesson.board.press("See how you did");
  await expect(lesson.board.button("Try it again")).toHaveCount(0);
});

test("a page that was ticked before scores were kept has full marks", async ({ page, site }) => {
  const lesson = await open(page, site, LESSON);
  await page.evaluate(() => {
    const record = { at: 1, content: { place: { page: 3, done: [2] } } };
    localStorage.setItem(`knightly/2 ${location.pathname} place one`, JSON.stringify(record));
  });
  await page.reload();
  await expect(lesson.summary).toContainText("1 of 2 exercises done. Your score so far is 50%.");
});

test("a lesson with no pages says so", async ({ page, site }) => {
  await expect((await open(page, site, lessonOf())).bar).toContainText("This lesson has no pages.");
});

test("a learner's own exercise stays the same, and differs from board to board", async ({ page, site }) => {
  const board = (more = "") => `<knightly-board mode="practice" seed="learner" ${more}></knightly-board>`;
  const seeds = async () => {
    await page.evaluate(() => Knightly.ready);
    return page.locator("knightly-board").evaluateAll((all) => all.map((it) => it.settings.seed));
  };
  await open(page, site, board('remember="false"'));
  await seeds();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await open(page, site, board().repeat(3));
  const first = await seeds();
  await page.reload();
  expect(await seeds()).toEqual(first);
  expect(new Set(first).size).toBeGreaterThan(1);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  expect(await seeds()).not.toEqual(first);
});
