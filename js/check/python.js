// Fetches knightly-python.js, once, and starts Python: for a check, or ahead of one.

import { PYTHON_BYTES } from "knightly:checker";

/** @typedef {import("./types").Core} Core */
/** @typedef {import("./types").Options} Options */
/** @typedef {NonNullable<Options["onProgress"]>} OnProgress */
/** @typedef {import("./types").PythonFiles} PythonFiles */

/** @type {PythonFiles | undefined} */
let files;

export class PythonLoader {
  #interpreter;
  /** The start that is under way. @type {Promise<void> | undefined} */
  #starting;
  #stopping = new AbortController();
  /** Its latest progress, for a check that joins it. @type {Parameters<OnProgress> | undefined} */
  #progress;
  /** @type {OnProgress | undefined} */
  #onProgress;
  #mayPreload = true;

  /** @param {import("./interpreter.js").Interpreter} interpreter */
  constructor(interpreter) {
    this.#interpreter = interpreter;
  }

  /** Silently. After a failure it is left to a check to try again, and to say why it cannot. @param {Core} core */
  preload(core) {
    if (!this.#mayPreload || this.#starting) return;
    this.#begin(core).catch(() => {
      this.#mayPreload = this.#stopping.signal.aborted;
    });
  }

  /** Joins the start that is under way, if there is one. @param {Core} core @param {Options} options */
  async start(core, { signal, onProgress }) {
    const stop = () => this.#stopping.abort();
    signal?.addEventListener("abort", stop);
    this.#onProgress = onProgress;
    try {
      if (this.#progress) onProgress?.(...this.#progress);
      await this.#starting?.catch(() => {});
      signal?.throwIfAborted();
      await (this.#starting ?? this.#begin(core));
    } finally {
      signal?.removeEventListener("abort", stop);
      this.#onProgress = undefined;
    }
  }

  /** It ends at once if Python is running. @param {Core} core */
  #begin(core) {
    this.#stopping = new AbortController();
    const { signal } = this.#stopping;
    /** @type {OnProgress} */
    const onProgress = (...progress) => {
      this.#progress = progress;
      this.#onProgress?.(...progress);
    };
    this.#starting = this.#interpreter
      .start(() => loadFiles(core, { signal, onProgress }))
      .finally(() => {
        this.#starting = this.#progress = undefined;
      });
    return this.#starting;
  }
}

/** @param {Core} core @param {Options} options */
async function loadFiles({ parts }, { signal, onProgress }) {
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

/** The files are one line of JSON, the script's last but one. @param {URL} address @param {Options} options */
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
