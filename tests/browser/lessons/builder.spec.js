// A teacher makes a lesson in the app, shares it in each way, and opens it again.

import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, listen, test } from "../embedding/host.js";
import { saveFile } from "../embedding/sharing.js";
import { Board } from "../support/board.js";
import { Lesson } from "./lesson.js";
import { hashOf } from "./lms.js";
import { PROGRAMS } from "./solutions.js";

const STORED = JSON.parse(readFileSync(new URL("../../cases/lesson-1.json", import.meta.url), "utf8"));
const MARKUP = '</script><u id="leak">&amp; "one"\ntwo\n\nthree';
const captions = (board) => board.element.getByRole("textbox", { name: /^Caption of/ });
const expectCaptions = (board, all) =>
  expect.poll(() => captions(board).evaluateAll((boxes) => boxes.map((box) => box.value))).toEqual(all);

/** A step to look at, and then a goal. */
async function build(open) {
  const board = await open("problem=grid&size=4x4&step=6");
  await board.press("Make a lesson");
  await board.fill({ Caption: MARKUP });
  await board.press("Add to lesson");
  await board.fill({ Title: "<b>Paths</b>", Caption: "Build." });
  await board.press("Make it an exercise", "Reach a goal");
  await board.fill({ Goal: 8, "Your question": "Leave 8." });
  await board.press("Add to lesson");
  await expectCaptions(board, [MARKUP, "Build."]);
  return board;
}

async function expectLesson(scope) {
  const lesson = new Lesson(scope);
  await expect(lesson.bar).toContainText("<b>Paths</b>");
  await expect(lesson.section.locator("> p")).toHaveText(['</script><u id="leak">&amp; "one"two', "three"]);
  await expect(lesson.board.formula).toContainText("paths(1,1)");
  await expect(scope.locator('u, [part="header"]')).toHaveCount(0);
  await lesson.press("Next");
  await lesson.board.click([1, 1]);
  await expect(lesson.section).toContainText(/Leave 8\..*Goal met/);
}

test("a page whose goal is empty is not added", async ({ open }) => {
  const board = await open("problem=grid&size=4x4");
  await board.press("Make a lesson", "Make it an exercise", "Reach a goal", "Add to lesson");
  await expectCaptions(board, []);
  await board.fill({ Goal: 8 });
  await board.press("Add to lesson");
  await expectCaptions(board, [""]);
});

const WAYS = {
  link: (text) => text,
  iframe: (text, site) => site.page(text),
  HTML: (text, site) => site.page(text),
};

for (const [way, addressOf] of Object.entries(WAYS)) {
  test(`it leaves as its ${way}, and opens again from that`, async ({ open, page, elsewhere }) => {
    const board = await build(open);
    const text = await board.copy(`Copy the ${way}`);
    await board.press("Start a new lesson");
    await board.element.getByText("Open a lesson, to edit it").click();
    await board.fill({ "A lesson to open": text });
    await board.press("Open it");
    await expectCaptions(board, [MARKUP, "Build."]);
    await page.goto(addressOf(text, elsewhere));
    await expectLesson(way === "iframe" ? page.frameLocator("iframe") : page);
  });
}

test("it leaves as a file, which works offline and opens again", async ({ open, page, folder }) => {
  const [board, file] = [await build(open), path.join(folder, "lesson.html")];
  const address = await saveFile(board, file);
  await board.press("Start a new lesson");
  await board.element.locator("knightly-builder input[type=file]").setInputFiles(file);
  await expectCaptions(board, [MARKUP, "Build."]);
  await page.context().setOffline(true);
  await page.goto(address);
  await expectLesson(page);
});

test("its file checks Python offline, and is of the size that was shown", async ({ open, page, folder }) => {
  test.slow();
  const [board, file] = [await open("problem=recurrence&question=stairs&mode=code"), path.join(folder, "code.html")];
  await board.press("Make a lesson", "Add to lesson");
  const address = await saveFile(board, file);
  const shown = Number((await board.builder.getByText(/^Works offline/).textContent()).match(/[\d.]+(?= MB)/)[0]);
  expect(Math.abs(readFileSync(file).length / 1e6 - shown)).toBeLessThan(0.15);
  await page.context().setOffline(true);
  await page.goto(address);
  const lesson = new Lesson(page);
  await lesson.board.fill({ "Your code": PROGRAMS.stairs });
  await lesson.board.press("Check");
  await expect(lesson.summary).toContainText("Your score is 100%", { timeout: 60_000 });
});

test("its package opens again, with each learner's own exercise", async ({ open }) => {
  const board = await open("problem=grid&mode=practice");
  await board.press(
    "Make a lesson",
    "Make it an exercise",
    "A different one for each learner",
    "No way to the solution",
  );
  await board.press("Add to lesson");
  const buffer = await board.download("Download for an LMS");
  await board.press("Start a new lesson");
  await board.builder.locator("input[type=file]").setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
  await board.press("Edit board of page 1", "Save as page 1");
  expect(await board.copy("Copy the HTML")).toMatch(/(?=.*seed="learner")(?=.*hide="[^"]*solution)/);
});

test("pages are moved, edited and removed, and a reload loses nothing", async ({ open, page }) => {
  const board = await build(open);
  await board.press("Move page 2 up");
  await board.fill({ "Caption of page 2": "Look.", Caption: "Half typed" });
  await board.press("Edit board of page 1");
  await board.fill({ Rows: 5 });
  await board.press("Save as page 1");
  await page.reload();
  await board.press("Make a lesson");
  await expectCaptions(board, ["Build.", "Look."]);
  await expect(board.field("Caption")).toHaveValue("Half typed");
  await expect(board.element.getByRole("listitem").filter({ hasText: "goal 8" })).toContainText(/5×4.*Leave 8/);
  await board.button("Remove page 1").dblclick();
  await expectCaptions(board, ["Look."]);
  await board.builder.getByRole("button", { name: "Undo" }).click();
  await expectCaptions(board, ["Build.", "Look."]);
});

test("an undo keeps the captions typed since, has a redo, and outlasts a reload", async ({ open, page }) => {
  const board = await build(open);
  const press = (name) => board.builder.getByRole("button", { name }).click();
  await board.press("Move page 2 up");
  await board.fill({ "Caption of page 2": "Look." });
  await page.reload();
  await board.press("Make a lesson");
  await press("Undo");
  await expectCaptions(board, ["Look.", "Build."]);
  await press("Redo");
  await expectCaptions(board, ["Build.", "Look."]);
});

test("a caption that is typed over, and a page that no redo leads to, can be added again", async ({ open, page }) => {
  const board = await build(open);
  await board.builder.getByRole("button", { name: "Undo" }).click();
  await board.fill({ "Caption of page 1": "z" });
  await board.press("Add to lesson");
  await page.reload();
  await board.press("Make a lesson");
  await board.element.getByText("Removed pages and captions").click();
  for (const at of [0, 1]) await board.button("Add as a page").nth(at).click();
  await expectCaptions(board, ["z", "", "Build.", MARKUP]);
});

test("a lesson that is opened leaves one's own to go back to, until that is deleted", async ({ open, page }) => {
  const board = await build(open);
  await board.element.getByText("Open a lesson, to edit it").click();
  await board.fill({ "A lesson to open": STORED.hash });
  await board.press("Open it");
  await expectCaptions(board, ["Leave eight.", "Words alone."]);
  await page.reload();
  await board.press("Make a lesson", "Open “<b>Paths</b>”");
  await expectCaptions(board, [MARKUP, "Build."]);
  await board.press("Delete “Counting paths”", "Delete it for good");
  await expect(board.element.getByText("Your other lessons")).toBeHidden();
});

for (const [name, interrupt] of Object.entries({
  "a reload": (page) => page.reload(),
  "a later visit": (page) => page.evaluate(() => sessionStorage.clear()).then(() => page.reload()),
  "another question": (page) => new Board(page.locator("knightly-board")).pick("Cheapest path"),
})) {
  test(`a page that is being edited keeps its prompt and goal through ${name}`, async ({ open, page }) => {
    const board = await build(open);
    await board.press("Edit board of page 2");
    await board.fill({ Rows: 5 });
    await interrupt(page);
    await board.press("Make a lesson", "Save as page 2");
    await expect(board.element.getByRole("listitem").filter({ hasText: "goal 8" })).toContainText(/5×4.*Leave 8/);
  });
}

test("the caption on show is that of the page being edited, and the editing can be stopped", async ({ open }) => {
  const board = await build(open);
  await board.press("Edit board of page 2");
  await expect(board.field("Caption")).toHaveValue("Build.");
  await board.fill({ Caption: "New words." });
  await board.press("Save as page 2");
  await expectCaptions(board, [MARKUP, "New words."]);
  await board.press("Edit board of page 2");
  await board.pick("Knight attacks");
  await board.press("Stop editing", "Add to lesson");
  await expectCaptions(board, [MARKUP, "New words.", ""]);
  await expect(board.element.getByRole("listitem").last()).toContainText("Knight attacks · ");
});

test("two tabs add to one lesson, and Forget my work erases it", async ({ open, page, context }) => {
  const board = await build(open);
  const other = await context.newPage();
  await other.goto(page.url());
  for (const name of ["Share", "Make a lesson", "Add to lesson"])
    await other.getByRole("button", { name, exact: true }).click();
  await expect(captions(board)).toHaveCount(3);
  await other.close();
  await board.press("Close the builder", "More", "Forget my work", "Forget it", "Make a lesson");
  await expect(board.field("Caption")).toBeVisible();
  await expect(captions(board)).toHaveCount(0);
});

test("the first version of a link, and of a lesson that is being made, opens", async ({ open, page, site }) => {
  await page.goto(`${site.home}index.html${STORED.hash}).`);
  await expect(new Lesson(page).board.answer).toHaveText("20");
  await page.evaluate((draft) => localStorage.setItem("knightly lesson", JSON.stringify(draft)), STORED.draft);
  await page.goto("about:blank");
  const board = await open();
  await board.press("Make a lesson");
  await expectCaptions(board, ["Leave eight.", "Words alone."]);
});

test("a link that is damaged, newer or past a limit says which", async ({ page, site }) => {
  const many = { title: "", pages: Array(61).fill({ caption: "", link: "" }) };
  for (const [hash, words] of [
    [STORED.hash.slice(0, -3), /damaged/],
    [STORED.hash.replace(/(?<=.{30})./, "_"), /damaged/],
    ["#lesson=", /damaged/],
    [hashOf({ title: 1 }), /damaged/],
    [hashOf({ title: "x".repeat(9e6), pages: [] }), /damaged/],
    [STORED.hash.replace("=1.", "=3."), /newer/],
    [hashOf({ title: "", pages: [] }), /has no pages/],
    [hashOf(many), /Pages in the lesson: 61. The limit is 60/],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site.home}index.html${hash}`);
    await expect(page.getByRole("alert")).toHaveText(words);
  }
});

test("a link cannot give a board an attribute that is no setting", async ({ page, site }) => {
  const link = "problem=grid&onmouseover=alert(1)&style=display:none";
  await page.goto(`${site.home}index.html${hashOf({ title: "", pages: [{ caption: "", link }] })}`);
  await expect(new Lesson(page).board.alert).toContainText("There is no setting “onmouseover”");
  await expect(page.locator("[onmouseover]")).toHaveCount(0);
});

test("the preview follows the form, and is not heard by the page", async ({ open, page }) => {
  const heard = await listen(page);
  const board = await open("problem=grid&size=4x4");
  await heard();
  await board.press("Share", "Make it an exercise");
  const preview = board.element.getByRole("img", { name: "Preview" });
  await expect.poll(async () => (await preview.boundingBox()).height).toBeGreaterThan(200);
  const before = await preview.screenshot();
  await board.press("Predict the answer");
  await expect.poll(async () => before.equals(await preview.screenshot())).toBe(false);
  expect(await heard()).toEqual([]);
});

test("a page may be a teacher's own recurrence", async ({ open, page }) => {
  const text = "n = 4\ndef f(n):\n    return n and n + f(n - 1)\nf(n)";
  const board = await open(`problem=recurrence&recurrence=${encodeURIComponent(text)}`);
  await board.press("Make a lesson", "Add to lesson");
  await expect(board.builder.getByRole("listitem").first()).toContainText("The recurrence f(n)");
  await page.goto(await board.builder.getByRole("link", { name: "Try it" }).getAttribute("href"));
  await expect(new Lesson(page).board.answer).toHaveText("10");
});

test("a reload opens the builder again, unless it was closed", async ({ open, page }) => {
  const board = await open();
  await board.press("Make a lesson");
  await board.fill({ Caption: "Half a thought" });
  await page.reload();
  await expect(board.field("Caption")).toHaveValue("Half a thought");
  await board.builder.getByRole("button", { name: /^Close/ }).click();
  await page.reload();
  await expect(board.canvas).toBeVisible();
  await expect(board.builder).toHaveCount(0);
});

test("an attribute beside a board's link is part of its page", async ({ open }) => {
  const board = await open();
  await board.press("Make a lesson");
  await board.element.getByText("Open a lesson, to edit it").click();
  const html = '<knightly-lesson><section><knightly-board link="problem=grid&size=3x3" hide="answer">';
  await board.fill({ "A lesson to open": html });
  await board.press("Open it");
  const kept = () => board.page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(kept).toContain("problem=grid&size=3x3&hide=answer");
});
