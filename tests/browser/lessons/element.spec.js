// <knightly-lesson> in a teacher's own page.

import { expect, test } from "../embedding/host.js";
import { Lesson } from "./lesson.js";

const page = (words, board) =>
  `<section><p>${words}</p><knightly-board problem="grid" ${board}></knightly-board></section>`;
const PAGES = [
  page("Look.", 'size="1x2" step="0" controls="player"'),
  page("Build.", 'size="4x4" edit="walls" goal="8"'),
  page("Count.", 'size="6x7" controls="none"'),
].join("");
const lessonOf = (attributes = "") => `<knightly-lesson title="Paths" ${attributes}>${PAGES}</knightly-lesson>`;

test("it shows a page at a time, tells of each, and starts only the boards that are seen", async ({ host, page }) => {
  await host(
    `<script>heard = []; addEventListener("knightly-page", (event) => heard.push(event.detail))</script>${lessonOf()}`,
  );
  const lesson = new Lesson(page);
  await expect(lesson.section).toHaveText(/^Look/);
  expect(await lesson.started()).toBe(1);
  await lesson.bar.getByRole("button", { name: "Next" }).dblclick();
  await expect(lesson.board.answer).toHaveText("20");
  expect(await lesson.started()).toBe(2);
  await lesson.element.evaluate((lesson) => Object.assign(lesson, { page: 99 }));
  await expect(lesson.board.answer).toHaveText("462");
  await lesson.element.evaluate((lesson) => lesson.setAttribute("page", "nonsense"));
  expect(await page.evaluate(() => heard)).toEqual([2, 3, 1].map((page) => ({ page, pages: 3 })));
});

test("a script can use a board whose page has not been shown", async ({ host, page }) => {
  await host(lessonOf());
  expect(
    await page
      .locator("knightly-board")
      .last()
      .evaluate(async (board) => `${(await board.result).count}`),
  ).toBe("462");
});

test("the place, the work and the ticks outlast a reload", async ({ host, page }) => {
  await host(lessonOf());
  const lesson = new Lesson(page);
  await lesson.press("Next");
  await lesson.board.click([1, 1]);
  await page.reload();
  await expect(lesson.section).toContainText("Goal met");
  await lesson.bar.getByText("Page 2 of 3").click();
  await expect(lesson.bar.getByRole("listitem")).toHaveText(["Look.", "Build. ✓", "Count."]);
  await lesson.press("Count.");
  await expect(lesson.board.answer).toHaveText("462");
});

test("two lessons with no name have a place each", async ({ host, page }) => {
  await host("<knightly-lesson><section>One</section><section>Two</section></knightly-lesson>".repeat(2));
  await page.getByRole("button", { name: "Next" }).last().click();
  await page.reload();
  await expect(page.locator("section").filter({ visible: true })).toHaveText(["One", "Two"]);
});

test("a page that is given wins over the place, and remember=false stores nothing", async ({ host, page }) => {
  await host(lessonOf('page="3" remember="false"'));
  const lesson = new Lesson(page);
  await lesson.press("Back");
  await expect(lesson.section).toHaveText(/^Build/);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a clicker steps through a page's board, and then turns the page", async ({ host, page }) => {
  await host(lessonOf());
  const lesson = new Lesson(page);
  await lesson.press("Present");
  await lesson.board.keys("PageDown", "PageDown", "PageUp");
  expect(await lesson.board.step()).toBe(1);
  await lesson.board.keys("ArrowRight", "PageDown", "PageDown");
  await expect(lesson.section).toHaveText(/^Count/);
  await lesson.board.keys("PageUp", "Escape");
  await expect(lesson.section).toHaveText(/^Build/);
  await expect(lesson.bar.getByRole("button", { name: "Present" })).toBeVisible();
});

test("on paper every page shows, light and with its board", async ({ host, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await host(lessonOf());
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("knightly-board .paper canvas").filter({ visible: true })).toHaveCount(3);
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(new Lesson(page).section).toHaveCount(1);
});

test("without the script every page shows", async ({ page, site }) => {
  await page.goto(site.page(lessonOf()));
  await expect(new Lesson(page).section).toHaveText(["Look.", "Build.", "Count."]);
});

test("it works where the script comes first, and the sections after", async ({ page, site }) => {
  await page.goto(site.page(`<script src="${site.home}knightly.js"></script>${lessonOf('page="3"')}`));
  await expect(new Lesson(page).board.answer).toHaveText("462");
});

test("a frame tells its host of a goal that is met", async ({ page, site }) => {
  const source = `${site.home}embed.html#problem=grid&size=4&edit=walls&goal=8`;
  const hear = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>";
  await page.goto(site.page(`${hear}<iframe width=900 height=700 src="${source}"></iframe>`));
  await page.frameLocator("iframe").locator("#square-1-1").dispatchEvent("click");
  const complete = { type: "knightly-complete", mode: "explore", score: 1, outOf: 1 };
  await expect.poll(() => page.evaluate(() => heard)).toContainEqual(complete);
});
