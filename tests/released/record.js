// Adds to records/ what a build does with the cases that have no record yet: node tests/released/record.js <dist>

import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import { CROWDED, KEPT, LINKS, NEWER_LINKS, NEWER_SHARED, SHARED } from "./cases.js";
import * as build from "./observe.js";
import { boardOf, buildLesson, comeBack, RETURNS, WORK } from "./work.js";

const MOST_CELLS = 12;
/** Long enough for a board to store its work, and to draw it. */
const SETTLE_MS = 500;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
await build.serveHome(page, process.argv[2]);

await build.openBlank(page);
const compact = [];
for (const settings of CROWDED)
  compact.push(await (await build.openBoard(page, { settings })).evaluate((it) => it.link));
await add("links", [...LINKS, ...compact, ...NEWER_LINKS], recordLink);
await add("members", ["element", "element of 4d9debe"], async () => ({
  ...(await build.observeMembers(page)),
  ...(await build.tour(page)),
}));
await add("members", ["knightly-lesson"], async (tag) => ({ tag, ...(await build.observeMembers(page, tag)) }));
const shared = [...SHARED, compact[1], ...NEWER_SHARED].flatMap((link) =>
  ["full", "player", "none"].map((it) => `${link}&controls=${it}`),
);
await add("shared", shared, recordShare);
await add("kept", ["reload"], recordKept);
await add("lessons", ["a step and a goal"], () => inNewBrowser(recordLesson));
await add("work", Object.keys(WORK), recordWork);
await browser.close();

/** One record a line, so that a diff shows that none was edited. */
async function add(name, cases, record) {
  const records = existsSync(build.recordPath(name)) ? await build.readRecords(name) : [];
  for (const key of cases) {
    if (records.some((known) => known.case === key)) continue;
    records.push({ case: key, ...(await record(key)) });
    await writeFile(build.recordPath(name), `[\n${records.map((it) => JSON.stringify(it)).join(",\n")}\n]\n`);
  }
}

async function recordLink(link) {
  const board = await build.openBoard(page, { link });
  const record = await build.observe(board);
  const { mode, size, method, knights, question, ask, hide } = record.settings;
  const hasNoSteps = size.includes(0) || (question === "placements" ? size[0] > 8 : knights?.length === 0);
  if (mode !== "explore" || ask === "answer" || ask === "table" || hasNoSteps) return record;
  await expect.poll(() => board.evaluate((it) => it.steps), link).not.toBe(null);
  const { steps, cells } = await build.observeTable(board);
  // Whether a larger board shows numbers depends on the room, and a recursion's are counts of calls.
  if (Math.max(...size) > 8 || method === "recursion" || hide?.length) return { ...record, steps };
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
  await press("Share");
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

/** With nothing stored. */
async function inNewBrowser(use) {
  const page = await browser.newPage();
  page.setDefaultTimeout(10_000);
  await build.serveHome(page, process.argv[2]);
  return use(page).finally(() => page.close());
}

async function recordLesson(page) {
  await page.goto(`${build.HOME}index.html#problem=grid&size=4x4&step=6`);
  const board = boardOf(page);
  await buildLesson(board);
  const link = await board.copy("Copy the link");
  const [iframe, html] = [await board.copy("Copy the iframe"), await board.copy("Copy the HTML")];
  await page.goto("about:blank");
  await page.goto(link);
  return { link, iframe, html, lesson: await build.observeLesson(page) };
}

/** What was stored, and what is seen on each way back. What a browser with nothing stored shows too is null. */
async function recordWork(name) {
  const { at, back = at, act, look } = WORK[name];
  const [{ link }] = await build.readRecords("lessons");
  const withLesson = (address) => address.replace("#lesson=LESSON", new URL(link).hash);
  const kept = await inNewBrowser(async (page) => {
    await page.goto(build.HOME + withLesson(at));
    await act(boardOf(page));
    await page.waitForTimeout(SETTLE_MS);
    const entry = await page.evaluate(() => history.state);
    // A file of the same site that runs nothing, so that what is stored on leaving is there too.
    await page.goto(`${build.HOME}knightly-lessons.js`);
    const stores = await page.evaluate(() => ({ local: { ...localStorage }, session: { ...sessionStorage } }));
    return { address: withLesson(back), entry, ...stores };
  });
  const seenWith = (stores) =>
    inNewBrowser(async (page) => {
      await comeBack(page, kept, stores);
      const seen = [];
      for (const read of look) seen.push(await page.waitForTimeout(SETTLE_MS).then(() => read(boardOf(page))));
      return seen;
    });
  const [withNothing, seen] = [await seenWith([]), {}];
  for (const [way, stores] of Object.entries(RETURNS)) {
    const found = await seenWith(stores);
    const gained = found.map((it, at) => (isDeepStrictEqual(it, withNothing[at]) ? null : it));
    if (gained.some((it) => it !== null)) seen[way] = gained;
  }
  expect(seen, name).toHaveProperty(["a reload"]);
  return { ...kept, seen };
}
