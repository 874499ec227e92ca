// Each exercise has its own draft, and no text is replaced without a way back.

import { Board, expect, test } from "../embedding/host.js";
import { Lesson } from "../lessons/lesson.js";
import { expectCode, textIn, write } from "./editor.js";

const CODE = "problem=grid&mode=code";
const BOARD = '<knightly-board problem="grid" mode="code"></knightly-board>';
const STARTER = /^def /;

test("two links with other prompts have a draft each", async ({ page, site }) => {
  const board = new Board(page.locator("knightly-board"));
  for (const file of ["embed.html", "index.html"]) {
    const visit = (week) => page.goto(`${site.home}${file}#${CODE}&prompt=Week+${week}`);
    for (const week of [1, 2]) {
      await visit(week);
      await expectCode(board, STARTER);
      await write(board, `# week ${week}`);
    }
    for (const week of [1, 2]) {
      await visit(week);
      await expectCode(board, `# week ${week}`);
      await page.reload();
      await expectCode(board, `# week ${week}`);
    }
  }
});

test("two boards on a page, and two pages of a lesson, have a draft each", async ({ host, page }) => {
  await host(`${BOARD}${BOARD}<knightly-lesson>${`<section>${BOARD}</section>`.repeat(2)}</knightly-lesson>`);
  const lesson = new Lesson(page);
  const boards = [0, 1, 2, 3].map((at) => new Board(page.locator("knightly-board").nth(at)));
  for (const [at, board] of boards.entries()) {
    if (at === 3) await lesson.press("Next");
    await expectCode(board, STARTER);
    await write(board, `# board ${at}`);
  }
  await page.reload();
  for (const at of [3, 2, 1, 0]) {
    if (at === 2) await lesson.press("Back");
    await expectCode(boards[at], `# board ${at}`);
  }
});

test("boards that a script makes have a draft each, and forgetting the site's work clears both", async ({
  host,
  page,
}) => {
  await host("");
  await page.evaluate(() => {
    for (const _ of [0, 1]) {
      const board = Object.assign(document.createElement("knightly-board"), { settings: { mode: "code" } });
      document.body.append(board);
    }
  });
  const boards = [0, 1].map((at) => new Board(page.locator("knightly-board").nth(at)));
  for (const [at, board] of boards.entries()) await write(board, `# board ${at}`);
  await boards[1].element.evaluate((board) => board.setAttribute("theme", "dark"));
  for (const [at, board] of boards.entries()) await expectCode(board, `# board ${at}`);
  await boards[1].press("My work", "Forget my work", "Forget all my work on this site");
  for (const board of boards) await expectCode(board, STARTER);
});

test("an iframe keeps its draft though its board is edited, and forgets only its own", async ({ page, site }) => {
  const frame = (size) =>
    `<iframe width="1100" height="900" src="${site.home}embed.html#${CODE}&size=${size}"></iframe>`;
  await page.goto(site.page(frame(3) + frame(4)));
  const boards = [0, 1].map((at) => new Board(page.frameLocator("iframe").nth(at).locator("knightly-board")));
  for (const [at, board] of boards.entries()) await write(board, `# frame ${at}`);
  await boards[0].fill({ Rows: 5 });
  await expect.poll(() => boards[0].element.evaluate(() => location.hash)).toContain("5x3");
  await Promise.all([page.waitForEvent("framenavigated"), boards[0].element.evaluate(() => location.reload())]);
  await expectCode(boards[0], "# frame 0");
  await boards[0].press("My work", "Forget my work", "Forget it");
  await expectCode(boards[0], STARTER);
  await page.reload();
  await expectCode(boards[0], STARTER);
  await expectCode(boards[1], "# frame 1");
});

test("an older tab shows what a newer one wrote", async ({ open, page, context }) => {
  const older = await open(CODE);
  await write(older, "# begun");
  const tab = await context.newPage();
  await tab.goto(page.url());
  await write(new Board(tab.locator("knightly-board")), "# a whole solution");
  await tab.close();
  await expectCode(older, "# a whole solution");
});

test("the editor's undo does not reach into another draft", async ({ open, page }) => {
  const board = await open(CODE);
  await board.field("Your code").selectText();
  await page.keyboard.insertText("# pasted over the starter");
  await board.press("JavaScript");
  await expectCode(board, /^function/);
  const starter = await textIn(board.field("Your code"));
  await board.field("Your code").press("Control+z");
  await expectCode(board, starter);
});

test("code that Starter wiped is offered after a reload", async ({ open, page }) => {
  const board = await open(CODE);
  await write(board, "# a whole solution");
  await board.press("Starter");
  await expectCode(board, STARTER);
  await page.reload();
  await board.press(/^Earlier versions/, "Restore version 1");
  await expectCode(board, "# a whole solution");
});

test("nor does it reach into another exercise that holds the same text", async ({ host }) => {
  const board = await host(BOARD);
  await write(board, "# for week 1");
  await board.press("Starter");
  await board.element.evaluate((board) => board.setAttribute("prompt", "Week 2"));
  await expect(board.element).toContainText("Week 2");
  await board.field("Your code").press("Control+z");
  await expectCode(board, STARTER);
});

test("undo does not bring back work that was forgotten", async ({ open }) => {
  const board = await open(CODE);
  await write(board, "# private");
  await board.press("Starter", "My work", "Forget my work", "Forget it");
  await board.field("Your code").press("Control+z");
  await expectCode(board, STARTER);
});

test("the cursor keeps its place when another tab's change arrives", async ({ open, page, context }) => {
  const older = await open(CODE);
  await write(older, "# one\n# two");
  await older.keys("ArrowLeft");
  const tab = await context.newPage();
  await tab.goto(page.url());
  await write(new Board(tab.locator("knightly-board")), "# one and a half\n# two");
  await tab.close();
  await expectCode(older, /half/);
  await older.keys("x");
  await expectCode(older, "# one and a half\n# twxo");
});
