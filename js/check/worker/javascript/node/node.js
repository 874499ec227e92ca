// One run's process, and the global names that lead to it.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { Console } from "./console.js";
import { createFs } from "./fs.js";
import { Loop } from "./loop.js";
import { createRequire } from "./modules.js";
import { PROVIDED } from "./packages.js";
import { LineReader, Stdin } from "./stdin.js";

const PATH = "/main.js";
const decoder = new TextDecoder();

/** @param {number} fd @param {(text: string) => void} print @param {Loop} loop */
function createWritable(fd, print, loop) {
  /** @param {unknown} chunk @param {unknown[]} rest */
  function write(chunk = "", ...rest) {
    const done = [chunk, ...rest].find((it) => typeof it === "function");
    if (chunk !== done) print(chunk instanceof Uint8Array ? decoder.decode(chunk) : String(chunk));
    if (done) loop.later(() => done());
    return true;
  }
  return Object.assign(new EventEmitter(), { fd, write, end: write, cork() {}, uncork() {} });
}

/** @param {[number, number]} since */
function hrtime([seconds, nanoseconds] = [0, 0]) {
  const spent = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(spent / 1e9), spent % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(performance.now() * 1e6));

/**
 * @param {string} input
 * @param {{ isMain: boolean, print: (text: string) => void, stop: () => never, fail: (error: unknown) => void }} host
 */
export function createNode(input, { isMain, print, stop, fail }) {
  const loop = new Loop();
  const stdin = new Stdin(input, loop);
  const [stdout, stderr] = [createWritable(1, print, loop), createWritable(2, () => {}, loop)];
  let hasExited = false;
  function announceExit() {
    if (hasExited) return;
    hasExited = true;
    process.emit("exit", 0);
  }
  const queueMicrotask = (/** @type {Function} */ action, /** @type {unknown[]} */ ...values) =>
    void Promise.resolve()
      .then(() => action(...values))
      .catch(fail);
  const process = Object.assign(new EventEmitter(), {
    argv: ["node", isMain ? PATH : "/judge.js"],
    env: {},
    platform: "linux",
    version: "v22.0.0",
    versions: { node: "22.0.0" },
    stdin,
    stdout,
    stderr,
    hrtime,
    cwd: () => "/",
    uptime: () => performance.now() / 1000,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    nextTick: queueMicrotask,
    openStdin: () => stdin,
    exit() {
      announceExit();
      stop();
    },
  });
  const [console, fs, timers] = [new Console(stdout), createFs(stdin, stdout, stderr, loop), loop.timers()];
  const readline = { createInterface: () => new LineReader(stdin, loop) };
  const module = { exports: {}, parent: isMain ? null : {} };
  const require = createRequire({
    console,
    fs,
    "fs/promises": fs.promises,
    process,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    timers,
  });

  return {
    loop,
    announceExit,
    globals: {
      ...PROVIDED,
      ...timers,
      Buffer,
      console,
      exports: module.exports,
      global: globalThis,
      module,
      process,
      queueMicrotask,
      require: Object.assign(require, { main: isMain ? module : undefined }),
      __dirname: "/",
      __filename: PATH,
      __meta: { main: isMain, url: `file://${PATH}`, filename: PATH, dirname: "/" },
      __import: async (/** @type {string} */ name) => ({ default: require(name), ...Object(require(name)) }),
      // Those of a browser, and of the bare engine that Codeforces runs.
      alert: console.log,
      print: console.log,
      prompt: () => stdin.takeLine() ?? null,
      readline: () => stdin.takeLine(),
      write: stdout.write,
    },
  };
}
