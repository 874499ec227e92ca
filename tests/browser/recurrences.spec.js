// Recurrences in a browser: from a script, in the editor, and wherever a board can be taken.

import { readFileSync } from "node:fs";
import path from "node:path";
import { Board, expect, listen, test } from "./embedding/host.js";
import { copy, saveFile } from "./embedding/sharing.js";
import { ROOT } from "./support/server.js";

const CASES = JSON.parse(readFileSync(path.join(ROOT, "tests/cases/recurrences.json"), "utf8"));
const FIBONACCI = "n = 10\ndef fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)  # <!-- {n}\nfib(n)";
const ENDLESS = "def f(n):\n    while True:\n        n += 1\n    return f(n)\nf(0)";

const linkTo = (text) => `problem=recurrence&recurrence=${encodeURIComponent(text)}`;
const editorOf = (board) => board.field("Recurrence");
const textOf = async (board) => (await board.settings()).recurrence;

/** Its bigints end in `n`, and an error is its name, line and message. */
const solve = (page, settings) =>
  page
    .evaluate(
      (settings) =>
        Knightly.solve({ problem: "recurrence", ...settings }).then(
          (result) =>
            JSON.stringify(result, (_, it) => (typeof it === "bigint" ? `${it}n` : it === Infinity ? "∞" : it)),
          ({ name, line, message }) => JSON.stringify({ name, line, message }),
        ),
      settings,
    )
    .then(JSON.parse);

test("solve gives every case's answer, or refuses it at its line", async ({ host, page }) => {
  await host("");
  for (const { name, recurrence, inputs, expected, line } of CASES) {
    const result = await solve(page, { recurrence, inputs, method: "memo" });
    if (!expected) {
      expect(result, name).toMatchObject({ name: "RangeError", line });
      continue;
    }
    const value = /^-?\d+$/.test(expected.value) ? `${expected.value}n` : expected.value.replace("Infinity", "∞");
    expect({ ...result, value: String(result.value) }, name).toMatchObject({
      value,
      cells: expected.cells,
      calls: `${expected.memoCalls}n`,
    });
  }
});

test("inputs are taken as text or as values, and an unknown one is refused", async ({ host, page }) => {
  await host("");
  const edits = { value: "1n", cells: 10, solution: ["keep c", "keep a", "insert r", "keep t"] };
  expect(await solve(page, { inputs: { a: "cat", b: "cart" } })).toEqual(edits);
  expect(await solve(page, { inputs: 'a = "cat"; b = "cart"' })).toEqual(edits);
  expect(await solve(page, { inputs: { a: [1, 2], b: [true, 2.5] } })).toMatchObject({ value: "1n" });
  expect(await solve(page, { inputs: { a: '"\\\n😀', b: "😀" } })).toMatchObject({ value: "3n" });
  expect((await solve(page, { inputs: { c: 1 } })).message).toContain("there is no input c; the inputs are a, b");
});

test("the manual's examples give what it says", async ({ host, page }) => {
  const manual = readFileSync(path.join(ROOT, "docs/recurrences.md"), "utf8");
  const sample = (language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0];
  await expect((await host(sample("html"))).answer).toHaveText("21");
  const said = sample("js").split("// ")[1];
  const result = await solve(page, { recurrence: sample("python"), inputs: { a: "cat", b: "cart" } });
  expect(result).toEqual(JSON.parse(said.replace(/(\w+):/g, '"$1":').replace(/\d+n/, '"$&"')));
});

test("the table follows the text, and a half-typed one outlasts a reload", async ({ open, page }) => {
  const board = await open(linkTo(FIBONACCI));
  await editorOf(board).click();
  await board.keys("Control+End");
  await page.keyboard.type(" + fob");
  await expect(board.alert).toContainText("Line 4: fob is not known. Did you mean fib?");
  await expect(board.element.locator(".cm-fault")).toHaveText("fob");
  await expect(board.cell([0, 10])).toHaveAttribute("aria-label", /55/);
  await page.reload();
  await expect(editorOf(board)).toContainText("fib(n) + fob");
  await editorOf(board).click();
  await board.keys("Control+End", "Backspace", "Backspace", "Backspace", "n");
  await expect(board.answer).toHaveText("65");
});

test("a mistake is told in sight, though the text runs off the screen", async ({ open, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const board = await open("problem=recurrence");
  await editorOf(board).getByText("sitting").click();
  await board.keys("End", "Backspace", "Backspace");
  await expect(board.alert).toBeInViewport({ ratio: 1 });
});

test("a field and the text hold the same input", async ({ open, page }) => {
  const board = await open(linkTo(FIBONACCI));
  await board.fill({ n: 12 });
  await expect(editorOf(board)).toContainText("n = 12");
  await editorOf(board).click();
  await board.keys("Control+Home", "End", "Backspace");
  await page.keyboard.type("1");
  await expect(board.field("n")).toHaveValue("11");
  await expect(board.answer).toHaveText("89");
  expect(await textOf(board)).toBe(FIBONACCI.replace("10", "11"));
  await board.keys("Control+z", "Control+z", "Control+z");
  await expect(board.field("n")).toHaveValue("10");
});

test("a board that only shows its text does not load the editor", async ({ host, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(path.basename(request.url())));
  const board = await host(`<knightly-board problem="recurrence" edit="inputs"></knightly-board>
    <knightly-board problem="recurrence" controls="player"></knightly-board>`);
  await board.fill({ a: "sit" });
  await expect(board.answer).toHaveText("4");
  await expect(board.element.getByRole("group", { name: "Program" })).toContainText('a = "sit"');
  expect(asked).not.toContain("knightly-code.js");
  await board.element.evaluate((element) => element.removeAttribute("edit"));
  await expect(editorOf(board)).toBeVisible();
  expect(asked).toContain("knightly-code.js");
});

test("a page hears of a mistake in its own text", async ({ host, page }) => {
  const heard = await listen(page);
  const board = await host('<knightly-board problem="recurrence"></knightly-board>');
  await board.element.evaluate((element) => {
    element.recurrence = "def f(n):\n    return f(n)\nf(1)";
  });
  await expect(board.alert).toContainText("Line 2");
  expect((await heard()).filter(({ name }) => name === "error")).toMatchObject([{ detail: { setting: "recurrence" } }]);
  expect(await board.element.evaluate((element) => element.result.catch((error) => error.line))).toBe(2);
});

test("a text that never ends can be cancelled, and mended meanwhile", async ({ open }) => {
  const board = await open("problem=recurrence");
  await editorOf(board).fill(ENDLESS);
  await board.press("Cancel");
  await expect(board.question).toContainText("Cancelled");
  await board.press("Start again");
  await editorOf(board).fill(FIBONACCI);
  await expect(board.answer).toHaveText("55");
});

test("a link and a snippet hold the text, and an offline file the editor too", async ({
  open,
  host,
  page,
  context,
  folder,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await open(linkTo(FIBONACCI));
  await expect(editorOf(board)).toBeVisible();
  await board.fill({ n: 7 });
  await board.press("Share");
  const [link, snippet] = [await copy(board, "link"), await copy(board, "script and element")];
  const file = await saveFile(board, path.join(folder, "fibonacci.html"));
  await expect((await host(snippet)).answer).toHaveText("13");
  await page.goto(link);
  expect(await textOf(board)).toBe(FIBONACCI);

  await context.setOffline(true);
  await page.goto(file);
  const offline = new Board(page.locator("knightly-board"));
  await expect(offline.answer).toHaveText("13");
  await editorOf(offline).fill(FIBONACCI);
  await expect(offline.answer).toHaveText("55");
});
