// Reads a build in a page. The recorder and the replays see it through the same eyes.

import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";

/** The public address in the records. Nothing goes there: `serveHome` answers for it. */
export const HOME = "https://school.example/knightly/";
const HOST = "https://course.example/page.html";

export const recordPath = (name) => path.join(import.meta.dirname, "records", `${name}.json`);
export const readRecords = async (name) => JSON.parse(await readFile(recordPath(name), "utf8"));

export function serveHome(page, dist) {
  return page.route(`${HOME}*`, (route) =>
    route.fulfill({ path: path.join(dist, path.basename(new URL(route.request().url()).pathname)) }),
  );
}

/** Opens markup as a page of another site. */
export async function openHost(page, html) {
  const body = html.startsWith("<!doctype") ? html : `<!doctype html><link rel="icon" href="data:,">${html}`;
  await page.route(HOST, (route) => route.fulfill({ body, contentType: "text/html; charset=utf-8" }), { times: 1 });
  await page.goto(HOST);
}

export async function openBlank(page) {
  await openHost(page, `<script src="${HOME}knightly.js"></script>`);
  await page.evaluate(() => Knightly.ready);
}

/** Puts a new board on the page, so that nothing is left of the one before. */
export async function openBoard(page, properties) {
  await page.evaluate((properties) => {
    document.body.replaceChildren(Object.assign(document.createElement("knightly-board"), properties));
  }, properties);
  return page.locator("knightly-board");
}

/** A bigint is written as `21n`. */
export function observe(board) {
  return board.evaluate(async (board) => {
    await customElements.whenDefined("knightly-board");
    const result = await board.result;
    const json = (_, value) => (typeof value === "bigint" ? `${value}n` : value);
    return JSON.parse(JSON.stringify({ settings: board.settings, result }, json));
  });
}

/** The number of steps, and the number on each square as a screen reader is told it. */
export function observeTable(board) {
  return board.evaluate((board) => {
    const cells = {};
    for (const cell of board.shadowRoot.querySelectorAll('[role="gridcell"], [role="cell"]')) {
      const [, ...words] = (cell.ariaLabel ?? cell.textContent).split(", ");
      const number = words.find((word) => /^[\d,]+$/.test(word));
      const square = [cell.parentElement.ariaRowIndex - 1, cell.ariaColIndex - 1];
      if (number) cells[square.join()] = Number(number.replaceAll(",", ""));
    }
    return { steps: board.steps, cells };
  });
}

/** Its title, and each page's paragraphs and board. */
export async function observeLesson(scope) {
  const lesson = scope.locator("knightly-lesson");
  await expect(lesson.locator('[part~="board"]').first()).toBeVisible();
  const pages = [];
  for (const section of await lesson.locator("> section").all()) {
    const words = await section.locator("> p").allTextContents();
    pages.push({ words, ...(await observe(section.locator("knightly-board"))) });
  }
  return { title: await lesson.evaluate((lesson) => lesson.title), pages };
}

/** Each member, as "method", "writable" or "readable". */
export function observeMembers(page, tag = "knightly-board") {
  return page.evaluate((tag) => {
    const Board = customElements.get(tag);
    const element = {};
    for (let owner = Board.prototype; owner !== HTMLElement.prototype; owner = Object.getPrototypeOf(owner)) {
      for (const [name, { get, set }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        if (!/^constructor$|Callback$/.test(name)) element[name] ??= set ? "writable" : get ? "readable" : "method";
      }
    }
    const kind = (name) => [name, typeof Knightly[name] === "function" ? "method" : "readable"];
    return {
      Knightly: Object.fromEntries(Object.keys(Knightly).map(kind)),
      element,
      attributes: Board.observedAttributes,
    };
  }, tag);
}

/** Brings about every event and every part. Gives the parts, and the keys of each event's detail. */
export async function tour(page) {
  await page.evaluate(() => {
    window.heard = {};
    for (const name of ["change", "step", "answer", "complete", "page", "error"].map((name) => `knightly-${name}`)) {
      document.addEventListener(name, ({ detail }) => {
        heard[name] ??= Object.keys(detail);
      });
    }
  });
  const parts = new Set();
  async function note(board, awaited) {
    await expect(board.locator(`[part~="${awaited}"]`).first()).toBeAttached();
    for (const names of await board.locator("[part]").evaluateAll((all) => all.map((it) => [...it.part]))) {
      for (const name of names) parts.add(name);
    }
  }
  const set = (board, properties) => board.evaluate((it, given) => void Object.assign(it, given), properties);

  const board = await openBoard(page, { link: "moves=2" });
  await note(board, "layers");
  await set(board, { link: "problem=grid&size=40&modulus=7" });
  await note(board, "remarks");
  await set(board, { link: "problem=grid&size=3&method=memo&costs=true" });
  await note(board, "costs");
  await set(board, { step: 3 });
  await note(board, "tree");
  await set(board, { link: "problem=attacks&knights=0,0+1,2" });
  await note(board, "pairs");
  await set(board, { link: "problem=grid&mode=practice&seed=11&method=memo" });
  await note(board, "practice");
  await board.getByRole("button", { name: "Hit", exact: true }).click();
  await set(board, { link: "problem=attacks&question=placements&size=3&step=9" });
  await note(board, "frontiers");
  await set(board, { step: "end" });
  await note(board, "tally");
  await set(board, { link: "problem=grid&size=3&mode=play" });
  await note(board, "play");
  await set(board, { link: "problem=grid&size=3&ask=answer" });
  await note(board, "prompt");
  await board.getByRole("textbox", { name: "Your prediction" }).fill("6");
  await board.getByRole("button", { name: "Check", exact: true }).click();
  await note(board, "verdict");
  await set(board, { link: "size=wide" });
  await note(board, "error");
  await set(board, { link: "size=100&moves=10000" });
  await note(board, "progress");
  await set(board, { link: "moves=2" });
  await board.getByRole("grid").press("?");
  await note(board, "dialog");
  await page.evaluate(() => {
    document.body.innerHTML = "<knightly-lesson><section>One</section><section>Two</section></knightly-lesson>";
  });
  await note(page.locator("knightly-lesson"), "bar");
  await page.getByRole("button", { name: "Next" }).click();
  return { parts: [...parts].sort(), events: await page.evaluate(() => heard) };
}
