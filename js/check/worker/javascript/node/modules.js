// What `require` gives: the parts of Node that a judge's program uses.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import lodash from "lodash";
import { format, inspect } from "node-inspect-extracted";
import { PACKAGES } from "./packages.js";

/** Node has these too. */
const LEFT_OUT = (
  "async_hooks child_process cluster crypto dgram dns http http2 https inspector net querystring repl sqlite stream " +
  "string_decoder test tls tty v8 vm worker_threads zlib"
).split(" ");

export class MissingModule extends Error {}

/** @param {Function} action */
const promisify =
  (action) =>
  (/** @type {unknown[]} */ ...values) =>
    new Promise((resolve, reject) => {
      action(...values, (/** @type {unknown} */ error, /** @type {unknown} */ value) =>
        error ? reject(error) : resolve(value),
      );
    });

// A program's checks of itself were written for its own board.
/** @type {Function} */
const assert = new Proxy(() => {}, { get: (_, name) => (name === "then" ? undefined : assert) });

/** @param {Record<string, unknown>} own Those that belong to one run. */
export function createRequire(own) {
  /** @type {Record<string, unknown>} */
  const modules = {
    ...PACKAGES,
    ...own,
    assert,
    "assert/strict": assert,
    buffer: { Buffer },
    events: EventEmitter,
    module: { createRequire: () => require },
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    path: { sep: "/", join, resolve: join },
    perf_hooks: { performance },
    url: { URL, fileURLToPath: (/** @type {string} */ url) => new URL(url).pathname, pathToFileURL },
    util: { format, inspect, promisify, isDeepStrictEqual: lodash.isEqual, TextDecoder, TextEncoder },
  };

  /** @param {string} given */
  function require(given) {
    const name = given.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return modules[name];
    const isNodes = name !== given || LEFT_OUT.includes(name.split("/")[0]);
    throw new MissingModule(isNodes ? `Node's module '${name}' is not available here` : `Cannot find module '${name}'`);
  }
  return require;
}

/** @param {string} path */
function pathToFileURL(path) {
  return new URL(path, "file:///");
}

/** @param {string[]} parts */
function join(...parts) {
  return pathToFileURL(parts.join("/").replace(/\/+/g, "/")).pathname;
}
