import { Board, expect, test } from "./support/fixtures.js";
import { RandomUser, shown } from "./support/random-user.js";
import { plainHeadline } from "./support/solver.js";

const ACTIONS = 800;
/** How far the checks may fall behind a third of the actions before the user opens the first board again. */
const STRAYING = 20;
for (const [seed, problem] of [
  [11, "knight"],
  [12, "grid"],
  [13, "attacks"],
]) {
  test(`a random user, seed ${seed}, always sees the right answer`, async ({ page, open }) => {
    test.setTimeout(300_000);
    const begin = () => page.goto("about:blank").then(() => open(`problem=${problem}&size=5`));
    const board = await begin();
    const [user, { element }] = [new RandomUser(board, seed), board];
    let checked = 0;
    for (let action = 0; action < ACTIONS; action++) {
      // Playback's timers send one seed different ways, and some stay long where the plain solver has no answer.
      if (checked < action / 3 - STRAYING) await begin();
      await user.act();
      const { settings, answer, mistake } = await element.evaluate(shown);
      if (settings.problem === "code") {
        expect([mistake, answer]).toEqual([expect.stringContaining("no question to answer"), undefined]);
      } else if (mistake) {
        // Only a recurrence can be left without an answer, as by a coin of 0, and the board must then say why.
        expect(mistake).toMatch(/^recurrence, line /);
        expect(answer ?? "").toBe("");
        // An entry that was refused since has the alert to itself.
        const refused = element.locator('[aria-invalid="true"]');
        await expect(
          element
            .getByText(mistake.replace(/^recurrence, line \d+: /, ""))
            .or(refused)
            .first(),
        ).toBeAttached();
      }
      const plain =
        ["walks", "paths", "min", "max", "pairs"].includes(settings.question) &&
        (settings.piece ?? "knight") === "knight";
      if (answer === undefined || !plain) continue;
      const count = String(plainHeadline(settings));
      const expected = count.length > 30 ? `${count.slice(0, 10)}…${count.slice(-8)}` : count;
      if (answer !== expected)
        await expect(board.answer, `action ${action}: ${JSON.stringify(settings)}`).toHaveText(expected);
      checked++;
    }
    expect(checked).toBeGreaterThan(ACTIONS / 4);
  });
}

const FIB = "function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\nfib(6);";

for (const [seed, first] of [
  "problem=recurrence&question=knapsack",
  "problem=recurrence&question=coins&mode=play",
  "problem=recurrence&question=lcs&mode=practice",
  "problem=recurrence&question=robber&ask=recurrence",
  `problem=recurrence&question=fibonacci&mode=code&language=javascript&code=${encodeURIComponent(FIB)}`,
  "problem=grid&size=3x4&mode=code&language=javascript",
  "problem=code&language=javascript",
].entries()) {
  test(`two tabs on ${first.slice(0, 48)} show no stale answer, and keep their code`, async ({ context, site }) => {
    test.setTimeout(300_000);
    const [users, marks] = [[], []];
    for (const tab of [0, 1]) {
      const page = await context.newPage();
      await page.goto(`${site.home}index.html#${first}`);
      users.push(new RandomUser(new Board(page.locator("knightly-board")), 100 + 2 * seed + tab));
    }
    for (let turn = 0; turn < 8; turn++) {
      const user = users[turn % 2];
      const { board } = user;
      await board.page.bringToFront();
      await board.page.goto(`${site.home}index.html#${first}`);
      await expect(board.button("Share")).toBeVisible();
      await board.keys("Escape");
      const editor = board.element.locator("knightly-code .cm-content");
      if (/code|ask=/.test(first)) {
        const mark = `mark${turn}`.repeat(2);
        await editor.click();
        await board.keys("ControlOrMeta+End");
        await board.page.keyboard.insertText(`\n${first.includes("ask=") ? "#" : "//"} ${mark}`);
        // The run's reply comes while the user is already doing something else.
        await board.keys("ControlOrMeta+Enter");
        marks.push(mark);
      }
      for (let action = 0; action < 15; action++) {
        await user.act();
        await expect.poll(() => board.element.evaluate(isUpToDate)).toBe(true);
      }
    }
    const stored = () => users[0].board.page.evaluate(() => JSON.stringify(localStorage));
    for (const mark of marks) await expect.poll(stored).toContain(mark);
  });
}

/** Whether the board's result is what a fresh solve of its settings gives, and any whole answer on show is that. */
async function isUpToDate(board) {
  const written = (result) => JSON.stringify(result, (_, it) => (typeof it === "bigint" ? String(it) : it));
  const [own, fresh] = await Promise.all(
    [board.result, Knightly.solve(board.settings)].map((it) => it.catch(() => null)),
  );
  const isPreview = board.shadowRoot.querySelector('knightly-code[smallest="true"]');
  const digits = board.shadowRoot.querySelector('.result:not(.stale) [part="answer"]')?.textContent ?? "";
  const isShown =
    typeof fresh?.value !== "bigint" || isPreview || !/^\d+$/.test(digits) || digits === String(fresh.value);
  return written(own) === written(fresh) && Boolean(isShown);
}

test("memory stays flat over tours of every problem and activity", async ({ page, open }) => {
  test.slow();
  const board = await open();
  await board.press("Problem");
  const links = [];
  for (let card = 0; card < 29; card++) {
    await board.dialog.locator(".example").nth(card).click();
    const link = await board.element.evaluate((board) => board.link.replace(/&?mode=\w+/, ""));
    links.push(...["explore", "play", "practice", "code&language=javascript"].map((mode) => `${link}&mode=${mode}`));
    await board.press("Problem");
  }
  await board.keys("Escape");
  expect(new Set(links.map((link) => new URLSearchParams(link).get("problem"))).size).toBe(5);
  // On a new element each time, as one board's undos would go on growing for a hundred tours.
  const tour = () =>
    page.evaluate(async (links) => {
      const pause = () => new Promise((resume) => setTimeout(resume));
      const board = document.body.appendChild(document.createElement("knightly-board"));
      for (const link of links) {
        board.link = link;
        await board.result.catch(() => {});
        await pause();
      }
      board.remove();
      await pause();
      return Knightly.memory().page;
    }, links);
  await tour();
  const [warm, before] = [await tour(), await domCounters(page)];
  for (let round = 0; round < 8; round++) expect(await tour()).toBe(warm);
  await expect.poll(async () => (await domCounters(page)).nodes).toBeLessThanOrEqual(before.nodes);
  expect((await domCounters(page)).jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
});

async function domCounters(page) {
  await page.requestGC();
  return (await page.context().newCDPSession(page)).send("Memory.getDOMCounters");
}

test("memory stays flat over thousands of edits", async ({ page, open }) => {
  const board = await open("start=5,2&target=4,4&method=memo");
  const edit = (times) =>
    board.element.evaluate((board, times) => {
      for (let time = 0; time < times; time++)
        board.shadowRoot.querySelector(`#square-${time % 7}-${time % 5}`).click();
      return Knightly.memory().page;
    }, times);
  const nodes = async () => (await domCounters(page)).nodes;
  // Past the depth of undo, and round to the same square.
  const [warm, before] = [await edit(35 * 10), await nodes()];
  expect(await edit(35 * 60)).toBe(warm);
  await expect.poll(nodes).toBeLessThanOrEqual(before);
});

/** Edits a board, and then makes its next drawing trap. */
async function editAndTrap(page, open) {
  const board = await open("problem=grid&size=6x7");
  await board.fill({ Columns: 6 });
  await expect(board.answer).toHaveText("252");
  await expect(page).toHaveURL(/size=6x6/);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { beginPath } = prototype;
    prototype.beginPath = () => {
      prototype.beginPath = beginPath;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await board.button("Back").press("Enter");
  await expect(board.alert).toContainText("stopped");
  return board;
}

test("a reload after a trap opens the board that stopped", async ({ page, open, expectedErrors }) => {
  expectedErrors.push(/unreachable/);
  await page.clock.install();
  const board = await editAndTrap(page, open);
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/size=6x6/);
  await page.reload();
  await expect(board.answer).toHaveText("252");
  await expect(page).toHaveURL(/size=6x6/);
});

test("after a trap the board says so, and restarts with its settings", async ({ page, open, expectedErrors }) => {
  expectedErrors.push(/unreachable/);
  const board = await editAndTrap(page, open);
  await board.press("Restart");
  await expect(board.answer).toHaveText("252");
  await board.fill({ Columns: 7 });
  await expect(board.answer).toHaveText("462");
});
