// Uses the app for a few seconds, on a clock of its own so that no frame is missed, and writes that as a GIF.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

const FRAME_MS = 80;
const SOLUTION = `function countPaths(grid) {
  const table = grid.map((row) => row.map(() => 0));
  for (const [r, row] of grid.entries())
    for (const [c, wall] of row.entries())
      if (wall) continue;
      else if (r === 0 || c === 0) table[r][c] = 1;
      else table[r][c] = table[r - 1][c] + table[r][c - 1];
  return table.at(-1).at(-1);
}`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const board = page.locator("knightly-board");
/** @type {Buffer[]} */
const frames = [];

/** @param {number} ms */
async function film(ms) {
  for (let passed = 0; passed < ms; passed += FRAME_MS) {
    await page.clock.runFor(FRAME_MS);
    frames.push(await page.screenshot());
  }
}

/** @param {number} ms @param {string[]} names */
async function press(ms, ...names) {
  for (const name of names) {
    await board.getByRole("button", { name, exact: true }).dispatchEvent("click");
    await film(ms);
  }
}

await page.clock.install();
await page.goto(`${pathToFileURL("dist/index.html")}`);
await board.getByRole("grid").waitFor();
await page.clock.pauseAt(Date.now() + 60_000);
const show = (/** @type {string} */ link) => board.evaluate((board, link) => Object.assign(board, { link }), link);
await film(1200);
await press(560, "Play", "Move to 3,1", "Move to 2,3", "Move to 4,4");
await film(400);
await show("problem=grid&size=4x5&walls=0,2&step=8");
await press(400, ...Array(5).fill("Forward"));
await show("problem=recurrence&question=coins&method=recursion");
await film(1120);
await press(1840, "Merge equal calls");
await show("problem=recurrence&question=edit-distance");
await film(800);
await press(400, "Trace it back", ...Array(5).fill("Forward"));
await show("problem=grid&size=4x5&walls=0,2");
await page.clock.resume();
await press(0, "Your code", "JavaScript");
await board.getByLabel("Your code").fill(SOLUTION);
await film(640);
await press(0, "Check");
await board.locator('[data-state="wrong"]').waitFor();
await film(2000);
await press(0, "Step through");
await board.locator(".cm-running").waitFor();
await film(3200);
await browser.close();

const filter =
  "scale=960:-1:flags=lanczos,split[a][b];[a]palettegen=128[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";
const input = ["-f", "image2pipe", "-framerate", `${1000 / FRAME_MS}`, "-i", "-"];
execFileSync("ffmpeg", ["-y", "-v", "error", ...input, "-vf", filter, "docs/recording.gif"], {
  input: Buffer.concat(frames),
});
