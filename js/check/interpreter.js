// One language as the page sees it: a sandbox that is started when needed, and ended when it stops answering.

import { endsItsBatch, HEARTBEAT } from "./endings.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {import("./types").Outcome} Outcome */
/** @typedef {() => Promise<import("./types").PythonFiles>} LoadPython */

/** The worker counts steps, and stops code itself. After so long with no heartbeat, it is taken to be stuck. */
const SILENCE_MS = 4000;
/** Steps may each be slow, as on a list that grows without end, and would then take minutes to run out. */
const BOARD_MS = 30_000;
/** For work in which none of the learner's code runs. */
const PREPARING_MS = 120_000;
const MAX_LOSSES = 5;
const BLANK = { returned: "", printed: "", flooded: false, steps: 0, setup: 0 };

export class Interpreter {
  /** @type {Sandbox | undefined} */
  #sandbox;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {LoadPython | undefined} */
  #loadPython;
  #language;
  /** Whether it has run out of memory, which a wasm never gives back. */
  isSpent = false;

  /** @param {import("./types").Language} language */
  constructor(language) {
    this.#language = language;
  }

  /** @param {LoadPython} loadPython */
  async start(loadPython) {
    this.#loadPython = loadPython;
    await this.#use(async () => {});
  }

  /** @param {string} code @returns {Promise<import("./types").Parsed>} */
  outline(code) {
    return this.#use(async (sandbox) => {
      sandbox.send({ code });
      const parsed = (await sandbox.receive(PREPARING_MS)) ?? { failure: { kind: "crash" } };
      if (parsed.failure?.kind === "crash") sandbox.close();
      return parsed;
    });
  }

  /** @param {string} code @param {import("./types").Batch} batch @returns {Promise<Outcome[]>} */
  async run(code, batch) {
    const outcomes = await this.#use((sandbox) => outcomesOf(sandbox, code, batch));
    this.isSpent ||= outcomes.at(-1)?.failure?.kind === "memory";
    return outcomes.map(({ isFatal: _, ...outcome }) => ({ ...BLANK, ...outcome }));
  }

  close() {
    this.#sandbox?.close();
    [this.#sandbox, this.isSpent] = [undefined, false];
  }

  /**
   * Does some work in a started sandbox. If the host page takes the frame away, it is done again in a new one.
   * @template T @param {(sandbox: Sandbox) => Promise<T>} work @returns {Promise<T>}
   */
  async #use(work) {
    for (let losses = 0; losses < MAX_LOSSES; losses++) {
      if (!this.#sandbox?.isOpen) {
        this.close();
        this.#sandbox = new Sandbox();
        this.#starting = this.#startIn(this.#sandbox);
      }
      const sandbox = this.#sandbox;
      try {
        await this.#starting;
        const result = await work(sandbox);
        if (!sandbox.isLost) return result;
      } catch (error) {
        sandbox.close();
        if (!sandbox.isLost) throw error;
      }
      if (sandbox !== this.#sandbox) break;
    }
    throw new Error("Your code could not be run here: this page keeps removing the frame that it runs in.");
  }

  /** @param {Sandbox} sandbox */
  async #startIn(sandbox) {
    // First, so that a page that forbids it is spared the download.
    await sandbox.opened();
    sandbox.send({
      start: this.#language,
      files: this.#language === "python" ? await this.#loadPython?.() : undefined,
    });
    const started = await sandbox.receive(PREPARING_MS);
    if (started !== true) throw new Error(`Your code could not be started here: ${started ?? "it took too long"}.`);
  }
}

/** @param {Sandbox} sandbox @param {string} code @param {import("./types").Batch} batch */
async function outcomesOf(sandbox, code, batch) {
  sandbox.send({ code, run: batch });
  /** @type {Outcome[]} */
  const outcomes = [];
  // The first heartbeat says that the code is compiled and its modules are loaded.
  let message = await sandbox.receive(PREPARING_MS);
  let spent = 0;
  /** What a recorded run has sent so far, which outlasts a worker that has to be ended. @type {string[]} */
  const events = [];
  for (;;) {
    if (message?.events) events.push(message.events);
    else if (message !== HEARTBEAT) {
      spent = 0;
      /** @type {Outcome} */
      const outcome = message ?? { failure: { kind: "clock" }, isFatal: true };
      outcomes.push(batch.record ? { ...outcome, events: events.splice(0) } : outcome);
      if (outcome.isFatal) sandbox.close();
      if (outcome.isFatal || endsItsBatch(outcome)) return outcomes;
    }
    if (outcomes.length === batch.inputs.length) return outcomes;
    const before = performance.now();
    message = spent > BOARD_MS ? undefined : await sandbox.receive(SILENCE_MS);
    // More than that is a machine's sleep.
    spent += Math.min(performance.now() - before, SILENCE_MS);
  }
}
