// The course, as a teacher presents it with a clicker.

import { readdirSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { Lesson } from "./lesson.js";

const FILES = readdirSync(new URL("../../../site/course", import.meta.url)).filter((file) =>
  /^(?!index|revision).*html$/.test(file),
);
/** In pixels, of a board's usual type. */
const LEAST_TYPE = 13;

async function present(page, address) {
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  await page.goto(address);
  await page.evaluate(() => Knightly.ready);
  const lesson = new Lesson(page);
  await lesson.press("Present");
  return lesson;
}

/** How far the page runs past the screen, and the size of its type, once both have settled. */
async function measure(lesson) {
  const section = lesson.querySelector(`:scope > section:nth-of-type(${lesson.page})`);
  const board = section.querySelector("knightly-board");
  await board?.result;
  const isStepped = board && (board.settings.mode ?? "explore") === "explore";
  while (isStepped && board.steps === null) await new Promise(requestAnimationFrame);
  for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  const frame = lesson.shadowRoot.querySelector(".lesson");
  const past = Math.max(frame.scrollHeight - frame.clientHeight, frame.scrollWidth - frame.clientWidth);
  return {
    past,
    type: Number.parseFloat(getComputedStyle(board?.shadowRoot.querySelector(".app") ?? section).fontSize),
  };
}

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
]) {
  for (const file of FILES) {
    test(`a clicker gets through ${file}, and every step fits ${width}×${height}`, async ({ page, site }) => {
      await page.setViewportSize({ width, height });
      const lesson = await present(page, `${site.home}course/${file}`);
      const pages = await lesson.element.evaluate((lesson) => lesson.pages);
      const misfits = new Set();
      for (let number = 1; number <= pages; number++) {
        if (await lesson.section.locator('[mode="code"], [ask="recurrence"]').count())
          await lesson.board.button("Check").waitFor();
        for (let presses = 0; (await lesson.element.evaluate((it) => it.page)) === number; presses++) {
          expect(presses, `page ${number}`).toBeLessThanOrEqual(20);
          const { past, type } = await lesson.element.evaluate(measure);
          if (past > 0 || type < LEAST_TYPE) misfits.add(`page ${number}: ${past} px past, in type of ${type} px`);
          if (number === pages) break;
          await page.keyboard.press("ArrowRight");
        }
      }
      expect([...misfits]).toEqual([]);
    });
  }
}

test("a clicker turns the page after a click on a board, and from a field", async ({ page, site }) => {
  const lesson = await present(page, `${site.home}course/stairs.html`);
  await lesson.board.click([0, 1]);
  await page.keyboard.press("ArrowRight");
  await lesson.board.element.getByRole("textbox").pressSequentially("55");
  await lesson.board.keys("ArrowLeft", "4");
  await expect(lesson.board.element.getByRole("textbox")).toHaveValue("545");
  await page.keyboard.press("PageDown");
  await expect(lesson.bar).toContainText("Page 3");
});

test("a long run is clicked through to its end, and back the same way", async ({ page, site }) => {
  const lesson = await present(page, `${site.home}course/knight-walks.html`);
  await lesson.board.keys("PageDown", "PageDown");
  const steps = [];
  for (let presses = 0; presses < 20; presses++) {
    await page.keyboard.press("PageDown");
    steps.push(await lesson.board.step());
  }
  expect([steps.slice(0, 3), steps.at(-1)]).toEqual([[1, 2, 3], "end"]);
  await page.keyboard.press("PageUp");
  expect(await lesson.board.step()).toBe(steps.at(-2));
});

test("a tree that a page hides takes its buttons with it", async ({ page, site }) => {
  await page.goto(`${site.home}course/grid-paths.html`);
  const lesson = new Lesson(page);
  await lesson.element.evaluate((lesson) => Object.assign(lesson, { page: 4 }));
  await expect(lesson.section.locator('[part="costs"]')).toBeVisible();
  await expect(lesson.board.button(/tree/)).toHaveCount(0);
});

test("on paper, a page of code that was never opened has room to write in", async ({ page, site }) => {
  await page.goto(`${site.home}course/grid-paths.html`);
  await expect(new Lesson(page).board.canvas).toBeVisible();
  await page.route("**/knightly-code.js", () => {});
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Your code:")).toBeVisible();
  await expect(page.getByText("Loading…")).toBeHidden();
});
