// Fetches knightly-python.js, once.

import { PYTHON_BYTES } from "knightly:checker";

/** @typedef {import("./types").PythonFiles} PythonFiles */

/** @type {PythonFiles | undefined} */
let files;

/** @param {import("./types").Core} core @param {import("./types").Options} options */
export async function loadPython({ parts }, { signal, onProgress }) {
  if (files) return files;
  onProgress?.(undefined, true);
  const address = parts.address("python");
  // A script tag works from disk and from any origin, but tells nothing of its progress.
  const fetched = address.protocol.startsWith("http") && address.origin === origin;
  const read = fetched ? await download(address, { signal, onProgress }).catch(() => undefined) : undefined;
  signal?.throwIfAborted();
  files = read ?? /** @type {PythonFiles} */ (await untilAborted(parts.load("python"), signal));
  return files;
}

/** The files are one line of JSON, the script's last but one. @param {URL} address @param {import("./types").Options} options */
async function download(address, { signal, onProgress }) {
  let length = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      length += chunk.length;
      onProgress?.(Math.min(1, length / PYTHON_BYTES), true);
      stream.enqueue(chunk);
    },
  });
  const { body } = await fetch(address, { signal });
  const lines = (await new Response(body?.pipeThrough(counter)).text()).trimEnd().split("\n");
  return /** @type {PythonFiles} */ (JSON.parse(lines.at(-2) ?? ""));
}

/** @param {Promise<unknown>} work @param {AbortSignal} [signal] */
function untilAborted(work, signal) {
  return Promise.race([
    work,
    new Promise((_, reject) => signal?.addEventListener("abort", () => reject(signal.reason))),
  ]);
}
