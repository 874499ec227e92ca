// Captions in Markdown, those of version 1, and the course's lessons in the builder.

import { Board } from "../support/board.js";
import { expect, test } from "../support/fixtures.js";
import { Lesson } from "./lesson.js";
import { hashOf, openInBuilder } from "./lms.js";

const RICH = "## Sum\n\nA *small* `dp[i]`, and [more](https://example.org/a).\n\n- one\n- two";
const lessonOf = (caption, isMarkdown) => ({ title: "", pages: [{ caption, isMarkdown, link: "" }] });
const tagsIn = (lesson) => lesson.section.locator("*").evaluateAll((all) => all.map((it) => it.localName).join(" "));
const tryIt = async (board) => {
  await board.page.goto(await board.element.getByRole("link", { name: "Try it" }).getAttribute("href"));
  const lesson = new Lesson(board.page);
  await expect(lesson.bar).toBeVisible();
  return lesson;
};

test("a caption takes Markdown, and comes back from its HTML", async ({ open }) => {
  const board = await open();
  await board.press("Make a lesson");
  await board.fill({ Caption: RICH });
  await board.press("Add the words alone");
  const html = await board.copy("Copy the HTML");
  await board.press("Start a new lesson");
  await openInBuilder(board, html);
  await expect(board.field("Caption of page 1")).toHaveValue(/^## Sum\n\nA \*small\* `dp\[i\]`, and \[more\]/);
  const lesson = await tryIt(board);
  expect(await tagsIn(lesson)).toBe("h2 p em code a ul li li");
});

test("no HTML passes, and no link but to the web", async ({ page, site }) => {
  const hostile =
    "<img src=x> <b>b</b> &amp; [a](javascript:alert(1)) [b](data:text/html,x) [c](/d) <mailto:a@b.c> a.py";
  await page.goto(`${site.home}index.html${hashOf(lessonOf(hostile, true))}`);
  const lesson = new Lesson(page);
  await expect(lesson.section).toHaveText(hostile);
  expect(await tagsIn(lesson)).toBe("p");
});

test("a caption of version 1 stays as it was typed, through the builder too", async ({ open }) => {
  const board = await open();
  await openInBuilder(board, hashOf(lessonOf("2*3*4"), 1));
  await board.fill({ "Caption of page 1": "2*3*4 ways" });
  await expect(board.button("Use Markdown")).toBeVisible();
  await expect(async () => {
    const { href } = await board.element.getByRole("link", { name: "Try it" }).evaluate(({ href }) => ({ href }));
    const other = await board.page.context().newPage();
    await other.goto(href);
    await expect(new Lesson(other).section).toHaveText("2*3*4 ways", { timeout: 3000 });
  }).toPass();
});

test("every lesson of the course opens in the builder, with its title, its words and its boards", async ({
  page,
  site,
}) => {
  test.slow();
  await page.goto(`${site.home}course/index.html`);
  const addresses = await page.locator("a[data-lesson]").evaluateAll((all) => all.map((it) => it.href));
  const contents = () =>
    page.locator("knightly-lesson > section").evaluateAll((sections) =>
      sections.map((section) => ({
        words: [...section.querySelectorAll("h2, p:not(:has(.onward))")].map((it) =>
          it.textContent.replace(/\s+/g, " ").trim(),
        ),
        boards: [...section.querySelectorAll("knightly-board")].map((board) =>
          [...board.attributes]
            .filter(({ name }) => !["class", "style"].includes(name))
            .map((it) => it.name + it.value),
        ),
      })),
    );
  for (const address of addresses) {
    await page.goto(address);
    const [title, original] = [await page.title(), await contents()];
    await page.getByRole("link", { name: "Change this lesson" }).click();
    const board = new Board(page.locator("knightly-board"));
    await expect(board.field("Title")).toHaveValue(title.replace(": Knightly", ""));
    await expect(board.element.getByRole("link", { name: "Try it" })).toBeVisible();
    await tryIt(board);
    expect(await contents(), title).toEqual(original);
  }
});
