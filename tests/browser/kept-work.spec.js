// A learner's work outlasts a reload, Back, a second tab and a browser that stores nothing.

import { readFileSync } from "node:fs";
import path from "node:path";
import { expectCode } from "./code/editor.js";
import { Board, expect, test } from "./embedding/host.js";

const HOMEWORK = "problem=grid&mode=practice&seed=11&level=2";
const EMBED = '<knightly-board problem="grid" mode="practice" seed="11" level="2"></knightly-board>';
const OPEN = "problem=grid&size=4x5";
const WALLED = `${OPEN}&walls=1,1`;

const practice = (board) => board.element.locator('[part="practice"]').first();
const expectQuestion = (board, number) => expect(practice(board)).toContainText(`Question ${number} of`);
const expectLink = (board, link) => expect.poll(() => board.element.evaluate((board) => board.link)).toBe(link);
const stored = (page) => page.evaluate(() => ({ ...localStorage, ...sessionStorage }));

async function work(board, questions) {
  for (let done = 0; done < questions; done++) await board.press("Hint", "Hint", "Show me", "Next");
}

async function drawWall(board, square) {
  await board.press("Wall");
  await board.click(square);
}

test("homework outlasts a reload and another visit, and so does its score", async ({ page, open }) => {
  const board = await open(HOMEWORK);
  await work(board, 6);
  await page.reload();
  await expectQuestion(board, 7);
  await page.goto("about:blank");
  await open(HOMEWORK);
  await expectQuestion(board, 7);
  await work(board, 3);
  await page.reload();
  await expect(practice(board)).toContainText("0 of 9 questions");
});

test("walls outlast Practice and a reload", async ({ page, open }) => {
  const board = await open(OPEN);
  await drawWall(board, [1, 1]);
  await board.press("Practice");
  await page.reload();
  await board.press("Explore");
  await expectLink(board, WALLED);
});

test("an edit that the address has not caught up with outlasts a reload", async ({ page, open }) => {
  const board = await open(OPEN);
  await board.press("Wall");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await board.click([1, 1]);
  await page.reload();
  await page.clock.resume();
  await expectLink(board, WALLED);
});

for (const [entry, arrive] of Object.entries({
  "was opened": (open) => open(OPEN),
  "was typed": (open) => open("problem=knight").then(() => open(OPEN)),
  "the app added": async (open) => {
    const board = await open(OPEN);
    await board.press("Knight attacks", "Grid paths");
    return board;
  },
})) {
  test(`an edit that reaches the address during a slow reload is kept, in an entry that ${entry}`, async ({
    page,
    open,
  }) => {
    const board = await arrive(open);
    await board.press("Wall");
    await expect.poll(() => new URL(page.url()).hash).toBe(`#${OPEN}`);
    const written = page.waitForEvent("framenavigated");
    await page.route("**/index.html", (route) => written.then(() => route.continue()));
    const loaded = page.waitForEvent("load");
    await board.cell([1, 1]).evaluate((square) => {
      square.click();
      location.reload();
    });
    await loaded;
    await expectLink(board, WALLED);
  });
}

test("a board that is kept for one history entry does not open in another", async ({ page, open }) => {
  await open("problem=grid&size=6x7");
  await page.goto("about:blank");
  const board = await open(OPEN);
  await board.press("Wall");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await board.click([1, 1]);
  await page.goBack();
  await page.clock.resume();
  await page.goBack();
  await expectLink(board, "problem=grid&size=6x7");
});

test("a link that is typed over a lesson wins over the board that was kept before it", async ({ page, open }) => {
  const board = await open(OPEN);
  await drawWall(board, [1, 1]);
  for (const hash of ["lesson=cut", "problem=grid&size=6x7"]) {
    await Promise.all([page.waitForEvent("load"), page.evaluate((hash) => location.assign(`#${hash}`), hash)]);
  }
  await expectLink(board, "problem=grid&size=6x7");
});

test("work that the first format stored opens", async ({ page, open }) => {
  const kept = readFileSync(new URL("../cases/kept-1.json", import.meta.url), "utf8");
  await page.addInitScript((kept) => localStorage.setItem("knightly", kept), kept);
  const board = await open();
  await expectQuestion(board, 7);
  await board.press("Explore");
  await expectLink(board, WALLED);
});

test("two tabs keep each other's work", async ({ page, context, site, open }) => {
  const board = await open(HOMEWORK);
  const tab = await context.newPage();
  await tab.goto(`${site.home}#problem=knight&mode=practice&seed=3`);
  const other = new Board(tab.locator("knightly-board"));
  await work(other, 1);
  await work(board, 2);
  await work(other, 2);
  await Promise.all([page.reload(), tab.reload()]);
  await expectQuestion(board, 3);
  await expectQuestion(other, 4);
});

for (const presses of [["Practice"], ["Problem", /^The memo remembers/], ["Knight attacks"]]) {
  test(`Back after ${presses[0]} returns to the board before, and Forward leaves it again`, async ({ page, open }) => {
    const board = await open(OPEN);
    await drawWall(board, [1, 1]);
    await board.press(...presses);
    const link = await board.element.evaluate((board) => board.link);
    await expect.poll(() => new URL(page.url()).hash).toBe(`#${link}`);
    await page.goBack();
    await expectLink(board, WALLED);
    await page.goForward();
    await expectLink(board, link);
  });
}

test("Back while playing leaves the entry that it returns to as it was", async ({ page, open }) => {
  const board = await open("problem=grid&size=6x7&step=5");
  await board.press("Knight walks", "Watch");
  await page.goBack();
  await expect(board.button("Watch")).toBeVisible();
  await expectLink(board, "problem=grid&size=6x7&step=5");
  expect(new URL(page.url()).hash).toBe("#problem=grid&size=6x7&step=5");
});

test("an embed keeps progress for its own page, and no board", async ({ host, page }) => {
  const board = await host(`${EMBED}<knightly-board problem="grid" size="4x5"></knightly-board>`);
  const second = new Board(page.locator("knightly-board").last());
  await drawWall(second, [1, 1]);
  expect(await stored(page)).toEqual({});
  await work(board, 1);
  await page.reload();
  await expectQuestion(board, 2);
  await expectLink(second, OPEN);
  await expectQuestion(await host(EMBED), 1);
});

test("boards with the same exercise or goal each keep their own work", async ({ host, page }) => {
  const goal = '<knightly-board problem="grid" size="4x4" edit="walls" goal="8"></knightly-board>';
  await host(EMBED.repeat(2) + goal.repeat(2));
  const boards = [0, 1, 2, 3].map((at) => new Board(page.locator("knightly-board").nth(at)));
  await work(boards[0], 1);
  await boards[2].click([1, 1]);
  await boards[3].click([0, 3]);
  await boards[1].press("Forget my work", "Forget it");
  await page.reload();
  await expectQuestion(boards[0], 2);
  await expectQuestion(boards[1], 1);
  await expect(boards[2].answer).toHaveText("8");
  await expect(boards[3].answer).toHaveText("19");
});

test("a dialog in a frame that is scrolled out of view comes into it", async ({ page, site, elsewhere }) => {
  await page.setViewportSize({ width: 400, height: 400 });
  await page.goto(
    elsewhere.page(`<iframe width="380" height="1100" src="${site.home}embed.html#${HOMEWORK}"></iframe>`),
  );
  const board = new Board(page.frameLocator("iframe").locator("knightly-board"));
  await board.press("My work");
  const title = board.dialog.getByRole("heading", { name: "My work" });
  await expect.poll(async () => (await title.boundingBox()).y).toBeGreaterThan(-1);
});

test("remember=false stores nothing", async ({ host, open, page }) => {
  await work(await host(EMBED.replace(">", ' remember="false">')), 1);
  const board = await open(`${OPEN}&remember=false`);
  await drawWall(board, [1, 1]);
  await board.press("Practice");
  await work(board, 1);
  await page.reload();
  await expectQuestion(board, 1);
  expect(await stored(page)).toEqual({});
});

test("Forget my work asks first, and then leaves nothing", async ({ page, open }) => {
  const board = await open(HOMEWORK);
  await work(board, 1);
  await board.press("Forget my work", "Keep it");
  await expectQuestion(board, 2);
  await board.press("Forget my work", "Forget it");
  await expectQuestion(board, 1);
  await expect.poll(() => stored(page)).toEqual({});
});

test("all work is saved as a file, and comes back from it", async ({ page, open, folder }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  const board = await open(OPEN);
  await drawWall(board, [1, 1]);
  await board.press("Make a lesson");
  await board.fill({ Caption: "Half an emoji: \ud83d" });
  await board.press("Add to lesson", "Close the builder", "Your code");
  await board.fill({ "Your code": "# mine" });
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
  const [download, file] = [page.waitForEvent("download"), path.join(folder, "work.json")];
  await board.press("My work", "Save as a file");
  await (await download).saveAs(file);
  await board.press("Forget my work", "Forget it");
  await expect.poll(() => stored(page)).toEqual({});
  await board.fill({ Rows: 2 });
  await board.press("My work");
  await board.dialog.locator("input[type=file]").setInputFiles(file);
  await board.press(/^Grid paths, 4×5/);
  await expectLink(board, `${WALLED}&language=python&mode=code`);
  await expectCode(board, "# mine");
  await board.press("Make a lesson");
  await expect(board.field("Caption of page 1")).toHaveValue(/^Half an emoji/);
});

for (const [trouble, prepare] of Object.entries({
  "may not store": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  "is full": () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        for (let key = 0; ; key++) localStorage.setItem(`${size} ${key}`, "x".repeat(size));
      } catch {}
    }
  },
  "is damaged": () => localStorage.setItem("knightly", '{"version":1,"boards":[{'),
  "A newer Knightly": () => localStorage.setItem("knightly/3 app draft 1", "{}"),
})) {
  test(`the app works, and says once: ${trouble}`, async ({ page, open }) => {
    await page.clock.install();
    await page.addInitScript(prepare);
    const board = await open(HOMEWORK);
    const notice = board.element.getByText(trouble).first();
    await board.press("Hint");
    await expect(notice).toBeVisible();
    await page.clock.runFor(60_000);
    await board.press("Hint", "Show me", "Next");
    await expectQuestion(board, 2);
    expect(await board.element.locator(".toast").allTextContents()).not.toContainEqual(
      expect.stringContaining(trouble),
    );
  });
}

test("a board that is moved within its page keeps its undo and its progress", async ({ host, page }) => {
  const board = await host('<knightly-board problem="grid" size="4x5" remember="false"></knightly-board><div></div>');
  const second = await page.evaluateHandle(() => document.querySelector("div"));
  await drawWall(board, [1, 1]);
  await board.element.evaluate((board, parent) => parent.append(board), second);
  await board.press("Undo");
  await expect(board.answer).toHaveText("35");

  await board.element.evaluate((board) => board.setAttribute("mode", "practice"));
  await work(board, 1);
  await board.element.evaluate(async (board) => {
    board.remove();
    await new Promise((later) => setTimeout(later, 50));
    document.body.append(board);
  });
  await expectQuestion(board, 2);
});
