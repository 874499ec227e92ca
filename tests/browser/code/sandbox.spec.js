// What code can reach, how it is stopped, and where Python loads from.

import { createServer } from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { policy } from "../embedding/host.js";
import { DIST } from "../support/server.js";
import { checkIn, expect, test } from "./checking.js";
import { RIGHT } from "./shapes.js";

const SOUND = {
  javascript: { problem: "grid", language: "javascript", code: RIGHT["plain numbers"][1] },
  python: { problem: "grid", language: "python", code: RIGHT["a remainder"][1] },
};

/** Counts connections, whatever is said on them. */
async function withListener(use) {
  const server = createServer((_, response) => response.writeHead(200, { "access-control-allow-origin": "*" }).end());
  let connections = 0;
  server.on("connection", () => connections++);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  await use(`127.0.0.1:${server.address().port}`, () => connections).finally(() => {
    server.closeAllConnections();
    server.close();
  });
}

/** A script that tries each way out, and then throws the names of those that it got through. */
const attempts = (place) => `(async () => {
  const opened = (channel) => new Promise((resolve, reject) => Object.assign(channel, { onopen: resolve, onerror: reject }));
  const ways = {
    fetch: () => fetch("http://${place}/", { mode: "no-cors" }),
    request() { const request = new XMLHttpRequest(); request.open("GET", "http://${place}/", false); request.send(); },
    script: () => importScripts("http://${place}/"),
    module: () => import("http://${place}/"),
    socket: () => opened(new WebSocket("ws://${place}/")),
    events: () => opened(new EventSource("http://${place}/")),
    database: () => indexedDB.open("knightly"),
    caches: () => caches.open("knightly"),
    storage: () => localStorage.length,
    page: () => parent.document,
  };
  const through = [];
  for (const [name, way] of Object.entries(ways)) try { await way(); through.push(name); } catch {}
  return "origin " + origin + ", through [" + through + "]";
})()`;

test("code has no network, no storage and no way to the page", async ({ host, page, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  await host("");
  await withListener(async (place, connections) => {
    const code = `async function paths(rows, cols) { throw new Error(await ${attempts(place)}); }`;
    const { message } = await checkIn(page, { ...SOUND.javascript, code });
    expect(message).toContain("origin null, through []");
    const python = `import js
def paths(rows, cols):
    request = js.XMLHttpRequest.new()
    request.open("GET", "http://${place}/", False)
    request.send()
    return request.status`;
    expect((await checkIn(page, { ...SOUND.python, code: python })).message).toMatch(/Line 5: .*NetworkError/);
    expect(connections()).toBe(0);
    await page.evaluate((place) => fetch(`http://${place}/`), place);
    expect(connections(), "the page itself reaches the server").toBeGreaterThan(0);
  });
});

const RUNAWAYS = {
  "a loop in Python": ["python", "while True: pass", /still running after \d+ million steps.*line 2/],
  "one long step": ["python", "return sum(range(10**12))", /stopped, as it took too long.*cannot tell/],
  "a flood from Python": ["python", "while True: print('x' * 1000)", /still printing/],
  "a recursion in Python": ["python", "return paths(rows, cols)", /recursion goes too deep/],
  "Python's memory": ["python", "return len([[0] * 10**7 for _ in range(10**4)])", /out of memory/],
  "a dead Python": ["python", "__import__('os').abort()", /stopped the interpreter.*cannot tell/],
  "a loop in JavaScript": ["javascript", "for (;;) try { while (true); } catch {}", /still running/],
  "a flood from JavaScript": ["javascript", "for (;;) console.log('x'.repeat(1000));", /still printing/],
  "a recursion in JavaScript": ["javascript", "return paths(rows, cols);", /recursion goes too deep/],
  "JavaScript's memory": ["javascript", "return Array(4e9).fill(0).length;", /out of memory/],
  "a closed worker": ["javascript", "close(); return new Promise(() => {});", /cannot tell/],
};

for (const [name, [language, body, words]] of Object.entries(RUNAWAYS)) {
  test(`${name} ends in a message, and the next check works`, async ({ check }) => {
    const code =
      language === "python" ? `def paths(rows, cols):\n    ${body}` : `function paths(rows, cols) { ${body} }`;
    expect(await check(language, code)).toMatchObject({ verdict: "error", message: expect.stringMatching(words) });
    expect((await check(language, SOUND[language].code)).verdict).toBe("passed");
  });
}

test("a page that forbids running code is told what to allow, and that is enough", async ({
  host,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Content Security Policy/);
  const allowing = (sources) => host("", policy(`default-src 'none'; script-src 'self' ${sources}; worker-src blob:`));
  for (const sources of ["'wasm-unsafe-eval'", "'wasm-unsafe-eval' 'unsafe-inline'"]) {
    await allowing(sources);
    await expect(checkIn(page, SOUND.python)).rejects.toThrow(/must allow 'unsafe-inline', 'unsafe-eval' and blob:/);
  }
  await allowing("'unsafe-inline' 'unsafe-eval' blob:");
  expect((await checkIn(page, SOUND.python)).verdict).toBe("passed");
});

test("the parts load only when they are needed, and once", async ({ open, page }) => {
  const loaded = [];
  page.on("request", (request) => /knightly-/.test(request.url()) && loaded.push(path.basename(request.url())));
  await open();
  expect(loaded).toEqual([]);
  await checkIn(page, SOUND.javascript);
  expect(loaded).toEqual(["knightly-code.js"]);
  for (const _ of [1, 2]) await checkIn(page, SOUND.python);
  expect(loaded).toEqual(["knightly-code.js", "knightly-python.js"]);
});

test("Python loads from disk, and from another origin", async ({ page, elsewhere, script }) => {
  for (const address of [pathToFileURL(path.join(DIST, "index.html")).href, elsewhere.page(script)]) {
    await page.goto(address);
    expect((await checkIn(page, SOUND.python)).verdict).toBe("passed");
  }
});

test("a missing Python is named, and is tried again", async ({ open, page, expectedErrors }) => {
  expectedErrors.push(/Failed to load/);
  await open();
  await page.route("**/knightly-python.js", (route) => route.fulfill({ status: 404 }));
  await expect(checkIn(page, SOUND.python)).rejects.toThrow(/knightly-python.js did not load.*beside knightly.js/);
  await page.unrouteAll();
  expect((await checkIn(page, SOUND.python)).verdict).toBe("passed");
});
