import { boardIn, clickTheCorner, expect, GRID, listen, nextFrames, test } from "./host.js";

const setAttributes = (board, attributes) =>
  board.element.evaluate((board, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) board.removeAttribute(name);
      else board.setAttribute(name, value);
    }
  }, attributes);

const assign = (board, properties) =>
  board.element.evaluate((board, given) => void Object.assign(board, given), properties);
const result = (board) => board.element.evaluate((board) => board.result);
const names = (events) => events.map((event) => event.name);

test.describe("attributes", () => {
  test("are live, in either order, as one change", async ({ host, page }) => {
    const heard = await listen(page);
    const board = await host(GRID);
    await setAttributes(board, { target: "9,9", size: "10" });
    await expect(board.answer).toHaveText("48620");
    await setAttributes(board, { size: "3", target: null });
    await expect(board.answer).toHaveText("6");
    expect(names(await heard())).toEqual(["change", "change"]);
  });

  test("that are wrong for a while come right together", async ({ host }) => {
    const board = await host(GRID);
    await setAttributes(board, { target: "9,9" });
    await expect(board.alert).toContainText("9,9");
    await setAttributes(board, { size: "10" });
    await expect(board.answer).toHaveText("48620");
    await expect(board.alert).toHaveCount(0);
  });

  test("keep the user's other edits", async ({ host }) => {
    const board = await host(GRID);
    await clickTheCorner(board);
    await setAttributes(board, { start: "4,4" });
    await expect(board.answer).toHaveText("3");
  });
});

test.describe("properties", () => {
  test("settings has the user's edits, and replaces all but the looks", async ({ host }) => {
    const board = await host(GRID.replace(">", ' theme="dark">'));
    await board.click([3, 4]);
    expect(await board.settings()).toMatchObject({ problem: "grid", size: [6, 7], target: [3, 4] });
    await assign(board, { settings: { start: [5, 2], target: "e4" } });
    await expect(board.answer).toHaveText("21");
    expect(await board.settings()).toMatchObject({ problem: "knight", size: [8, 8], theme: "dark" });
  });

  test("may be set before the element is defined", async ({ host }) => {
    const early =
      'Object.assign(document.querySelector("knightly-board"), { settings: { problem: "grid", size: 4 }, step: 5 })';
    const board = await host(`<knightly-board size="9"></knightly-board><script>${early}</script>`);
    await expect(board.answer).toHaveText("20");
    expect(await board.step()).toBe(5);
    await assign(board, { step: 6 });
    await expect(board.formula).toContainText("1 + 1 = 2");
  });

  test("may be set, from one reused object, before the wasm is ready", async ({ page, site }) => {
    const early = `
      const settings = { problem: "grid", size: 2 };
      for (const board of document.querySelectorAll("knightly-board")) {
        settings.size += 1;
        board.settings = settings;
      }`;
    const boards = "<knightly-board></knightly-board>".repeat(2);
    await page.goto(site.page(`${boards}<script src="${site.home}knightly.js"></script><script>${early}</script>`));
    await expect(page.locator('[part="answer"]')).toHaveText(["6", "20"]);
  });

  test("work on a board that is not on the page, and last until it is", async ({ host, page }) => {
    await host("");
    const element = await page.evaluateHandle(() => document.createElement("knightly-board"));
    await assign({ element }, { settings: { problem: "grid", size: [6, 7] }, step: 4 });
    expect(await result({ element })).toEqual({ count: 462n });
    await setAttributes({ element }, { target: "2,2" });
    await element.evaluate((board) => document.body.append(board));
    expect(await boardIn(page).step()).toBe(4);
    await clickTheCorner(boardIn(page));
  });

  test("a board that leaves and later returns has its edits, and no error that was mended", async ({ host }) => {
    const board = await host(GRID);
    await clickTheCorner(board);
    await setAttributes(board, { size: "wrong" });
    await expect(board.alert).toBeVisible();
    await setAttributes(board, { size: "6x7" });
    await board.element.evaluate(async (board) => {
      board.remove();
      await new Promise(requestAnimationFrame);
      document.body.append(board);
    });
    await expect(board.answer).toHaveText("462");
    await expect(board.alert).toHaveCount(0);
  });

  test("result is for the settings now in force, and rejects bad ones", async ({ host }) => {
    const board = await host(GRID);
    const atOnce = (board) => {
      board.setAttribute("target", "5,6");
      return board.result;
    };
    expect(await board.element.evaluate(atOnce)).toEqual({ count: 462n });
    await assign(board, { settings: { colour: "red" } });
    await expect(result(board)).rejects.toThrow(/(Range|Type)Error.*colour/);
  });

  test("step is read and set, and past the last is the end", async ({ host }) => {
    const board = await host('<knightly-board problem="grid" size="3x4" step="6"></knightly-board>');
    expect(await board.element.evaluate((board) => [board.step, board.steps])).toEqual([6, 12]);
    await assign(board, { step: 7 });
    await expect(board.formula).toHaveText("paths(1,2) = 1 + 2 = 3");
    await assign(board, { step: 99 });
    expect(await board.step()).toBe("end");
  });

  test("link reads and sets the settings as a hash", async ({ host }) => {
    const board = await host(GRID);
    await assign(board, { link: "#problem=grid&size=4&step=3" });
    await expect(board.answer).toHaveText("20");
    expect(await board.element.evaluate((board) => board.link)).toBe("problem=grid&size=4x4&step=3");
  });
});

test.describe("methods", () => {
  test("play steps on, and pause stops it", async ({ host, page }) => {
    await page.clock.install();
    const board = await host(GRID);
    await board.element.evaluate((board) => board.play());
    await page.clock.runFor(3000);
    await board.element.evaluate((board) => board.pause());
    const paused = await board.step();
    expect(paused).toBeGreaterThan(1);
    await page.clock.runFor(10_000);
    expect(await board.step()).toBe(paused);
  });

  test("play may be called before the wasm is ready", async ({ page, site }) => {
    const early = 'document.querySelector("knightly-board").play()';
    await page.goto(site.page(`${GRID}<script src="${site.home}knightly.js"></script><script>${early}</script>`));
    await expect(boardIn(page).button("Pause")).toBeVisible();
    await expect.poll(() => boardIn(page).step()).toBeGreaterThan(0);
  });

  test("squareRect is in client coordinates, and refuses a square off the board", async ({ host, page }) => {
    const board = await host(`<div style="margin: 900px 0; scale: .8">${GRID}</div>`);
    await board.canvas.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await board.element.evaluate((board) => board.squareRect(3, 4).toJSON());
    for (const [across, down, target] of [
      [0.9, 0.9, [3, 4]],
      [-0.1, -0.1, [2, 3]],
      [0.1, 0.1, [3, 4]],
      [1.1, 1.1, [4, 5]],
    ]) {
      await page.mouse.click(x + width * across, y + height * down);
      expect((await board.settings()).target).toEqual(target);
    }
    await expect(board.element.evaluate((board) => board.squareRect(6, 0))).rejects.toThrow("RangeError");
  });
});

test.describe("events", () => {
  test("bubble, with their details, and none is sent on loading", async ({ host, page }) => {
    const heard = await listen(page);
    const board = await host(GRID);
    await expect(board.answer).toHaveText("6");
    expect(await heard()).toEqual([]);
    await clickTheCorner(board);
    expect(await heard()).toEqual([{ name: "change", detail: await board.settings() }]);
    await board.press("First step");
    expect(await heard()).toEqual([{ name: "step", detail: { step: 0, steps: 42 } }]);
    await setAttributes(board, { size: "big" });
    const message = await board.alert.textContent();
    expect(await heard()).toEqual([{ name: "error", detail: { message, setting: "size" } }]);
  });

  test("knightly-answer reports each attempt", async ({ host, page }) => {
    const heard = await listen(page);
    const board = await host('<knightly-board problem="grid" size="3" mode="practice"></knightly-board>');
    for (const guess of [7, 1]) {
      await board.fill({ "Your answer": guess });
      await board.press("Check");
    }
    expect(await heard()).toMatchObject([
      { name: "answer", detail: { kind: "value", answer: "7", correct: false } },
      { name: "answer", detail: { kind: "value", answer: "1", correct: true, diagnosis: null } },
    ]);
  });

  test("two boards that copy each other come to rest", async ({ host, page }) => {
    const heard = await listen(page);
    const board = await host(GRID + GRID);
    await page.locator("knightly-board").evaluateAll((boards) => {
      for (const [from, to] of [boards, boards.toReversed()]) {
        from.addEventListener("knightly-change", ({ detail }) => Object.assign(to, { settings: detail }));
      }
    });
    await clickTheCorner(board);
    await expect(page.locator('[part="answer"]')).toHaveText(["462", "462"]);
    expect(names(await heard())).toEqual(["change", "change"]);
  });

  test("when a listener changes the board, the last event heard is the truth", async ({ host, page }) => {
    const heard = await listen(page);
    const board = await host(GRID);
    await board.element.evaluate((board) => {
      const overrule = () => Object.assign(board, { settings: { problem: "grid", size: 4 } });
      board.addEventListener("knightly-change", overrule, { once: true });
    });
    await board.click([5, 6]);
    await expect(board.answer).toHaveText("20");
    expect((await heard()).map(({ detail }) => detail.size)).toEqual([
      [6, 7],
      [4, 4],
    ]);
  });

  test("a listener that never stops changing the board is cut short", async ({ host, page, expectedErrors }) => {
    expectedErrors.push(/keep changing it/);
    await host("");
    const reported = page.waitForEvent("pageerror");
    await page.evaluate(() => {
      const board = document.createElement("knightly-board");
      board.settings = { problem: "grid", size: 2, step: 0 };
      board.addEventListener("knightly-step", () => Object.assign(board, { step: 1 - board.step }));
      board.step = 1;
    });
    expect((await reported).message).toContain("keep changing it");
  });
});

test.describe("looks", () => {
  test("a player steps but does not edit, and a figure does neither", async ({ host, page }) => {
    const board = await host(GRID);
    await setAttributes(board, { controls: "player" });
    await board.click([5, 6]);
    await board.press("First step");
    await expect(board.element.getByRole("textbox")).toHaveCount(0);
    expect(await board.settings()).toMatchObject({ target: [2, 2], step: 0 });

    await setAttributes(board, { controls: "none", step: "end" });
    await board.click([5, 6]);
    await expect(board.answer).toHaveText("6");
    await expect(board.element.locator("button, input, select, [tabindex]")).toHaveCount(0);
    expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
  });

  test("theme follows the system unless it is set", async ({ host, page }) => {
    const board = await host('<knightly-board problem="attacks"></knightly-board>');
    const isDark = async () => (await board.pixel([3, 3]))[0] < 128;
    expect(await isDark()).toBe(false);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(isDark).toBe(true);
    await setAttributes(board, { theme: "light" });
    await expect.poll(isDark).toBe(false);
    await page.emulateMedia({ colorScheme: "light" });
    await setAttributes(board, { theme: "dark" });
    await expect.poll(isDark).toBe(true);
  });

  test("labels renames the squares", async ({ host }) => {
    const board = await host('<knightly-board start="5,2"></knightly-board>');
    await expect(board.field("Start")).toHaveValue("5,2");
    await setAttributes(board, { labels: "chess" });
    await expect(board.field("Start")).toHaveValue("c3");
  });

  test("the host styles parts", async ({ host }) => {
    const style = "::part(answer) { color: rgb(1, 2, 3) } ::part(explanation), ::part(header) { display: none }";
    const board = await host(`<style>${style}</style>${GRID}`);
    await expect(board.answer).toHaveCSS("color", "rgb(1, 2, 3)");
    await expect(board.formula).toBeHidden();
    await expect(board.button("Export")).toBeHidden();
  });

  test("colour properties repaint the canvas as they change", async ({ host, page }) => {
    const board = await host('<knightly-board problem="attacks"></knightly-board>');
    await nextFrames(page);
    for (const [colour, painted] of [
      ["#102030", [16, 32, 48]],
      ["color(srgb 1 0 1)", [255, 0, 255]],
    ]) {
      await page.evaluate((colour) => document.body.style.setProperty("--knightly-light-square", colour), colour);
      await expect.poll(() => board.pixel([3, 3])).toEqual(painted);
    }
  });

  for (const controls of ["full", "player", "none"]) {
    test(`controls="${controls}" fits a container of 280 px on a wide page`, async ({ host }) => {
      const board = await host(`<div style="width: 280px">${GRID.replace(">", ` controls="${controls}">`)}</div>`);
      for (const link of ["problem=grid&method=memo&step=9", "start=5,2&moves=26", "problem=attacks&knights=1,1+2,3"]) {
        await assign(board, { link: `${link}&controls=${controls}` });
        await result(board);
        expect(await board.element.evaluate((board) => board.parentElement.scrollWidth), link).toBe(280);
      }
    });
  }
});
