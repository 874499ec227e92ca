// What the build promises of dist/: panics that can be read, nothing of the builder's machine, and every notice.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import lzma from "lzma-native";
import { checkIn } from "./code/checking.js";
import { expect, LONG_JOB, test } from "./embedding/host.js";
import { DIST, ROOT } from "./support/server.js";

const read = (file) => readFileSync(path.join(DIST, file), "utf8");
const run = (command, ...options) => execFileSync(command, options, { cwd: ROOT, encoding: "utf8" }).trim();

/** The first file that a script holds in base64, packed by gzip or by xz. */
async function packedIn(file) {
  const [text, isGzip] = read(file).match(/(?:(H4sI)|\/Td6WFo)[\w+/]{100,}=*/);
  return (await (isGzip ? gunzipSync : lzma.decompress)(Buffer.from(text, "base64"))).toString("latin1");
}

test.describe("a panic", () => {
  const panicIn = (page) => page.waitForEvent("console", (it) => it.text().includes("panicked at"));
  test.beforeEach(({ expectedErrors }) => void expectedErrors.push(/panicked at|unreachable/));

  test("in the board's wasm reaches the console with its place and its message", async ({ host, page }) => {
    await host("");
    const panic = panicIn(page);
    await page.evaluate((job) => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (order) {
        order.request?.fill(255);
        postMessage.call(this, order);
      };
      Knightly.solve(job).catch(() => {});
    }, LONG_JOB);
    expect((await panic).text()).toMatch(/panicked at \S+\.rs:\d+:\d+:\n\S/);
  });

  test("in the checker's wasm does too", async ({ host, page }) => {
    await host("");
    const panic = panicIn(page);
    // The checker is asked to go on after its report.
    await page.evaluate(() => {
      const { parse } = JSON;
      JSON.parse = (text) => (text.startsWith('{"report"') ? { solve: true } : parse(text));
    });
    await expect(checkIn(page, { problem: "grid", language: "javascript", code: "(" })).rejects.toThrow();
    expect((await panic).text()).toMatch(/panicked at crates\/check\/\S+\.rs:\d+:\d+:\n.*resumed after completion/);
  });
});

test("no file names a folder of the builder's", async () => {
  const cargoHome = process.env.CARGO_HOME ?? path.join(homedir(), ".cargo");
  const folders = [ROOT, cargoHome, run("rustc", "--print", "sysroot")];
  const files = readdirSync(DIST, { recursive: true }).filter((file) => statSync(path.join(DIST, file)).isFile());
  const named = files.filter((file) => folders.some((folder) => read(file).includes(`"${folder}/`)));
  expect(named).toEqual([]);
  for (const script of ["knightly.js", "knightly.mjs", "knightly-code.js"]) {
    const wasm = await packedIn(script);
    const sources = wasm.match(/(?<=\0)[\w./-]+\.rs(?=\0)/g);
    expect(sources.length).toBeGreaterThan(10);
    // The standard library comes with these names, whoever builds with it.
    const isAbsolute = (source) => source.startsWith("/") && !/^\/rustc?\//.test(source);
    expect(sources.filter(isAbsolute), script).toEqual([]);
    expect(wasm.includes(cargoHome), script).toBe(false);
  }
});

test.describe("the notices", () => {
  /** Each with the text that stands under its heading. */
  function expectNotices(script, names) {
    const sections = read(script).split(/\n\n(?=## )/);
    for (const name of names) {
      const section = sections.find((section) => new RegExp(`^## ${name}[ ,\n]`, "m").test(section));
      expect(section, `${name} in ${script}`).toMatch(/permi(ssion|tted)|public domain|Mozilla Public/i);
    }
  }

  function cratesOf(...options) {
    const tree = [
      "tree",
      "--offline",
      "--target=wasm32-unknown-unknown",
      "--edges=normal,no-proc-macro",
      "--prefix=none",
    ];
    const names = run("cargo", ...tree, ...options).match(/^\S+/gm);
    expect(names).toContain("wasm-bindgen");
    return names.filter((name) => !name.startsWith("knightly"));
  }

  test("name every crate in each wasm, and the standard library", () => {
    const always = ["Knightly", "std", "dlmalloc"];
    for (const script of ["knightly.js", "knightly.mjs"]) {
      expectNotices(script, [...always, "xzwasm", "xz-embedded", "walloc", ...cratesOf("--features=wasm")]);
    }
    expectNotices("knightly-code.js", [...always, ...cratesOf("--package=knightly-check")]);
  });

  test("name the npm packages in the checker, and those that they bring", () => {
    const maps = ["gen-mapping", "trace-mapping", "sourcemap-codec", "resolve-uri"].map((it) => `@jridgewell/${it}`);
    const editor = ["@codemirror/view", "@codemirror/lang-python", "@lezer/lr", "style-mod", "w3c-keyname"];
    const parsers = ["acorn", "acorn-walk", "sucrase", "lines-and-columns", "ts-interface-checker"];
    expectNotices("knightly-code.js", [...parsers, ...maps, ...editor]);
  });

  test("name Pyodide, and the libraries inside it", () => {
    const libraries = "Emscripten musl libffi zlib bzip2 liblzma Zstandard SQLite Expat libmpdec mimalloc HACL";
    expectNotices("knightly-python.js", ["Pyodide", "CPython", ...libraries.split(" ")]);
  });

  test("go into an offline file", async ({ open }) => {
    const board = await open();
    await board.press("Share");
    expect(String(await board.download("Download the file")).includes("\n## num-bigint ")).toBe(true);
  });
});
