import { Board, expect, test } from "./support/fixtures.js";

const TEXT = "♘··\r\n··♞\r\n";
const KNIGHTS = [
  [0, 0],
  [1, 2],
];

async function paste(board, text) {
  await board.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await board.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await board.grid.press("ControlOrMeta+v");
}

async function openFile(board, buffer) {
  await board.press("Paste a board");
  const chooser = board.page.waitForEvent("filechooser");
  await board.dialog.getByText("Open a file").click();
  await (await chooser).setFiles({ name: "board.txt", mimeType: "text/plain", buffer });
}

async function drop(board, text) {
  const dataTransfer = await board.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "board.txt"));
    return transfer;
  }, text);
  await board.canvas.dispatchEvent("drop", { dataTransfer });
}

for (const [route, bring] of Object.entries({
  pasted: (board) => paste(board, TEXT),
  dropped: (board) => drop(board, TEXT),
  "opened in UTF-16": (board) => openFile(board, Buffer.from(`\ufeff${TEXT}`, "utf16le")),
  "opened in big-endian UTF-16": (board) => openFile(board, Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()),
  "opened in UTF-8 with a byte order mark": (board) => openFile(board, Buffer.from(`\ufeff${TEXT}`)),
})) {
  test(`a board that is ${route} is previewed, used and undone`, async ({ open }) => {
    const board = await open("problem=attacks&knights=4,4");
    const before = await board.settings();
    await bring(board);
    await expect(board.dialog).toContainText("2×3 squares, with 2 knights");
    await expect(board.dialog.locator("canvas")).toBeVisible();
    expect(await board.settings()).toEqual(before);
    await board.press("Use this board");
    expect(await board.settings()).toMatchObject({ size: [2, 3], knights: KNIGHTS });
    await expect(board.answer).toHaveText("1");
    await board.press("Undo");
    expect(await board.settings()).toEqual(before);
  });
}

test("a file in an older encoding is read where its board is plain, and is otherwise refused", async ({ open }) => {
  const board = await open("problem=attacks");
  await openFile(board, Buffer.from("Café board:\r\nN..\r\n..N", "latin1"));
  await expect(board.dialog).toContainText("2×3 squares, with 2 knights");
  await board.press("Close", "More");
  await openFile(board, Buffer.from("N··\r\n··N", "latin1"));
  await expect(board.alert).toContainText("not UTF-8 text");
});

test("an empty file is refused", async ({ open }) => {
  const board = await open("problem=grid");
  await openFile(board, Buffer.alloc(0));
  await expect(board.alert).toContainText("empty");
});

test("a line that may be pandas' header is asked about, and refused where nobody can be asked", async ({
  page,
  open,
}) => {
  const [board, text] = [await open("problem=grid&question=min"), "0,1,2\r\n4,3,1\r\n2,5,1\r\n"];
  await drop(board, text);
  await expect(board.dialog).toContainText("could be a header");
  const headed = board.dialog.locator(".preview", { hasText: "Skipped the column labels “0,1,2”" });
  await headed.getByRole("button", { name: "Use this board" }).click();
  await expect(board.answer).toHaveText("9");
  const refusals = await page.evaluate((text) => {
    const solve = (settings) => Knightly.solve({ problem: "grid", question: "min", ...settings }).catch(String);
    return Promise.all([{ weights: text }, { weights: "[[1,3,1],[1,5,1],[4,2,1" }, { size: "2,100" }].map(solve));
  }, text);
  expect(refusals).toEqual([/a header/, /never closed/, /2x100 or 2100/].map((it) => expect.stringMatching(it)));
});

test("a board of 1 for open is inverted, and its target is the far corner", async ({ open }) => {
  const board = await open("problem=grid&size=2");
  await paste(board, "[[1,1,1],[1,0,1],[1,1,1]]");
  await expect(board.dialog).toContainText("8 walls");
  await board.press("Invert", "Use this board");
  expect(await board.settings()).toMatchObject({ walls: [[1, 1]], target: [2, 2] });
  await expect(board.answer).toHaveText("2");
});

test("a judge's grid is crossed corner to corner, wherever the ends were", async ({ open }) => {
  const board = await open("problem=grid&start=1,1&target=2,1");
  await paste(board, "3 4\n...#\n.#..\n....");
  await board.press("Use this board");
  await expect(board.answer).toHaveText("3");
});

test("broken or oversized text is refused with its cause, and can be mended", async ({ open }) => {
  const board = await open("moves=3");
  const before = await board.settings();
  await paste(board, "100\n0\n001");
  await expect(board.alert).toContainText(/1 square.*3/);
  await expect(board.button("Use this board")).toHaveCount(0);
  await board.fill({ "Board text": ".".repeat(1001) });
  await expect(board.alert).toContainText("1,000");
  await expect(board.button("Use this board")).toBeDisabled();
  await board.fill({ "Board text": "100\n000\n001" });
  await expect(board.button("Use this board")).toBeEnabled();
  await board.press("Close");
  expect(await board.settings()).toEqual(before);
});

test("a board is copied in each form, and reads back the same", async ({ page, open }) => {
  const board = await open("problem=attacks&knights=0,0+1,2");
  await board.press("Export");
  for (const [name, start] of Object.entries({
    Python: /\[1, 0, 0/,
    JavaScript: /\[1, 0, 0/,
    Characters: /^N\.{7}\n/,
    FEN: /^N7\/2N5\/8/,
  })) {
    const text = await new Board(board.dialog).copy(name);
    expect(text).toMatch(start);
    expect(await page.evaluate((text) => Knightly.parseBoard(text), text)).toEqual({ size: [8, 8], marks: KNIGHTS });
  }
  await board.press("Close");
  await board.fill({ Rows: 7 });
  await board.press("Export");
  await expect(board.button("FEN")).toBeDisabled();
});

// Two knights that attack, in the far corner of a board too large to read on the page.
const LARGE_TEXT = `${`${".".repeat(1000)}\n`.repeat(998)}${".".repeat(997)}N..\n${".".repeat(999)}N`;
const LARGE_KNIGHTS = [
  [998, 997],
  [999, 999],
];

for (const [route, bring] of Object.entries({
  pasted: paste,
  "pasted into the box": async (board, text) => {
    await board.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await board.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await board.press("Paste a board");
    await board.field("Board text").press("ControlOrMeta+v");
  },
  opened: (board, text) => openFile(board, Buffer.from(`\ufeff${text}`, "utf16le")),
})) {
  test(`a long text that is ${route} is read aside, faults and all`, async ({ open }) => {
    const board = await open("problem=attacks");
    await bring(board, LARGE_TEXT);
    await board.press("Use this board");
    expect(await board.settings()).toMatchObject({ size: [1000, 1000], knights: LARGE_KNIGHTS });
    await board.page.reload();
    await bring(board, `${LARGE_TEXT}.`);
    await expect(board.alert).toContainText("Row 1000 from the top has 1,001 squares");
  });
}

for (const workers of [true, false]) {
  test(`a large board setting keeps its turn ${workers ? "with" : "without"} a worker`, async ({ page, open }) => {
    if (!workers) await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
    const board = await open("problem=attacks");
    const outcome = await board.element.evaluate(async (element, text) => {
      const matrix = text.split("\n").map((row) => [...row].map((square) => Number(square === "N")));
      const solve = (board) => Knightly.solve({ problem: "attacks", board }).then(({ pairs }) => pairs, String);
      element.settings = { problem: "attacks", board: matrix };
      element.setAttribute("board", text);
      element.step = 2;
      const detached = Object.assign(document.createElement("knightly-board"), {
        settings: { problem: "attacks", board: text },
      });
      return {
        shown: [(await element.result).pairs, element.step, (await detached.result).pairs],
        solved: [await solve(text), await solve(matrix)],
        refused: [
          await solve(`${text}?`),
          await solve(matrix.with(999, [0])),
          await solve(matrix.with(900, matrix[0].with(3, 7))),
        ],
      };
    }, LARGE_TEXT);
    expect(outcome).toEqual({
      shown: [[LARGE_KNIGHTS], 2, [LARGE_KNIGHTS]],
      solved: [[LARGE_KNIGHTS], [LARGE_KNIGHTS]],
      refused: [
        /^RangeError: board cannot be “\.+…”.*Row 1000 from the top has 1,001/,
        /1 square where/,
        /7 on square 900,3/,
      ].map((cause) => expect.stringMatching(cause)),
    });
  });
}
