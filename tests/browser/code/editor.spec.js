// Typing in the code editor, and the places where it must work.

import { boardIn, expect, policy, test } from "../embedding/host.js";
import { expectCode, outcome, textIn, write } from "./editor.js";

const GRID = "problem=grid&mode=code&language=javascript";
const BOARD = '<knightly-board problem="grid" mode="code" language="javascript"></knightly-board>';
const THROWS = 'function countPaths(grid) {\n  throw new Error("<img src=x>"); // 1\n}';

/** Each has its language, the text before, the keys (named ones in «») and the text after. */
const TYPING = {
  "blocks, Tab and Shift+Tab": [
    "python",
    "",
    "def f(n):\nif n:\ny = 1\n«Shift+Tab»x\n«Tab»y",
    "def f(n):\n    if n:\n        y = 1\n    x\n        y",
  ],
  "a line after return": [
    "python",
    "",
    "def f(n):\nif n:\nreturn 1\nx",
    "def f(n):\n    if n:\n        return 1\n    x",
  ],
  "a line after continue and a comment": [
    "python",
    "for a in b:\n    continue # on",
    "\nx",
    "for a in b:\n    continue # on\nx",
  ],
  "a return that shares its line": [
    "python",
    "def f(n):\n    if n: return 1",
    "\nx",
    "def f(n):\n    if n: return 1\n    x",
  ],
  "a return that goes on": [
    "python",
    "def f(n):\n    return max(1,",
    "\nx",
    "def f(n):\n    return max(1,\n               x",
  ],
  "a return of two lines": [
    "python",
    "def f(n):\n    return (1 +\n        2)",
    "\nx",
    "def f(n):\n    return (1 +\n        2)\nx",
  ],
  "else and elif": [
    "python",
    "def f(n):\n    if n:\n        x = 1",
    "\nelif m:\nx = 2\nelse:\nx",
    "def f(n):\n    if n:\n        x = 1\n    elif m:\n        x = 2\n    else:\n        x",
  ],
  "else after return": [
    "python",
    "def f(n):\n    if a:\n        if b:\n            return 1",
    "\nelse:\nx",
    "def f(n):\n    if a:\n        if b:\n            return 1\n        else:\n            x",
  ],
  "an else that was moved out": [
    "python",
    "if a:\n    if b:\n        x = 1",
    "\n«Backspace»«Backspace»else:",
    "if a:\n    if b:\n        x = 1\nelse:",
  ],
  "a blank line after a block": [
    "python",
    "def f(n):\n    if n:\n        return 1",
    "\n\nx",
    "def f(n):\n    if n:\n        return 1\n\n    x",
  ],
  "Backspace in an indent": ["python", "def f(n):\n    if n:", "\n«Backspace»x", "def f(n):\n    if n:\n    x"],
  "the text's two spaces": ["python", "def f(n):\n  if n:", "\nx", "def f(n):\n  if n:\n    x"],
  "the text's tabs": ["python", "def f(n):\n\tif n:", "\nreturn\nx", "def f(n):\n\tif n:\n\t\treturn\n\tx"],
  "the text's four spaces": ["javascript", "if (a) {\n    if (b)", " {\nx", "if (a) {\n    if (b) {\n        x\n    }"],
  "a closing brace": ["javascript", "if (a) {\n  x();", "\n}", "if (a) {\n  x();\n}"],
  "brackets and quotes": ["javascript", "", 'f(a["b', 'f(a["b"])'],
  "a bracket on a selection": ["javascript", "a + b", "«Control+a»(", "(a + b)"],
  "Tab on a selection": ["javascript", "a\nb", "«Control+a»«Tab»«Tab»«Shift+Tab»", "  a\n  b"],
  "a table, which is plain text": ["table", "", " [1, 2:\n(", " [1, 2:\n("],
};

for (const [name, [language, before, keys, after]] of Object.entries(TYPING)) {
  test(`typing: ${name}`, async ({ open, page }) => {
    await page.route("**/knightly-python.js", () => {});
    const board = await open(`problem=grid&mode=code&language=${language}`);
    const editor = board.field(language === "table" ? "Your table" : "Your code");
    await editor.fill(before);
    for (const [at, part] of keys.split(/[«»]/).entries()) await (at % 2 ? board.keys(part) : page.keyboard.type(part));
    await expect.poll(() => textIn(editor)).toBe(after);
  });
}

test("a slow machine indents the same", async ({ open, page }) => {
  await page.route("**/knightly-python.js", () => {});
  const board = await open("problem=grid&mode=code");
  await write(board, "");
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 25);
  });
  await page.keyboard.type("if a:\nx\nelse:\npass\ny");
  await expectCode(board, "if a:\n    x\nelse:\n    pass\ny");
});

test("lines are numbered, Tab passes through until one types, and Esc lets it go again", async ({ open }) => {
  const board = await open(GRID);
  const editor = board.field("Your code");
  await board.button("Check").focus();
  await board.keys("Tab");
  await expect(editor).toBeFocused();
  await board.keys("Tab");
  await expect(board.button("Starter")).toBeFocused();
  await board.keys("Shift+Tab", "Shift+Tab");
  await expect(board.button("Check")).toBeFocused();
  await write(board, "a\nb\nc");
  await board.keys("Tab");
  await expectCode(board, "a\nb\nc  ");
  await expect(board.element.locator(".cm-gutterElement:visible")).toHaveText(["1", "2", "3"]);
  await board.keys("Escape", "Tab");
  await expect(board.button("Starter")).toBeFocused();
});

test("an exception's line is marked until an edit, and its text stays text", async ({ open, page }) => {
  const board = await open(GRID);
  await write(board, THROWS);
  await board.keys("Control+Enter");
  await expect(outcome(board)).toContainText("Line 2: Error: <img src=x>.");
  await expect(board.element.locator(".cm-failing")).toHaveText(["2", /^ {2}throw/]);
  await board.press("Go to line 2");
  await page.keyboard.type("x");
  await expectCode(board, "function countPaths(grid) {\nx\n}");
  await expect(board.element.locator(".cm-failing")).toHaveCount(0);
});

for (const theme of ["light", "dark"]) {
  test(`code has its colours in the ${theme} theme, with AA contrast on the failing line too`, async ({ open }) => {
    const board = await open(`${GRID}&theme=${theme}`);
    await write(board, THROWS);
    await board.press("Check");
    const contrasts = await board.element.locator(".cm-line.cm-failing").evaluate((line) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      const luminance = (colour) => {
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((it) => ((it / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      const colours = new Set([line, ...line.children].map((it) => getComputedStyle(it).color));
      const ratios = [...colours].map((it) => luminance(it) / luminance(getComputedStyle(line).backgroundColor));
      return ratios.map((ratio) => Math.max(ratio, 1 / ratio));
    });
    expect(contrasts, "names, keywords, literals and comments").toHaveLength(4);
    expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
  });
}

async function drop(board, text) {
  const dataTransfer = await board.page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "paths.js"));
    return data;
  }, text);
  await board.field("Your code").dispatchEvent("drop", { dataTransfer });
}

test("a dropped file replaces the text, unless it is too long, and can be undone", async ({ open }) => {
  const board = await open(GRID);
  await write(board, "// mine");
  await drop(board, "// a\r\n// b");
  await expectCode(board, "// a\n// b");
  await drop(board, "x".repeat(128_001));
  await expect(outcome(board)).toContainText("The limit is 128 KB");
  await board.keys("Control+z");
  await expectCode(board, "// mine");
});

test("a text that is too long stays in the editor, and is neither checked nor kept", async ({ open, page }) => {
  const board = await open(GRID);
  await write(board, "// mine\n");
  await page.keyboard.insertText("é".repeat(64_000));
  await expect(outcome(board)).toContainText("The limit is 128 KB");
  await board.click([1, 1]);
  await board.press("Check");
  await expect(outcome(board)).toContainText("The limit is 128 KB");
  await expectCode(board, /é{100}/);
  await page.reload();
  await expectCode(board, "// mine\n");
});

test("keys and pastes reach neither the board nor the page", async ({ host, page }) => {
  const board = await host(BOARD);
  await board.click([1, 1]);
  const link = await board.element.evaluate((board) => board.link);
  await write(board, "..#\n#..");
  await page.evaluate(() => {
    window.leaked = [];
    for (const name of ["keydown", "keypress", "keyup", "paste"]) addEventListener(name, () => leaked.push(name));
  });
  await board.keys("Control+a", "Control+c", "ArrowRight", "Control+v", "Control+z", "PageDown", " ", "f", "Escape");
  await expectCode(board, "..#\n#.. f");
  expect(await page.evaluate(() => leaked)).toEqual([]);
  expect(await board.element.evaluate((board) => board.link)).toBe(link);
});

test("a word that is being composed outlasts a change of the board, and is kept", async ({ open, page, context }) => {
  const board = await open(GRID);
  await write(board, "// ");
  const keyboard = await context.newCDPSession(page);
  for (const [at, text] of ["k", "か", "かべ"].entries()) {
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await board.element.evaluate((board, size) => Object.assign(board, { size }), at + 3);
  }
  await keyboard.send("Input.insertText", { text: "壁" });
  await expectCode(board, "// 壁");
  await page.reload();
  await expectCode(board, "// 壁");
});

test("all of a long program is printed", async ({ open, page }) => {
  const board = await open(GRID);
  await drop(board, Array.from({ length: 300 }, (_, at) => `// ${at + 1}`).join("\n"));
  await expectCode(board, /^\/\/ 1\n/);
  await page.emulateMedia({ media: "print" });
  await expectCode(board, /^\/\/ 1\n.*\n\/\/ 150\n.*\n\/\/ 300$/s);
  const hidden = await board.element.locator(".cm-scroller").evaluate((it) => it.scrollHeight - it.clientHeight);
  expect(hidden).toBe(0);
});

async function expectWorking(board) {
  // By keys: `fill` may type before the editor has heard of its selection, which no hand can.
  await board.field("Your code").press("Control+a");
  await board.page.keyboard.insertText("if (a) {");
  await board.keys("Enter", "b");
  await expectCode(board, "if (a) {\n  b");
  // One rule of CodeMirror's, and one of ours.
  await expect(board.element.locator(".cm-scroller")).toHaveCSS("display", "flex");
  await expect(board.element.locator(".cm-keyword")).toHaveCSS("color", "rgb(14, 117, 108)");
  await board.press("Python", "JavaScript");
  await expectCode(board, "if (a) {\n  b");
}

test("under a strict CSP with Trusted Types", async ({ page, site }) => {
  const strict = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  // The page lets the editor's script be loaded, and allows no markup.
  await page.addInitScript(() => trustedTypes.createPolicy("default", { createScriptURL: (address) => address }));
  await page.goto(site.page(`<script src="${site.home}knightly.js"></script>${BOARD}`, policy(strict)));
  await expectWorking(boardIn(page));
});

const MOVES = {
  "within its page": (board) => document.querySelector("div").append(board),
  "into a shadow root": (board) => document.querySelector("div").attachShadow({ mode: "open" }).append(board),
  "off its page and back": async (board) => {
    board.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(board);
  },
  "to another document": (board) => document.querySelector("iframe").contentDocument.body.append(board),
};

for (const [name, move] of Object.entries(MOVES)) {
  test(`after the board is moved ${name}`, async ({ host, page }) => {
    const board = await host(`${BOARD}<div></div><iframe width="900" height="680"></iframe>`);
    await write(board, "// mine");
    await board.element.evaluate(move);
    const moved = boardIn(name.includes("document") ? page.frameLocator("iframe") : page);
    await expectCode(moved, "// mine");
    await expectWorking(moved);
  });
}
