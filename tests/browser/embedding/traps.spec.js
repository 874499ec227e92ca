// A panic in the wasm, stood in for by an export that throws what a panic throws.

import { readFileSync } from "node:fs";
import { ROOT } from "../support/server.js";
import { boardIn, clickTheCorner, expect, GRID, LONG_JOB, policy, test } from "./host.js";

/** The export that `globalThis.trapIn` names traps, once. */
function layTrap(symbols, first) {
  globalThis.trapIn = first;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    const exports = { ...instance.exports };
    for (const [name, short] of symbols) {
      if (!/^(board_|jobslot_|solve$)/.test(name)) continue;
      const original = exports[short];
      exports[short] = (...values) => {
        if (globalThis.trapIn !== name) return original(...values);
        globalThis.trapIn = undefined;
        throw new WebAssembly.RuntimeError("unreachable");
      };
    }
    return Object.defineProperty(instance, "exports", { value: exports });
  };
}

function trapScript(first) {
  const { exports } = JSON.parse(readFileSync(`${ROOT}/target/symbols/knightly.json`, "utf8"));
  return `(${layTrap})(${JSON.stringify(exports)}, ${JSON.stringify(first)});`;
}

const arm = (page, name) => page.evaluate((name) => Object.assign(globalThis, { trapIn: name }) && null, name);

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(/unreachable/));

test("the board says so, Restart brings back its edits, and other boards carry on", async ({ host, page }) => {
  await page.addInitScript(trapScript());
  const board = await host(GRID + GRID);
  const other = boardIn(page, "knightly-board:last-of-type");
  await other.click([1, 1]);
  await clickTheCorner(board);
  await board.press("First step");
  const settings = await board.settings();

  await arm(page, "board_play");
  await expect(board.element.evaluate((board) => board.play())).rejects.toThrow("unreachable");
  await expect(board.alert).toContainText("stopped unexpectedly");
  await expect(board.element.evaluate((board) => board.result)).rejects.toThrow("stopped unexpectedly");
  await expect(other.answer).toHaveText("2");
  await other.click([5, 6]);
  await expect(other.answer).toHaveText("462");

  await board.press("Restart");
  await expect(board.answer).toHaveText("462");
  expect(await board.settings()).toEqual(settings);
  await board.click([2, 2]);
  await expect(board.answer).toHaveText("6");
});

for (const name of ["board_new", "board_configure", "board_mount", "board_handle"]) {
  test(`Restart keeps the attributes after a trap in the first ${name}`, async ({ host, page }) => {
    await page.addInitScript(trapScript(name));
    const board = await host(GRID);
    await board.press("Restart");
    await clickTheCorner(board);
  });
}

test("a trap in solve rejects it, and disturbs neither a board nor the next call", async ({ host, page }) => {
  await page.addInitScript(trapScript());
  const board = await host(GRID);
  await arm(page, "solve");
  await expect(page.evaluate(() => Knightly.solve({}))).rejects.toThrow("unreachable");
  expect(await page.evaluate(() => Knightly.solve({ problem: "grid", size: 3 }))).toEqual({ count: 6n });
  await clickTheCorner(board);
});

for (const name of ["jobslot_start", "jobslot_advance"]) {
  test(`a trap in ${name} ends a long job on the page`, async ({ host, page, expectedErrors }) => {
    expectedErrors.push(/worker/i);
    await page.addInitScript(trapScript(name));
    await host("", policy("worker-src 'none'"));
    const solve = () => page.evaluate((job) => Knightly.solve(job), LONG_JOB);
    await expect(solve()).rejects.toThrow("stopped unexpectedly");
    expect((await solve()).count).toBeGreaterThan(0n);
  });
}

test("a trap in the worker stops the board whose job it was, until Restart", async ({ host, page }) => {
  await page.addInitScript((prelude) => {
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super([prelude, ...parts], options);
      }
    };
  }, trapScript("jobslot_advance"));
  const board = await host(GRID);
  await board.element.evaluate((board, settings) => void Object.assign(board, { settings }), LONG_JOB);
  await board.press("Restart");
  const [shown, solved] = await board.element.evaluate(
    (board, job) => Promise.all([board.result, Knightly.solve(job)]),
    LONG_JOB,
  );
  expect(shown).toEqual(solved);
});

test("Restart brings back undo, and progress that is not stored", async ({ host, page }) => {
  await page.addInitScript(trapScript());
  const board = await host(GRID.replace(">", ' remember="false">'));
  const trap = async () => {
    await arm(page, "board_play");
    await expect(board.element.evaluate((board) => board.play())).rejects.toThrow("unreachable");
    await board.press("Restart");
  };
  await clickTheCorner(board);
  await trap();
  await board.press("Undo");
  await expect(board.answer).toHaveText("6");
  await board.element.evaluate((board) => board.setAttribute("mode", "practice"));
  await board.press("Hint", "Hint", "Show me", "Next");
  await trap();
  await expect(board.element).toContainText("Question 2 of");
});
