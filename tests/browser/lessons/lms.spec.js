// A teacher packs a lesson for an LMS, and students work through it there.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "../support/fixtures.js";
import { Lesson } from "./lesson.js";
import { faultsOf, openInBuilder, test } from "./lms.js";
import { PROGRAMS } from "./solutions.js";

const STORED = JSON.parse(readFileSync(new URL("../../cases/lesson-2.json", import.meta.url), "utf8"));
const PREDICT = "problem=grid&size=3x3&ask=answer&hide=header";
const TABLE = "problem=grid&size=2x2&ask=table&hide=header";
const GOAL = "problem=grid&size=4x4&edit=walls&goal=8";
const CODE = "problem=grid&size=3x3&mode=code&language=javascript&hide=header";
const OWN = "problem=grid&mode=practice&seed=learner&level=3&hide=solution";
const PAGES = [PREDICT, "", TABLE, GOAL, PREDICT];

async function predict(lesson, number) {
  await lesson.board.element.getByRole("textbox").fill(String(number));
  await lesson.board.press("Check");
}

async function fill(lesson, ...cells) {
  for (const cell of cells) await lesson.board.field("Your answer").pressSequentially(`${cell}\n`);
}

const text = (bytes) => new TextDecoder().decode(bytes);

test("the manifest is valid, lists every file, and keeps its title as text", async ({ packaged }) => {
  const { files } = await packaged(PAGES, "<b>A & B</b>\u0007");
  const manifest = text(files["imsmanifest.xml"]);
  expect(await faultsOf(manifest)).toBe("");
  expect(await faultsOf(manifest.replace('"sco"', '"lesson"'))).toContain("scormtype");
  expect(manifest).toContain("<title>&lt;b&gt;A &amp; B&lt;/b&gt;</title>");
  const listed = [...manifest.matchAll(/<file href="(.*?)"/g)].map(([, name]) => name);
  expect(listed).toEqual(["index.html", "knightly.js", "knightly-lessons.js"]);
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", ...listed]);
});

test("half is done on one computer, and the rest on another", async ({ packaged, page, anotherComputer }) => {
  const lms = await packaged(PAGES);
  const first = await lms.launch(page);
  await predict(first, 6);
  await first.expectScore(25);
  await first.press("Next", "Next");
  await fill(first, 1, 1);
  const kept = await first.close();
  expect(kept.core).toMatchObject({ lesson_status: "incomplete", lesson_location: "3", exit: "suspend" });
  expect(kept.interactions[0]).toMatchObject({ id: "page-1", result: "correct" });

  const second = await lms.launch(anotherComputer, { kept });
  await expect(second.section).toContainText("2 of 4 filled");
  await fill(second, 1, 2);
  await second.press("Next");
  await second.board.click([1, 1]);
  await second.press("Next");
  await predict(second, 7);
  await expect(second.summary).toContainText(/4 of 4 exercises done. Your score is 75%.*The LMS has your place/);
  const { core, interactions } = await second.close();
  expect(core).toMatchObject({ lesson_status: "completed", score: { raw: "75", min: "0", max: "100" } });
  const results = Object.values(interactions).flatMap(({ id, result }) => (id ? `${id} ${result}` : []));
  expect(results).toEqual(["page-3 correct", "page-4 correct", "page-5 wrong"]);
});

test("every answer is committed, and a wrong one too", async ({ packaged, page }) => {
  const lesson = await (await packaged(["problem=grid&size=2x2&mode=practice"])).launch(page);
  await expect.poll(async () => (await lesson.committed()).core?.exit).toBe("suspend");
  const before = await lesson.committed();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await fill(lesson, 99);
  await page.clock.runFor(100);
  expect((await lesson.committed()).suspend_data).not.toBe(before.suspend_data);
});

test("a score never falls, whatever is forgotten or damaged", async ({ packaged, page, anotherComputer }) => {
  const lms = await packaged([PREDICT, TABLE]);
  const first = await lms.launch(page);
  await predict(first, 6);
  await first.press("Next");
  await first.board.press("Forget my work");
  await expect(first.section).toContainText("Your LMS keeps this work.");
  await page.evaluate(() => localStorage.clear());
  await expect(first.summary).toContainText("50%");
  const kept = await first.close();
  const second = await lms.launch(anotherComputer, { kept: { ...kept, suspend_data: kept.suspend_data.slice(0, 20) } });
  await second.press("Back");
  await predict(second, 1);
  expect((await second.close()).core.score.raw).toBe("50");
});

test("a session in which nothing is done writes over no mark", async ({ packaged, page, anotherComputer }) => {
  const lms = await packaged(PAGES);
  const first = await lms.launch(page);
  await predict(first, 6);
  const idle = await lms.launch(anotherComputer, { kept: await first.close(), refused: "SetValue.*(score|suspend)" });
  await expect(idle.section).toContainText("Right.");
  await idle.press("Next");
  await expect.poll(async () => (await idle.committed()).core.lesson_location).toBe("2");
  await expect(idle.notice).toBeHidden();
});

test("two students on one computer have their own work, and their own exercise", async ({ packaged, page }) => {
  const lms = await packaged([OWN, CODE]);
  const visit = async (student, kept) => {
    const lesson = await lms.launch(page, { student, kept });
    await expect(lesson.board.question).toBeVisible();
    return [lesson, await lesson.board.element.evaluate((board) => board.link)];
  };
  const [ann, hers] = await visit("ann");
  await expect(ann.section.getByRole("button", { name: /solution|Explore|New exercise|Share/ })).toHaveCount(0);
  await ann.press("Next");
  await ann.board.fill({ "Your code": "// Ann's" });
  await expect(ann.board.button("Python")).toBeHidden();
  await ann.press("Back");
  const kept = await ann.close();

  const [bob, his] = await visit("bob");
  expect(his).not.toBe(hers);
  await bob.press("Next");
  await expect(bob.board.field("Your code")).toContainText("function");
  await bob.board.fill({ "Your code": "// Bob's" });
  await bob.board.press("My work");
  expect(text(await bob.board.download("Save as a file")).match(/Ann's|Bob's/g)).toEqual(["Bob's"]);
  await page.evaluate(() => localStorage.clear());

  const [back, again] = await visit("ann", kept);
  expect(again).toBe(hers);
  await back.press("Next");
  await expect(back.board.field("Your code")).toHaveText("// Ann's");
});

test("sixty pages fit the LMS's room", async ({ packaged, page, anotherComputer }) => {
  test.slow();
  const lms = await packaged(Array.from({ length: 60 }, (_, at) => `problem=grid&size=2x${at + 2}&ask=answer`));
  const work = async (lesson, from, to) => {
    for (let at = from; at < to; at++) {
      await predict(lesson, at % 10 ? at + 2 : 0);
      expect((await lesson.committed()).suspend_data.length).toBeLessThanOrEqual(4096);
      if (at < 59) await lesson.press("Next");
    }
    return lesson;
  };
  const kept = await (await work(await lms.launch(page), 0, 30)).close();
  const second = await lms.launch(anotherComputer, { kept });
  await expect(second.bar).toContainText("Page 31 of 60");
  const { core, suspend_data } = await (await work(second, 30, 60)).close();
  expect([core.score.raw, core.lesson_status, suspend_data.length <= 4096]).toEqual(["90", "completed", true]);
});

test("code that is too long for the LMS stays in the browser, and that is said", async ({ packaged, page }) => {
  const lms = await packaged([CODE]);
  const lesson = await lms.launch(page);
  const code = `// ${Buffer.from(crypto.getRandomValues(new Uint8Array(4000))).toString("hex")}`;
  await lesson.board.fill({ "Your code": code });
  await expect(lesson.summary).toContainText("no room for the rest, which stays in this browser");
  const kept = await lesson.close();
  expect(kept.suspend_data.length).toBeLessThanOrEqual(4096);
  const idle = await lms.launch(page, { kept, refused: "SetValue.*suspend" });
  await expect(idle.board.field("Your code")).toContainText(code.slice(0, 100));
  await expect(idle.summary).toContainText("no room for the rest");
  await expect(idle.notice).toBeHidden();
});

for (const refused of ["Commit", "SetValue", "GetValue cmi.suspend_data", "."]) {
  test(`an LMS that refuses ${refused} is said to, and later gets the work`, async ({ packaged, page }) => {
    const lesson = await (await packaged(PAGES)).launch(page, { refused });
    await predict(lesson, 6);
    await expect(lesson.notice).toContainText(/The LMS has not taken your work.*was refused/);
    await lesson.press("Try again");
    await expect(lesson.notice).toBeVisible();
    await lesson.refuse("");
    await lesson.expectScore(25);
    await expect(lesson.notice).toBeHidden();
  });
}

test("work that an LMS never got is sent at the next visit", async ({ packaged, page }) => {
  const lms = await packaged(PAGES);
  const lesson = await lms.launch(page);
  await expect(lesson.board.question).toBeVisible();
  await page.evaluate(() => delete window.API);
  await predict(lesson, 6);
  await expect(lesson.notice).toContainText("It has been closed");
  await (await lms.launch(page)).expectScore(25);
});

test("work under no name is offered after a reload, and not given unasked", async ({ packaged, page }) => {
  const lms = await packaged(PAGES);
  await predict(await lms.launch(page, { refused: "." }), 6);
  const lesson = await lms.launch(page);
  await expect(lesson.notice).toContainText("Work was done in this tab");
  expect((await lesson.committed()).core.score.raw).toBe("");
  await lesson.press("It is mine");
  await lesson.expectScore(25);
  await expect(lesson.section).toContainText("Right.");
});

test("code that was written under no name is kept beside later code", async ({ packaged, page }) => {
  const lms = await packaged([CODE]);
  await (await lms.launch(page, { refused: "." })).board.fill({ "Your code": "// as a guest" });
  const lesson = await lms.launch(page);
  await lesson.board.fill({ "Your code": "def later(): pass" });
  await lesson.board.press("Check");
  await expect(lesson.section).toContainText("This looks like Python");
  await expect(lesson.board.button("Copy it to Python")).toHaveCount(0);
  await lesson.press("It is mine");
  await lesson.board.press(/^Earlier versions/);
  await expect(lesson.section).toContainText("// as a guest");
  await expect(lesson.board.field("Your code")).toHaveText("def later(): pass");
});

test("scores follow their exercises when the teacher moves the pages", async ({ packaged, page, anotherComputer }) => {
  const first = await (await packaged([PREDICT, TABLE])).launch(page);
  await predict(first, 6);
  const kept = await first.close();
  const second = await (await packaged([GOAL, TABLE, PREDICT, ""])).launch(anotherComputer, { kept });
  await second.press("Next", "Next", "Next");
  await expect(second.summary).toContainText("1 of 3 exercises done");
  await expect(second.summary.getByRole("listitem")).toHaveText([/^(?!.*100%)/, /^(?!.*100%)/, /Task 3.*100%/]);
});

test("a score does not go to the exercise that takes the place of its own, and returns with that", async ({
  packaged,
  page,
}) => {
  const [before, after] = [await packaged([PREDICT, TABLE]), await packaged([PREDICT.replace("3x3", "3x4")])];
  const first = await before.launch(page);
  await predict(first, 6);
  const second = await after.launch(page, { kept: await first.close() });
  await expect(second.summary).toContainText("0 of 1 exercise");
  const kept = await second.close();
  await page.evaluate(() => localStorage.clear());
  const third = await before.launch(page, { kept });
  await third.press("Next");
  await expect(third.summary).toContainText("1 of 2 exercises done");
});

test("a lesson of the course is packed with Python, and unpacked it is a plain site", async ({
  page,
  site,
  upload,
}) => {
  test.slow();
  await page.goto(`${site.home}course/stairs.html`);
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download for an LMS" }).click();
  const { files, folder } = await upload(Buffer.concat(await (await (await saved).createReadStream()).toArray()));
  expect(await faultsOf(text(files["imsmanifest.xml"]))).toBe("");
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(path.join(folder, "index.html")).href);
  const lesson = new Lesson(page);
  await lesson.element.evaluate((lesson) => lesson.setAttribute("page", "9"));
  await lesson.board.fill({ "Your code": PROGRAMS.stairs });
  await lesson.board.press("Check");
  await expect(lesson.summary).toContainText("1 of 5 exercises done", { timeout: 60_000 });
  await expect(page.locator("a[href$='.html']")).toHaveCount(0);
});

test("the second version of a link, and the first of what an LMS keeps, open", async ({ open, upload, page }) => {
  const board = await open();
  await openInBuilder(board, STORED.hash);
  const lms = await upload(await board.download("Download for an LMS"));
  const lesson = await lms.launch(page, { kept: { suspend_data: STORED.suspendData } });
  await expect(lesson.section).toHaveText("2*3*4");
  await expect(lesson.summary).toContainText("Your score is 80%");
  await lesson.press("Back");
  await expect(lesson.section.locator("> p > strong")).toHaveText("eight");
});
