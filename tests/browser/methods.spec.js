import { picture } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";
import { isJump, plainHeadline } from "./support/solver.js";

const calls = (board) => board.element.getByRole("group", { name: "Calls", exact: true });
const tree = (board) => board.element.getByRole("application");
const stack = (board) => board.element.getByRole("group", { name: "Call stack" }).getByRole("button");

for (const [hash, answer, recursion, memo] of [
  ["problem=grid&size=6x7", "462", "2,507", "83"],
  ["problem=grid&size=18", "2333606220", "13,483,058,159", "647"],
  ["start=5,2&target=4,4", "21", "521", "289"],
  ["start=5,2&target=4,4&base=target", "21", "409", "233"],
]) {
  test(`the methods agree on ${hash}, at different costs`, async ({ open }) => {
    const board = await open(hash);
    for (const [method, count] of [
      [/^Recursion/, recursion],
      [/^Memo/, memo],
    ]) {
      await board.press(method);
      await expect(calls(board)).toContainText(`${count} calls so far`);
      await expect(board.answer).toHaveText(answer);
    }
    await board.press("Compare costs");
    const costs = board.element.locator('[part="costs"]');
    await expect(costs.getByRole("table").first()).toContainText(`${recursion.replaceAll(",", "")} calls`);
    await expect(costs.getByRole("table", { name: "The chart's figures" })).toBeAttached();
  });
}

test("a memo hit is told, and mirrored entries save calls", async ({ open }) => {
  const board = await open("problem=grid&size=3&method=memo&step=24");
  await board.press("Forward");
  await expect(board.explanation).toContainText("paths(1,1) is a memo hit");
  await expect(tree(board)).toHaveAccessibleDescription(/The stack ends with 2,2, then 2,1, then 1,1/);
  await board.press("Last step", "Share mirrored entries");
  await expect(calls(board)).toContainText("11 calls so far");
  await expect(board.answer).toHaveText("6");
});

test("a click on a call goes to it, and a click under it folds it", async ({ open }) => {
  const board = await open("problem=grid&size=4&method=recursion&step=2");
  const { width, height } = await tree(board).boundingBox();
  // The root is the first thing under the middle of the top edge.
  let y = 0;
  const clickDownUntil = async (done) => {
    while (!(await done())) {
      y += 8;
      expect(y).toBeLessThan(height / 2);
      await tree(board).click({ position: { x: width / 2, y } });
    }
  };
  await clickDownUntil(async () => (await board.step()) === 1);
  await expect(board.button("Clear the lit repeats")).toBeVisible();
  await clickDownUntil(async () => (await calls(board).textContent()).includes("folded"));
  await expect(tree(board)).not.toHaveAccessibleDescription(/It calls/);
});

test("keys walk the tree, light repeats, fold and zoom", async ({ open }) => {
  const board = await open("problem=grid&size=3&method=recursion&step=1");
  await tree(board).focus();
  await board.keys("ArrowDown", "ArrowDown", "ArrowRight");
  await expect(tree(board)).toHaveAccessibleDescription(/^Current call paths\(1,1\)/);
  for (const key of ["r", "Enter", "+"]) {
    const before = await picture(tree(board).locator("canvas"));
    await board.keys(key);
    await expect.poll(() => picture(tree(board).locator("canvas")), key).not.toBe(before);
  }
  await expect(calls(board)).toContainText(/2 times|twice/);
  await expect(tree(board)).toHaveAccessibleDescription(/folded/);
  await board.keys("ArrowUp");
  await expect(tree(board)).toHaveAccessibleDescription(/The stack ends with 2,2, then 1,2\./);
});

test("any call opens by its number", async ({ open }) => {
  const board = await open("problem=grid&size=18&method=recursion");
  await board.fill({ "Go to call": "10,000,000,000" });
  await expect(calls(board)).toContainText("10,000,000,000 calls so far");
  await board.fill({ "Go to call": 3 });
  await expect(stack(board)).toHaveText(["17,17", "16,17", "15,17"]);
  await board.press("17,17");
  expect(await board.step()).toBe(1);
  await board.fill({ "Go to call": 0 });
  await expect(board.alert).toContainText("1 to 13,483,058,159");
});

test("a run too long to step still gives its exact calls", async ({ page, open }) => {
  const board = await open("problem=grid&size=33&method=recursion");
  await expect(board.explanation).toContainText("too large to step");
  await expect(board.button("Watch")).toBeDisabled();
  const result = await page.evaluate(() => document.querySelector("knightly-board").result);
  await board.press("Compare costs");
  await expect(board.element.locator('[part="costs"]')).toContainText(String(result.calls));
});

test("the paths are browsed in a ring", async ({ open }) => {
  const board = await open("problem=grid&size=2x3");
  await board.press("Show them");
  const seen = [];
  for (const name of ["Next path", "Next path", "Next path", "Previous path"]) {
    seen.push(await board.formula.textContent());
    await board.press(name);
  }
  expect(new Set(seen).size).toBe(3);
  expect(seen[3]).toBe(seen[0]);
  await expect(board.formula).toHaveText(seen[2]);
  await expect(board.grid.getByLabel("on the path")).toHaveCount(4);
  await board.press("Through each square");
  await board.expectCells(
    /./,
    [3, 2, 1, 1, 2, 3].map((n) => new RegExp(`, ${n}$`)),
  );
});

test("a walk opens by a number past 2⁵³, and is a real walk", async ({ open }) => {
  const board = await open("moves=26&path=1");
  const number = board.question.getByRole("textbox", { name: /path/i });
  await number.fill("593741680769005979");
  await expect(board.explanation).toContainText(/593,?741,?680,?769,?005,?979/);
  const squares = [...(await board.formula.textContent()).matchAll(/(\d),(\d)/g)].map(([, r, c]) => [+r, +c]);
  expect(squares[0]).toEqual([0, 0]);
  expect(squares.slice(1, 6).map((square, at) => isJump(square, squares[at]))).toEqual(Array(5).fill(true));
  await expect(board.cell([7, 7])).toHaveAccessibleName(/on the path/);
  await number.fill("593741680769005981");
  await expect(board.alert).toBeVisible();
  await board.press("Random");
  await expect(board.alert).toHaveCount(0);
  await expect(number).not.toHaveValue(/^59374168076900598/);
});

test("a count that outgrows a machine's numbers says so", async ({ open }) => {
  const board = await open("problem=grid");
  for (const [side, remark] of [
    [18, "32-bit"],
    [30, "2⁵³"],
    [35, "64-bit"],
  ]) {
    await board.fill({ Rows: side, Columns: side });
    await expect(board.remarks).toContainText(remark);
  }
});

test("code is copied as it is shown, with a warning where it would not finish", async ({ open }) => {
  const board = await open("problem=grid&size=18");
  await board.press("Code and costs", "Python");
  await expect(board.element.getByText("Careful")).toHaveCount(0);
  await board.press(/^Recursion/);
  await expect(board.element.getByText("more than 10⁸ calls")).toBeVisible();
  const shown = await board.element.locator('[part="code"]').textContent();
  expect((await board.copy("Copy the code")).trim()).toBe(shown.trim());
});

test("every problem and example opens with one click", async ({ open }) => {
  const board = await open();
  await board.press("Problem");
  const titles = await board.dialog.locator("button b").allTextContents();
  expect(titles.length).toBeGreaterThan(12);
  for (const title of titles) {
    await board.dialog.getByText(title, { exact: true }).click();
    await expect(board.button("Problem")).toHaveText(title);
    if (title === "Your own code") await expect(board.button("Step through")).toBeVisible();
    else await expect(board.answer).toHaveText(/\d|True/);
    const settings = await board.settings();
    const plain =
      !["recurrence", "code"].includes(settings.problem) &&
      ["walks", "pairs"].includes(settings.question ?? "walks") &&
      (settings.piece ?? "knight") === "knight";
    if (plain) await expect(board.answer, title).toHaveText(String(plainHeadline(settings)));
    await board.press("Problem");
  }
});

for (const [hash, names, words] of [
  ["size=4x3&walls=3,0+3,2&moves=1", ["Any start", "Any target"], "20 ways"],
  ["moves=8", ["King"], "56 ways"],
  ["problem=grid&size=4", ["right or down", "Also diagonally"], "63 paths"],
  ["problem=attacks&board=NNN%0ANNN&question=removals", ["Remove them"], /0 knights/],
  ["problem=attacks&size=30", ["Fill at random"], "Yes"],
]) {
  test(`More offers ${names.join(" and ")}`, async ({ open }) => {
    const board = await open(hash);
    await board.press("More", ...names);
    await expect(board.question).toContainText(words);
  });
}

for (const [hash, question, words] of [
  ["size=3&moves=2", "Stay on the board", "4 / 64"],
  ["moves=3", "Fewest moves", "6 moves, 108 ways"],
  ["problem=attacks&board=NNN%0ANNN", "Make it peaceful", "Remove 2 knights"],
  ["moves=3", "Who wins", "wins"],
]) {
  test(`the gallery offers ${question}`, async ({ open }) => {
    const board = await open(hash);
    await board.pick(question);
    await expect(board.question).toContainText(words);
  });
}

test("More offers the judges' modulus", async ({ open }) => {
  const board = await open("problem=grid&size=20");
  await board.press("More", "1,000,000,007");
  await expect(board.answer).toHaveText("345263555");
  await expect(board.remarks).toContainText("35345263800");
});

test("attacked squares are shown on request", async ({ open }) => {
  const board = await open("problem=attacks&knights=0,0");
  const plain = await picture(board.canvas);
  await board.press("More", "Show attacked squares");
  await board.expectCells("attacked", [/^1,2/, /^2,1/]);
  expect(await picture(board.canvas)).not.toBe(plain);
});

test("overlays and costs come with their examples, and stay in the link", async ({ page, open }) => {
  const board = await open();
  for (const [example, key, shown] of [
    [/Where the paths crowd/, "overlay=through", () => board.expectCells(/^3,3/, [/400/])],
    [/Attacked squares/, "overlay=attacked", () => board.expectCells(/^1,2/, [/attacked/])],
    [/Recursion blows up/, "costs=true", () => expect(board.element.locator('[part="costs"]')).toBeVisible()],
  ]) {
    await board.press("Problem", example);
    await shown();
    await expect.poll(() => page.url()).toContain(key);
    await page.reload();
    await shown();
  }
});

test("the chart leaves out a smaller grid that ends on a wall", async ({ open }) => {
  const board = await open("problem=grid&size=5x6&walls=1,2+3,3&costs");
  const sizes = board.element.getByRole("table", { name: "The chart's figures" }).getByRole("rowheader");
  await expect(sizes).toHaveText(["1×1", "1×2", "3×4", "4×5", "5×6"]);
});
