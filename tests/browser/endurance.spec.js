import { expect, test } from "./support/fixtures.js";
import { plainHeadline } from "./support/solver.js";

const ACTIONS = 800;
/** How far the checks may fall behind a third of the actions before the user opens the first board again. */
const STRAYING = 20;
const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Home End Enter Space s t w i , . p + - 0 r ? Escape Control+z Control+y".split(
    " ",
  );
const ENTRIES = ["0", "1", "2", "3", "4", "5", "6", "7", "9", "", "-1", "x", "2,3", "1,1", "b2", "any"];
/** These leave the page, or ask what the plain solver does not answer. */
const AVOIDED = /Copy|Download|print|SVG|PNG|CSV|Markdown|LaTeX|Present|King|Leaper|Piece|Characters|FEN|Export/;

function generator(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Scrolls to one of the things that match, and gives a point on it. */
function aim(board, [selector, avoided, choice, across, down]) {
  const root = board.shadowRoot.querySelector("dialog") ?? board.shadowRoot;
  const offered = [...root.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility() && !avoided.test(element.ariaLabel ?? element.textContent),
  );
  const element = offered[choice % offered.length];
  element?.scrollIntoView({ block: "center" });
  const box = element?.getBoundingClientRect();
  return box && [box.x + box.width * across, box.y + box.height * down];
}

async function shown(board) {
  const mistake = await board.result.then(
    () => undefined,
    (error) => error.message,
  );
  const answer = board.shadowRoot.querySelector('[part="answer"]')?.textContent;
  return { settings: board.settings, link: board.link, answer, mistake };
}

for (const [seed, problem] of [
  [11, "knight"],
  [12, "grid"],
  [13, "attacks"],
]) {
  test(`a random user, seed ${seed}, always sees the right answer`, async ({ page, open }) => {
    test.setTimeout(300_000);
    const begin = () => page.goto("about:blank").then(() => open(`problem=${problem}&size=5`));
    const board = await begin();
    const [below, element] = [generator(seed), board.element];
    const oneOf = (list) => list[below(list.length)];
    const part = () => (10 + below(81)) / 100;
    const at = async (selector, act) => {
      const point = await element.evaluate(aim, [selector, AVOIDED, below(1000), part(), part()]);
      if (point) await act(...point);
    };
    const click = (x, y) => page.mouse.click(x, y);
    const press = () => at("button", click);
    const key = async () => {
      await element.evaluate(({ shadowRoot }) => shadowRoot.querySelector("#board").focus());
      await board.keys(oneOf(KEYS));
    };
    const drag = async (x, y) => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + below(300) - 150, y + below(300) - 150);
      await page.mouse.up();
    };
    const type = async (x, y) => {
      await click(x, y);
      await board.keys("ControlOrMeta+a", "Backspace");
      await page.keyboard.insertText(oneOf(ENTRIES));
    };
    const ask = async () => {
      if ((await board.dialog.count()) || !(await board.button("Problem").count())) return;
      await board.press("Problem");
      await board.dialog.locator(".example").nth(below(10)).click();
    };
    const link = async () => (await element.evaluate(shown)).link;
    const leave = (way) => async () => {
      const before = await link();
      await way();
      expect(await link()).toBe(before);
    };
    const rarely = [
      ...[ask, ask],
      leave(() => page.reload()),
      leave(() => page.goto("about:blank").then(() => page.goBack())),
      () => page.setViewportSize({ width: 280 + below(1200), height: 400 + below(500) }),
    ];
    const acts = [
      ...[press, press, press, key, key, key],
      () => at("canvas, .slider", click),
      () => at("canvas", drag),
      () => at('input[type="text"]', type),
      () => (below(2) ? press() : oneOf(rarely)()),
    ];
    let checked = 0;
    for (let action = 0; action < ACTIONS; action++) {
      // Playback's timers send one seed different ways, and some stay long where the plain solver has no answer.
      if (checked < action / 3 - STRAYING) await begin();
      await oneOf(acts)();
      const { settings, answer, mistake } = await element.evaluate(shown);
      if (settings.problem === "code") {
        expect([mistake, answer]).toEqual([expect.stringContaining("no question to answer"), undefined]);
      } else if (mistake) {
        // Only a recurrence can be left without an answer, as by a coin of 0, and the board must then say why.
        expect(mistake).toMatch(/^recurrence, line /);
        expect(answer ?? "").toBe("");
        // An entry that was refused since has the alert to itself.
        const refused = element.locator('[aria-invalid="true"]');
        await expect(element.getByText(mistake.replace("recurrence, line", "Line")).or(refused).first()).toBeAttached();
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

test("memory stays flat over thousands of edits", async ({ page, open }) => {
  const board = await open("start=5,2&target=4,4&method=memo");
  const edit = (times) =>
    board.element.evaluate((board, times) => {
      for (let time = 0; time < times; time++)
        board.shadowRoot.querySelector(`#square-${time % 7}-${time % 5}`).click();
      return Knightly.memory().page;
    }, times);
  const inspector = await page.context().newCDPSession(page);
  const nodes = async () => page.requestGC().then(async () => (await inspector.send("Memory.getDOMCounters")).nodes);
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
