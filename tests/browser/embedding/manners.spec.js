// What a board must not do to the page around it.

import { boardIn, clickTheCorner, expect, GRID, LONG_JOB, nextFrames, test } from "./host.js";

/** Counts calls that compile, instantiate, schedule or paint, in `window.calls`. */
function countCalls() {
  window.calls = {};
  const uncountedFrame = requestAnimationFrame.bind(window);
  for (const [owner, names] of [
    [WebAssembly, ["compile", "instantiate"]],
    [window, ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"]],
    [MessagePort.prototype, ["postMessage"]],
    [Worker.prototype, ["postMessage"]],
    [Element.prototype, ["getBoundingClientRect"]],
    [CanvasRenderingContext2D.prototype, ["clearRect"]],
  ]) {
    for (const name of names) {
      const original = owner[name];
      owner[name] = function (...given) {
        calls[name] = (calls[name] ?? 0) + 1;
        return original.apply(this, given);
      };
    }
  }
  window.callsDuring = async (frames) => {
    window.calls = {};
    for (let frame = 0; frame < frames; frame++) await new Promise(uncountedFrame);
    return calls;
  };
}

test("thirty boards are independent, share one module and rest when idle", async ({ host, page }) => {
  await page.addInitScript(countCalls);
  const widths = Array.from({ length: 30 }, (_, at) => at + 2);
  await host(widths.map((cols) => `<knightly-board problem="grid" size="2x${cols}"></knightly-board>`).join(""));
  const answers = page.locator('[part="answer"]');
  await expect(answers).toHaveText(widths.map(String));
  await boardIn(page, "knightly-board:nth-of-type(4)").click([0, 4]);
  await expect(answers).toHaveText(widths.with(3, 1).map(String));
  // One instance unpacks the module, and the other is of it.
  expect(await page.evaluate(() => calls)).toMatchObject({ compile: 1, instantiate: 2 });
  expect(await page.evaluate(() => calls.setInterval)).toBeUndefined();
  expect(page.workers()).toEqual([]);

  await expect.poll(() => page.evaluate(() => callsDuring(10))).toEqual({});
  expect(await page.evaluate(() => callsDuring(90))).toEqual({});
  const animations = (boards) => boards.flatMap((board) => board.shadowRoot.getAnimations()).length;
  expect(await page.locator("knightly-board").evaluateAll(animations)).toBe(0);
});

test("a board that is removed while it plays stops its timers", async ({ host, page }) => {
  await page.addInitScript(countCalls);
  const board = await host(GRID);
  await board.press("Watch");
  await expect.poll(() => board.step()).toBeGreaterThan(0);
  await board.element.evaluate((board) => board.remove());
  expect(await page.evaluate(() => callsDuring(90))).toEqual({});
});

test("adding and removing a board 500 times leaves nothing behind", async ({ host, page }) => {
  test.slow();
  await page.addInitScript(() => {
    window.observing = new Set();
    window.ResizeObserver = class extends ResizeObserver {
      observe(...given) {
        observing.add(this);
        super.observe(...given);
      }
      disconnect() {
        observing.delete(this);
        super.disconnect();
      }
    };
  });
  await host("");
  const cycle = (times) =>
    page.evaluate(async (times) => {
      let observed = 0;
      for (let time = 0; time < times; time++) {
        const board = document.createElement("knightly-board");
        board.settings = { problem: "grid", size: 3 };
        document.body.append(board);
        await board.result;
        observed += observing.size;
        board.remove();
        await Knightly.ready;
      }
      return observed;
    }, times);
  const inspector = await page.context().newCDPSession(page);
  async function measure() {
    await nextFrames(page);
    await page.requestGC();
    await page.requestGC();
    const { nodes, jsEventListeners } = await inspector.send("Memory.getDOMCounters");
    const { usedSize } = await inspector.send("Runtime.getHeapUsage");
    const inPage = await page.evaluate(() => ({ observers: observing.size, wasm: Knightly.memory().page }));
    return { heap: usedSize, exact: { nodes, jsEventListeners, ...inPage } };
  }

  await cycle(30);
  const before = await measure();
  expect(await cycle(500)).toBe(500);
  await expect.poll(async () => (await measure()).exact).toEqual({ ...before.exact, observers: 0 });
  // The heap also holds compiled code, which grows as the engine warms up.
  expect(((await measure()).heap - before.heap) / 500).toBeLessThan(1000);
});

test("a board makes no request, stores nothing and leaves the address alone", async ({ host, page, site }) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const board = await host(GRID.replace(">", ' data-page="3">'));
  const address = page.url();
  const entries = await page.evaluate(() => history.length);
  await clickTheCorner(board);
  await board.press("Back", "Share", "Close", "Export", "Close", "Practice");
  await page.evaluate((job) => Knightly.solve(job), LONG_JOB);

  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([address, `${site.home}knightly.js`]);
  expect(page.url()).toBe(address);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => [history.length, sessionStorage.length])).toEqual([entries, 0]);
});

test("a board ignores its host's hash", async ({ host, page }) => {
  const board = await host(GRID);
  await page.goto(`${page.url()}#problem=attacks`);
  await page.reload();
  await clickTheCorner(board);
  expect(new URL(page.url()).hash).toBe("#problem=attacks");
});

test("a board takes neither the focus nor the scroll position", async ({ host, page }) => {
  await host('<input aria-label="Notes"><div style="height: 3000px"></div>');
  await page.getByLabel("Notes").focus();
  await page.evaluate(async () => {
    const board = document.body.appendChild(document.createElement("knightly-board"));
    for (const settings of [
      { mode: "practice", seed: 1 },
      { size: "wrong" },
      { path: 1, moves: 6 },
      { method: "memo" },
    ]) {
      board.settings = settings;
      await new Promise(requestAnimationFrame);
    }
    board.play();
  });
  await expect.poll(() => boardIn(page).step()).toBeGreaterThan(0);
  await expect(page.getByLabel("Notes")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the wheel over a board scrolls the page", async ({ host, page }) => {
  const board = await host(`${GRID}<div style="height: 3000px"></div>`);
  await clickTheCorner(board);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test("a board leaves alone what is pasted outside it", async ({ host, page }) => {
  const board = await host(GRID.replace(">", ' data-page="3">'));
  await expect(board.answer).toHaveText("6");
  const allowed = await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "..\n.#");
    return document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  expect(allowed).toBe(true);
  await expect(board.dialog).toHaveCount(0);
});

test("one board's bad settings affect no other", async ({ host, page }) => {
  const bad = ['size="99999"', 'start="z99"', 'moves="-1"', 'board="[[1,"', 'problem="queens"'];
  await host(bad.map((setting) => `<knightly-board class="bad" ${setting}></knightly-board>`).join("") + GRID);
  await expect(page.getByRole("alert")).toHaveText([/size/, /start/, /moves/, /board/, /problem/]);
  await clickTheCorner(boardIn(page, "knightly-board:not(.bad)"));
});
