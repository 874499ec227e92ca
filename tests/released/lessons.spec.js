import { expect, test } from "./fixtures.js";
import { observeLesson, openHost, readRecords } from "./observe.js";

for (const { link, iframe, html, lesson } of await readRecords("lessons")) {
  test("a lesson's link opens every page", async ({ page }) => {
    await page.goto(link);
    expect(await observeLesson(page)).toMatchObject(lesson);
  });

  test("so does its iframe", async ({ page }) => {
    await openHost(page, iframe);
    expect(await observeLesson(page.frameLocator("iframe"))).toMatchObject(lesson);
  });

  test("so does its HTML", async ({ page }) => {
    await openHost(page, html);
    expect(await observeLesson(page)).toMatchObject(lesson);
  });
}
