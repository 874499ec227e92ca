import { picture } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";

const expectCursor = (board, [row, col]) =>
  expect(board.grid).toHaveAttribute("aria-activedescendant", `square-${row}-${col}`);

test("the board is one tab stop, and shows its focus", async ({ open }) => {
  const board = await open("problem=grid");
  await board.button("More").focus();
  const plain = await picture(board.canvas);
  await board.keys("Tab");
  await expect(board.grid).toBeFocused();
  await expect.poll(() => picture(board.canvas)).not.toBe(plain);
  await board.keys("Tab");
  await expect(board.button("Back")).toBeFocused();
  await expect.poll(() => picture(board.canvas)).toBe(plain);
});

test("Tab reaches every control, and each shows its focus", async ({ open }) => {
  const board = await open("problem=grid&size=3x3&method=memo&step=9&path=1");
  const controls = await board.element
    .locator('button, input, select, [tabindex="0"]')
    .filter({ visible: true })
    .count();
  await board.element.getByRole("button").first().focus();
  await board.keys("Tab", "Shift+Tab");
  const reached = new Set();
  for (let stop = 0; stop < controls; stop++) {
    const { at, html, ringed } = await board.element.evaluate(({ shadowRoot: root }) => {
      const focused = root.activeElement;
      const ringed = [focused, focused.closest('[part="board"]')].some(
        (element) => element && getComputedStyle(element).outlineStyle !== "none",
      );
      return { at: [...root.querySelectorAll("*")].indexOf(focused), html: focused.outerHTML.slice(0, 99), ringed };
    });
    expect.soft(ringed, html).toBe(true);
    reached.add(at);
    await board.keys("Tab");
  }
  expect(reached.size).toBe(controls);
});

test("arrows, Home and End move over the board and stop at its edges", async ({ open }) => {
  const board = await open("problem=grid&size=4x6");
  await board.grid.focus();
  for (const [key, ...square] of [
    ["Control+Home", 0, 0],
    ["ArrowUp", 0, 0],
    ["ArrowDown", 1, 0],
    ["ArrowRight", 1, 1],
    ["End", 1, 5],
    ["ArrowRight", 1, 5],
    ["ArrowLeft", 1, 4],
    ["Home", 1, 0],
    ["Control+End", 3, 5],
    ["ArrowUp", 2, 5],
  ]) {
    await board.keys(key);
    await expectCursor(board, square);
  }
});

test("keys choose tools, edit, undo and step", async ({ page, open }) => {
  const board = await open("problem=grid&size=3x3");
  await board.grid.focus();
  for (const [keys, answer] of [
    ["Control+Home ArrowDown ArrowRight w Enter", "2"],
    ["Space", "6"],
    ["Control+z", "2"],
    ["Control+y", "6"],
    ["ArrowDown t Enter", "3"],
    ["Control+Home ArrowDown s Space", "2"],
  ]) {
    await board.keys(...keys.split(" "));
    await expect(board.answer, keys).toHaveText(answer);
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await board.element.getByRole("slider").press("Home");
  await board.grid.focus();
  await board.keys(".", ".", ".", ",");
  expect(await board.step()).toBe(2);
});

test("? lists the keys, and Escape returns to the board", async ({ open }) => {
  const board = await open();
  await board.grid.press("?");
  await expect(board.dialog).toContainText("Enter, Space");
  await board.keys("Escape");
  await expect(board.dialog).toBeHidden();
  await expect(board.grid).toBeFocused();
});

for (const name of ["Problem", "Share", "Keys"]) {
  test(`the focus goes into “${name}” and comes back`, async ({ open }) => {
    const board = await open();
    await board.press("More");
    for (const close of [() => board.keys("Escape"), () => board.button("Close").press("Enter")]) {
      await board.button(name).press("Enter");
      await expect(board.dialog.locator(":focus")).toHaveCount(1);
      await close();
      await expect(board.dialog).toBeHidden();
      await expect(board.button(name)).toBeFocused();
    }
  });
}

test("a dialog that is opened again before the next frame stays open", async ({ open }) => {
  const board = await open();
  await board.press("Problem");
  await board.button("Problem").evaluate(async (button) => {
    button.getRootNode().querySelector("dialog").requestClose();
    button.click();
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  });
  await expect(board.dialog).toBeVisible();
});

for (const [hash, ...names] of [
  ["", "Problem", "Grid paths"],
  ["", "Problem", "Paste a board", "Close"],
  ["", "Speed and steps", "Last step"],
  ["", "Move the knight yourself"],
  ["", /^Memo/],
  ["", "Practice"],
  ["", "Show them"],
  ["", "Code and costs", "Python"],
  ["", "Problem", /^The knight dialer/],
  ["", "More", "Present", "Leave"],
  ["problem=grid&size=1x2&mode=play", "Move to 1", "See the table do it"],
  ["problem=grid&size=1x2&mode=play", "Move to 1", "Play again"],
  ["moves=1&target=1,2&mode=play", "Move to 2,1", "Start again"],
  ["problem=grid&size=3&method=recursion&inspect=1,1", /^Table/],
  ["size=banana", "Open the default board"],
  ["problem=attacks&question=removals&knights=1,1+2,3", "Remove them"],
  ["problem=grid&method=recursion&step=3", "7,7"],
]) {
  test(`the focus is not lost after ${names.join(", ")}`, async ({ open }) => {
    const board = await open(hash);
    for (const name of names) await board.button(name).press("Enter");
    await expect(board.element.locator(":focus")).toHaveCount(1);
  });
}

test("the grid names each square with its contents and value", async ({ open }) => {
  const board = await open("problem=grid&size=2x3&walls=0,2&labels=chess");
  await board.expectCells(/./, [
    "a2, start, 1",
    /^b2, 1$/,
    /^c2, wall/,
    "a1, 1",
    /^b1, read by this step, 2/,
    /^c1, target, this step, 2$/,
  ]);
  await open("problem=attacks&knights=1,1+2,3+7,7");
  await expect(board.cell([1, 1])).toHaveAccessibleName("1,1, knight, in an attacking pair");
  await expect(board.cell([7, 7])).toHaveAccessibleName("7,7, knight");
  await expect(board.cell([0, 0])).toHaveAccessibleName("0,0");
});

test("the grid of a large board is a window that follows the cursor", async ({ open }) => {
  const board = await open("problem=grid&size=300x400");
  await expect(board.grid).toHaveAttribute("aria-rowcount", "300");
  await board.grid.focus();
  await board.keys("Control+End", "Home", "ArrowRight");
  await expectCursor(board, [299, 1]);
  await expect(board.cell([299, 1])).toHaveAccessibleName("299,1, 300");
  await expect(board.cell([299, 1])).toHaveAttribute("aria-colindex", "2");
  expect(await board.grid.getByRole("gridcell").count()).toBeLessThan(200);
});

test("the live region tells steps and answers, and is quiet in play", async ({ open }) => {
  const board = await open("problem=grid&size=6x7&step=8");
  await board.press("Forward");
  await expect(board.live).toContainText("1 + 1 = 2");
  await board.fill({ Columns: 6 });
  await expect(board.live).toContainText("252");
  await board.speed("5×");
  await board.press("First step");
  await board.live.evaluate((region) => {
    window.spoken = [];
    const listen = () => region.textContent && window.spoken.push(region.textContent);
    new MutationObserver(listen).observe(region, { subtree: true, childList: true, characterData: true });
  });
  await board.press("Watch");
  await expect.poll(() => board.step()).toBeGreaterThan(3);
  expect(await board.page.evaluate(() => window.spoken)).toEqual([]);
  await board.press("Pause");
});

test("the gallery opens ready for a search", async ({ open, page }) => {
  const board = await open("size=5");
  await board.press("Problem");
  await page.keyboard.type("coin change");
  await expect(board.dialog.locator(".example > b")).toHaveText(["Fewest coins", "Ways to pay", "Coins along a row"]);
});

test("Enter opens a search's only result, and the gallery stays closed", async ({ open, page }) => {
  const board = await open("size=5");
  await board.press("Problem");
  await page.keyboard.type("levenshtein");
  await page.keyboard.press("Enter");
  await expect(board.button("Problem")).toContainText("Edit distance");
  await expect(board.dialog).toBeHidden();
});
