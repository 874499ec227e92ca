import { writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { program } from "../browser/code/checking.js";
import { DIST, serve } from "../browser/support/server.js";
import { plainCount } from "../browser/support/solver.js";
import { App, KEYS } from "./app.js";
import { withSession } from "./webdriver.js";

const test = base.extend({
  session: [({ browserName }, use) => withSession(browserName, use), { scope: "worker" }],

  app: async ({ session }, use, info) => {
    const app = new App(session);
    await session("window/rect", { width: 1300, height: 900 });
    await use(app);
    await writeFile(info.outputPath("screen.png"), await session("screenshot"), "base64");
    expect(await app.run(() => window.errors)).toEqual([]);
  },
});

let site;
test.beforeAll(async () => {
  site = await serve();
});
test.afterAll(() => site.close());

const PLACES = {
  "from a server": () => `${site.home}index.html`,
  "from disk": () => pathToFileURL(path.join(DIST, "index.html")).href,
};

for (const [place, address] of Object.entries(PLACES)) {
  test(`${place}, knight walks follow clicks, drags and typing`, async ({ app }) => {
    await app.open(address());
    await app.expectAnswer(21);
    await app.touch([5, 5]);
    await app.touch([5, 2], [5, 3], [4, 4]);
    await app.fill({ Moves: 2 });
    await app.expectAnswer(2);
    await app.fill({ Start: "0,0", Target: "h1", Moves: 26 });
    await app.expectAnswer("593741680769005980");
  });

  test(`${place}, a recurrence follows its fields, and a large one runs in the worker`, async ({ app }) => {
    await app.open(`${address()}#problem=recurrence`);
    await app.expectAnswer(3);
    await app.fill({ b: "kite" });
    await app.expectAnswer(2);
    await app.fill({ b: "kit" });
    await app.expectAnswer(3);
    await app.expectText("solution", /The alignment/);
    await app.run((board) => Object.assign(board, { inputs: { a: "ab".repeat(200), b: "ba".repeat(200) } }) && null);
    await app.expectAnswer(2);
  });

  test(`${place}, a long job is cancelled, and the next finishes in the worker`, async ({ app }) => {
    await app.open(`${address()}#size=100&target=98,97&moves=9999`);
    await app.expectText("progress", /Cancel/);
    await app.press("Cancel");
    await app.expectText("question", /Cancelled/);
    await app.fill({ Moves: 101 });
    const digits = String(plainCount({ size: [100, 100], start: [0, 0], target: [98, 97], moves: 101 }));
    await app.expectAnswer(`${digits.slice(0, 10)}…${digits.slice(-8)}`);
    await expect.poll(() => app.run(() => Knightly.memory().worker)).toBeGreaterThan(0);
  });
}

test("a grid is stepped, played and edited by keys", async ({ app }) => {
  await app.open(`${site.home}index.html#problem=grid&size=6x7`);
  await app.expectAnswer(462);
  const filled = await app.pixel([5, 5], [0.85, 0.85]);
  await app.press("Speed and steps", "First step", "Forward", "Forward");
  await app.expectText("formula", /^paths\(0,1\)/);
  expect(await app.pixel([5, 5], [0.85, 0.85])).not.toEqual(filled);
  await app.press("Watch");
  await expect.poll(() => app.run((board) => board.step)).toBeGreaterThan(2);
  await app.press("Last step", "Wall");
  await app.touch([0, 6]);
  await app.expectAnswer(461);
  await app.chord(KEYS.enter);
  await app.expectAnswer(462);
  await app.chord(KEYS.down);
  await app.chord(KEYS.enter);
  await app.expectAnswer(455);
});

test("two knights are joined on the canvas", async ({ app }) => {
  await app.open(`${site.home}index.html#theme=light`);
  await app.press("Problem", "Knight attacks", "More", "Clear the knights");
  const redness = () => app.pixel([1, 2], [0.5, 0.99]).then(([red, , blue]) => red - blue);
  await expect.poll(redness).toBeLessThan(40);
  await app.touch([1, 1]);
  await app.touch([2, 3]);
  await app.expectAnswer(1);
  await expect.poll(redness).toBeGreaterThan(120);
});

test("a dialog opens an example, with its call tree", async ({ app }) => {
  await app.open(`${site.home}index.html`);
  await app.press("Problem");
  await app.expectText("dialog", /Catalan/);
  await app.chord(KEYS.escape);
  await app.expectText("dialog", /^$/);
  await app.press("Problem", "The memo remembers", "Forward");
  await app.expectText("explanation", /memo hit/);
});

test("a count too long for this engine's BigInt is refused with the cause, and still shown", async ({ app }) => {
  await app.open(`${site.home}index.html#problem=grid&size=530000`);
  await app.expectText("answer", /^\d{10}…\d{8}/);
  const [fits, outcome] = await app.run(async () => {
    const attempt = async () => 1n << BigInt(2 ** 20 + 20_000);
    const solved = Knightly.solve({ problem: "grid", size: 530000 });
    return [await attempt().then(Boolean, () => false), await solved.then(({ count }) => typeof count, String)];
  });
  expect(outcome).toMatch(fits ? /^bigint$/ : /^RangeError: .* bits, .* BigInt/);
});

test("an edit outlasts a reload that begins at once", async ({ app }) => {
  await app.open(`${site.home}index.html#problem=grid&size=6x7`);
  await app.run((board) => {
    board.settings = { problem: "grid", size: 6 };
    location.reload();
  });
  // The old page has the same answer, but also its list of errors.
  await expect.poll(() => app.run(() => "errors" in window).catch(() => true)).toBe(false);
  await app.watchErrors();
  await app.expectAnswer(252);
});

test("homework outlasts a reload", async ({ app }) => {
  const homework = `${site.home}index.html#problem=grid&mode=practice&seed=11&level=2`;
  await app.open(homework);
  await app.press("Hint");
  await app.open(homework);
  await expect.poll(() => app.run((board) => board.shadowRoot.querySelector(".feedback").textContent)).toMatch(/Hint/);
});

for (const [place, address] of Object.entries(PLACES)) {
  test(`${place}, code is checked in both languages, and stopped`, async ({ app }) => {
    test.slow();
    await app.open(`${address()}#problem=grid&mode=code`);
    const expected = {
      "py-walls-ones-past-a-wall": { verdict: "wrong", mistake: "edge-past-wall" },
      "py-walls-cses-stdin": { verdict: "passed" },
      "py-grid-no-memo": { verdict: "slow" },
      "js-walls-atcoder-stdin": { verdict: "passed" },
      "js-walls-endless-loop": { verdict: "error" },
    };
    for (const [name, result] of Object.entries(expected)) {
      const { language, code } = program(name);
      expect(await app.check(language, code), name).toMatchObject(result);
    }
    const thrown = await app.check("javascript", "function f(grid) {\n  return grid.no.such;\n}");
    expect(thrown).toMatchObject({ verdict: "error", line: 2 });
    const fetching = `async function f(grid) { await fetch("${site.home}", { mode: "no-cors" }); return 1; }`;
    expect(await app.check("javascript", fetching)).toMatchObject({ verdict: "error" });
    await app.press("Starter", "Check");
    await app.expectText("outcome", /gives 0 on 1×1/);
  });
}

test("code is stepped through, in both languages", async ({ app }) => {
  test.slow();
  for (const language of ["javascript", "python"]) {
    await app.open(`${site.home}index.html#problem=code&language=${language}`);
    await app.expectText("editor", /spell/);
    await app.press("Step through");
    await app.expectText("outcome", /gives 3/);
    await app.press("Forward");
    await app.expectText("formula", /^dp\[1\]\[1\] = 1$/);
  }
});

test("code is typed, indented, undone and checked, and the editor outlasts a move of its board", async ({ app }) => {
  await app.open(`${site.home}index.html#problem=grid&mode=code&language=javascript`);
  await app.expectText("editor", /function countPaths/);
  await app.press("Starter");
  await app.chord(KEYS.control, "a");
  for (const key of `function f(grid) {${KEYS.enter}grid.no.such`) await app.chord(key);
  await app.chord(KEYS.control, KEYS.enter);
  await app.expectText("outcome", /Line 2/);
  const lines = (board, selector) => {
    const root = board.shadowRoot.querySelector("knightly-code")?.shadowRoot;
    return [...(root?.querySelectorAll(selector) ?? [])].map((line) => line.textContent);
  };
  const typed = ["function f(grid) {", "  grid.no.such", "}"];
  expect(await app.run(lines, ".cm-line")).toEqual(typed);
  expect(await app.run(lines, ".cm-failing")).toEqual(["2", typed[1]]);
  await app.press("Starter");
  await app.chord(KEYS.control, "z");
  await expect.poll(() => app.run(lines, ".cm-line")).toEqual(typed);
  await app.run((board) => document.body.append(board));
  await app.press("Starter");
  await app.expectText("editor", /function countPaths/);
  await app.chord(KEYS.control, "z");
  await expect.poll(() => app.run(lines, ".cm-line")).toEqual(typed);
});

test("a lesson is made, and opens from its link", async ({ app }) => {
  await app.open(`${site.home}index.html#problem=grid&size=3x4`);
  await app.press("Share", "Make a lesson");
  const add = (board) => {
    const root = board.shadowRoot.querySelector("knightly-builder")?.shadowRoot;
    const [adder, preview] = [root?.querySelector(".primary"), root?.querySelector("[target=_blank]")];
    if (root?.querySelector("ol")?.childElementCount === 0) adder.click();
    return preview?.href ?? "";
  };
  await expect.poll(async () => (await app.run(add)).length).toBeGreaterThan(site.home.length + 100);
  await app.open(await app.run(add));
  await app.expectAnswer(10);
});

test("a lesson reports its score to an LMS", async ({ app }) => {
  const runtime = () => {
    window.held = { "cmi.core.student_id": "one" };
    const agree = () => "true";
    window.API = { LMSInitialize: agree, LMSCommit: agree, LMSFinish: agree, LMSGetLastError: () => "0" };
    API.LMSGetValue = (name) => held[name] ?? "";
    API.LMSSetValue = (name, value) => agree(Object.assign(held, { [name]: value }));
  };
  const board = '<knightly-board problem="grid" size="4x4" edit="walls" goal="8"></knightly-board>';
  const scripts = `<script>(${runtime})()</script><script src="${site.home}knightly.js" defer></script>`;
  await app.open(site.page(`${scripts}<knightly-lesson scorm><section>${board}</section></knightly-lesson>`));
  await app.expectAnswer(20);
  await app.touch([1, 1]);
  await expect.poll(() => app.run(() => held["cmi.core.score.raw"])).toBe("100");
});
