// One language as the page sees it: a sandbox that is started when needed, and ended when it stops answering.

import { endsItsBatch } from "./endings.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {import("./types").Outcome} Outcome */

/** The worker stops code itself, on time. This much later, it is taken to be stuck. */
const GRACE_MS = 1500;
const READING_MS = 10_000;
const STARTING_MS = 120_000;

export class Interpreter {
  /** @type {Sandbox | undefined} */
  #sandbox;
  #language;
  /** Whether it has run out of memory, which a wasm never gives back. */
  isSpent = false;

  /** @param {import("./types").Language} language */
  constructor(language) {
    this.#language = language;
  }

  /** @param {() => Promise<import("./types").PythonFiles>} loadPython */
  async start(loadPython) {
    if (this.#sandbox) return;
    const sandbox = new Sandbox();
    this.#sandbox = sandbox;
    try {
      // First, so that a page that forbids it is spared the download.
      await sandbox.opened();
      sandbox.send({ start: this.#language, files: this.#language === "python" ? await loadPython() : undefined });
      const started = await sandbox.receive(STARTING_MS);
      if (started !== true) throw new Error(`Your code could not be started here: ${started ?? "it took too long"}.`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** @param {string} code @returns {Promise<import("./types").Parsed>} */
  async outline(code) {
    this.#sandbox?.send({ code });
    const parsed = (await this.#sandbox?.receive(READING_MS)) ?? { failure: { kind: "crash" } };
    if (parsed.failure?.kind === "crash") this.close();
    return parsed;
  }

  /** @param {string} code @param {import("./types").Batch} batch */
  async run(code, batch) {
    this.#sandbox?.send({ code, run: batch });
    /** @type {Outcome[]} */
    const outcomes = [];
    while (outcomes.length < batch.inputs.length && !endsItsBatch(outcomes.at(-1))) {
      /** @type {Outcome | undefined} */
      const outcome = await this.#sandbox?.receive(batch.ms + GRACE_MS);
      if (!outcome || outcome.failure?.kind === "crash") this.close();
      this.isSpent ||= outcome?.failure?.kind === "memory";
      outcomes.push(outcome ?? { failure: { kind: "time" } });
    }
    return outcomes;
  }

  close() {
    this.#sandbox?.close();
    [this.#sandbox, this.isSpent] = [undefined, false];
  }
}
