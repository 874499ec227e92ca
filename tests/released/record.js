// Adds to records/ what a build does with the cases that have no record yet: node tests/released/record.js <dist>

import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import { CROWDED, KEPT, LINKS, SHARED } from "./cases.js";
import * as build from "./observe.js";

const MOST_CELLS = 12;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
await build.serveHome(page, process.argv[2]);

await build.openBlank(page);
const compact = [];
for (const settings of CROWDED)
  compact.push(await (await build.openBoard(page, { settings })).evaluate((it) => it.link));
await add("links", [...LINKS, ...compact], recordLink);
await add("members", ["element"], async () => ({ ...(await build.observeMembers(page)), ...(await build.tour(page)) }));
const shared = [...SHARED, compact[1]].flatMap((link) =>
  ["full", "player", "none"].map((it) => `${link}&controls=${it}`),
);
await add("shared", shared, recordShare);
await add("kept", ["reload"], recordKept);
await browser.close();

/** One record a line, so that a diff shows that none was edited. */
async function add(name, cases, record) {
  const records = existsSync(build.recordPath(name)) ? await build.readRecords(name) : [];
  for (const key of cases) {
    if (!records.some((known) => known.case === key)) records.push({ case: key, ...(await record(key)) });
  }
  await writeFile(build.recordPath(name), `[\n${records.map((it) => JSON.stringify(it)).join(",\n")}\n]\n`);
}

async function recordLink(link) {
  const board = await build.openBoard(page, { link });
  const record = await build.observe(board);
  const { mode, size, method, knights } = record.settings;
  if (mode === "practice" || size.includes(0) || knights?.length === 0) return record;
  await expect.poll(() => board.evaluate((it) => it.steps), link).not.toBe(null);
  const { steps, cells } = await build.observeTable(board);
  // Whether a larger board shows numbers depends on the room, and a recursion's are counts of calls.
  if (Math.max(...size) > 8 || method === "recursion") return { ...record, steps };
  // A zero may be left blank, and a long number rounded.
  const sure = Object.entries(cells).filter(([, value]) => value > 0 && value < 1000);
  return { ...record, steps, cells: Object.fromEntries(sure.slice(-MOST_CELLS)) };
}

async function recordShare(link) {
  const [hash, controls] = link.split("&controls=");
  await page.goto("about:blank");
  await page.goto(`${build.HOME}index.html#${hash}`);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const text = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();
  await press("Share and embed");
  await press({ full: "Edit", player: "Step", none: "Only look" }[controls]);
  const [download] = await Promise.all([page.waitForEvent("download"), press("Download the file")]);
  const file = (await readFile(await download.path(), "utf8")).replace(/<script>.*<\/script>/s, "<script></script>");
  const { settings, result } = await build.observe(page.locator("knightly-board"));
  const [address, snippet, iframe] = [await text("link"), await text("script and element"), await text("iframe")];
  return { address, snippet, iframe, file, settings: { ...settings, controls }, result };
}

async function recordKept() {
  await page.goto("about:blank");
  await page.goto(`${build.HOME}index.html`);
  const board = page.locator("knightly-board");
  await board.evaluate((board, { problem, side, everyNthRow }) => {
    const marks = new Uint8Array(side * side).map((_, at) => Math.floor(at / side) % everyNthRow === 0);
    marks[side + 2] = 1;
    board.settings = { problem, size: side, board: marks };
  }, KEPT);
  const { settings, result } = await build.observe(board);
  // Another page of the site, which has another key.
  await page.goto(`${build.HOME}embed.html`);
  const key = await page.evaluate(() => Object.keys(sessionStorage).find((key) => key.endsWith("index.html")));
  const value = await page.evaluate((key) => sessionStorage.getItem(key), key);
  const { knights: _, ...short } = settings;
  return { key, gzippedValue: gzipSync(value).toString("base64"), settings: short, result };
}
