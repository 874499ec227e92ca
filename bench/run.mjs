// Prints the benchmark's tables. Arguments choose among them by name; with none, all run.
// ROWS, a regular expression, chooses among the rows of `growth`, `released` and `limits`; TURNS says how many turns each build takes.

import { readFile } from "node:fs/promises";
import { cpus } from "node:os";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { ROOT, serve } from "../tests/browser/support/server.js";
import config from "../tests/playwright.config.js";
import { CASES } from "./cases.mjs";
import { CHECKS } from "./checks.mjs";
import { GROWTH } from "./growth.mjs";
import { LIMITS } from "./limits.mjs";
import { AGAINST_RELEASED } from "./released.mjs";
import { RESPONSES } from "./responses.mjs";
import { STEPPING } from "./stepping.mjs";

const ROUNDS = 7;
/** More, as two builds differ by less than one run does from the next. */
const TURNS = Number(process.env.TURNS ?? 15);
const ROWS = new RegExp(process.env.ROWS ?? "");
const SLOW_LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const IDLE = { forMs: 200, mostCpuMs: 20 };
// Isolation gives performance.now() its finest grain.
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const figure = (value) => (value < 100 ? value.toFixed(value < 1 ? 2 : 1) : Math.round(value).toLocaleString("en"));
const megabytes = ({ page, worker }) => figure((page + worker) / 2 ** 20);
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function table(...headings) {
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
}

const site = await serve(ROOT, "/");
const { launchOptions, viewport } = config.projects[0].use;
const browser = await chromium.launch(launchOptions);

const devtools = await browser.newBrowserCDPSession();

/** A new window keeps both cores busy at first. */
async function untilIdle() {
  for (let before = 0; ; await setTimeout(IDLE.forMs)) {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const used = 1000 * processInfo.reduce((seconds, { cpuTime }) => seconds + cpuTime, 0);
    if (Math.abs(used - before) <= IDLE.mostCpuMs) return;
    before = used;
  }
}

/** Each measurement has a page of its own, so that its memory is its own. */
async function inFreshPage(body, measure, argument) {
  const page = await browser.newPage({ viewport, permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(site.page(body, ISOLATED));
  await page.evaluate(() => document.querySelector("knightly-board")?.result.then(() => {}));
  await untilIdle();
  const outcome = await page.evaluate(measure, argument);
  await page.close();
  return outcome;
}

const scriptTag = (file) => `<script src="/${file}"></script>`;
const boardPage = (file) => `${scriptTag(file)}<knightly-board start="5,2" target="4,4"></knightly-board>`;
const BUILT = "dist/knightly.js";
const [SCRIPT, BOARD] = [scriptTag(BUILT), boardPage(BUILT)];

async function engine() {
  table("work", "Knightly, ms", "baseline", "ms", "times faster", "target", "wasm memory, MB");
  for (const [number, [name, target]] of CASES.entries()) {
    const race = async ([number, rounds]) => (await import("/bench/cases.mjs")).race(number, rounds);
    const { times, memory } = await inFreshPage(SCRIPT, race, [number, ROUNDS]);
    const { Knightly: own, ...baselines } = times;
    for (const [at, [baseline, theirs]] of Object.entries(baselines).entries()) {
      const ratio = figure(median(theirs.map((time, round) => time / own[round])));
      row(
        name,
        figure(median(own)),
        `\`${baseline}\``,
        figure(median(theirs)),
        ratio,
        at ? "" : target,
        megabytes(memory),
      );
    }
  }
}

async function growth() {
  const timed = ["`solve`, ms", "times as long", "board, ms", "times as long"];
  table("question", "what grows tenfold", "from", "method", ...timed, "times the work", "wasm memory, MB");
  const measure = async (number) => (await import("/bench/growth.mjs")).timeShape(number);
  const grown = ([before, after]) => [`${figure(before)} → ${figure(after)}`, figure(after / before)];
  for (const [number, { question, name, usual, work }] of GROWTH.entries()) {
    if (!ROWS.test(`${question} ${name}`)) continue;
    for (const { method, solve, board, memory } of await inFreshPage(BOARD, measure, number)) {
      row(
        `\`${question}\``,
        name,
        usual.toLocaleString("en"),
        method,
        ...grown(solve.map(median)),
        ...grown(board.map(median)),
        work.at(method === "recursion" ? -1 : 0).toLocaleString("en"),
        megabytes(memory),
      );
    }
  }
}

async function firstDraw(script) {
  const begun = performance.now();
  document.head.append(Object.assign(document.createElement("script"), { text: script }));
  await document.body.appendChild(document.createElement("knightly-board")).result;
  return performance.now() - begun;
}

const FIRST_BOARD = "from the script's arrival to the first board";
const timeFirstBoard = async (file) => inFreshPage("<body>", firstDraw, await readFile(`${ROOT}/${file}`, "utf8"));

const FIRST_VISIT = "from the address to the first board, at 10 Mbit/s and 40 ms";

/** The page and then the script cross the line, gzipped and with nothing cached. */
async function timeFirstVisit(file) {
  const page = await browser.newPage({ viewport });
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW_LINE);
  const script = site.file(gzipSync(await readFile(`${ROOT}/${file}`)), {
    "content-type": "text/javascript; charset=utf-8",
    "content-encoding": "gzip",
  });
  const timer = `drawn = document.querySelector("knightly-board").result.then(() => performance.now())`;
  await untilIdle();
  await page.goto(
    site.page(`<knightly-board></knightly-board><script src="${script}"></script><script>${timer}</script>`),
  );
  return page.evaluate(() => drawn).finally(() => page.close());
}

const STARTS = [
  [FIRST_BOARD, 200, timeFirstBoard],
  [FIRST_VISIT, 1200, timeFirstVisit],
];

async function responses() {
  table("response", "median, ms", "worst, ms", "target, ms", "wasm memory, MB");
  for (const [name, target, time] of STARTS) {
    const starts = [];
    for (let round = 0; round < ROUNDS; round++) starts.push(await time(BUILT));
    row(name, figure(median(starts)), figure(Math.max(...starts)), target.toLocaleString("en"), "");
  }
  for (const [number, [name, target]] of RESPONSES.entries()) {
    const measure = async (number) => [
      await (await import("/bench/responses.mjs")).RESPONSES[number][2](),
      Knightly.memory(),
    ];
    const [times, memory] = await inFreshPage(BOARD, measure, number);
    row(name, figure(median(times)), figure(Math.max(...times)), target.toLocaleString("en"), megabytes(memory));
  }
}

/** The released build and this one take turns, so that the machine's moods fall on both. */
async function sideBySide(name, measure) {
  if (!ROWS.test(name)) return;
  const [before, now] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    const [theirs, ours] = [await measure(process.env.RELEASED_BUILD), await measure(BUILT)];
    if (theirs.digits !== ours.digits || ours.digits === "0") throw new Error(`${name}: the counts differ, or are 0`);
    before.push(median(theirs.times));
    now.push(median(ours.times));
  }
  const ratio = median(now.map((time, turn) => time / before[turn]));
  row(name, figure(median(before)), figure(median(now)), ratio.toFixed(2), 1);
}

async function released() {
  table("work", "released, ms", "now, ms", "times as long", "target");
  await sideBySide(FIRST_BOARD, async (file) => ({ times: [await timeFirstBoard(file)] }));
  const measure = async (number) => (await import("/bench/released.mjs")).AGAINST_RELEASED[number][1]();
  for (const [number, [name]] of AGAINST_RELEASED.entries()) {
    await sideBySide(name, (file) => inFreshPage(boardPage(file), measure, number));
  }
}

async function checks() {
  table("verdict", "the first, with loading, ms", "median, ms", "target, ms");
  const measure = async (number) => (await import("/bench/checks.mjs")).timeChecks(number, 3);
  for (const [number, [name, target]] of CHECKS.entries()) {
    const [first, ...later] = await inFreshPage(SCRIPT, measure, number);
    row(name, figure(first), figure(median(later)), target.toLocaleString("en"));
  }
}

async function stepping() {
  table("stepping through code", "median, ms", "worst, ms", "target, ms");
  const measure = async (number) => (await import("/bench/stepping.mjs")).STEPPING[number][2]();
  for (const [number, [name, target]] of STEPPING.entries()) {
    const times = await inFreshPage(BOARD, measure, number);
    row(name, figure(median(times)), figure(Math.max(...times)), target.toLocaleString("en"));
  }
}

/** From the page's first mark on, each with the name of the mark before it. */
function mainThreadTasks(events) {
  const marks = events.filter(({ args }) => args?.data?.detail === '"act"').toSorted((a, b) => a.ts - b.ts);
  const [{ pid, tid, ts }] = marks;
  return events
    .filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid && event.ts > ts && event.dur)
    .map((task) => ({ ms: task.dur / 1000, act: marks.findLast((mark) => mark.ts < task.ts).name }));
}

async function limits() {
  table("at the limit", "answer and first frame, ms", "longest task, ms", "which is for", "wasm memory, MB");
  for (const [number, [name]] of LIMITS.entries()) {
    if (!ROWS.test(name)) continue;
    const measure = async (number) => [await (await import("/bench/limits.mjs")).atTheLimit(number), Knightly.memory()];
    await browser.startTracing(undefined, {
      categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"],
    });
    const [total, memory] = await inFreshPage(BOARD, measure, number);
    const tasks = mainThreadTasks(JSON.parse(await browser.stopTracing()).traceEvents);
    const longest = tasks.reduce((longest, task) => (task.ms > longest.ms ? task : longest));
    row(name, figure(total), figure(longest.ms), longest.act, megabytes(memory));
  }
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
try {
  const chosen = process.argv.slice(2);
  for (const [name, run] of Object.entries({ engine, growth, responses, released, checks, stepping, limits })) {
    if (chosen.length === 0 || chosen.includes(name)) await run();
  }
} finally {
  await browser.close();
  site.close();
}
