// Runs JavaScript, on fresh state for each input.

import { nextTask } from "../../../shared/next-task.js";
import { createNode, Exit, MissingModule, shown } from "./node.js";
import { outline } from "./outline.js";
import { parse } from "./parse.js";
import { rewrite } from "./rewrite.js";

/** @typedef {import("../../types").Failure} Failure */
/** @typedef {import("../../types").Outcome} Outcome */

const FILE = "your-code.js";
const MAX_SHOWN = 200;
/** The clock is slow to read, so after the first so many ticks it is read only once in as many. */
const TICKS = 256;
// biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's whole job.
const evaluate = eval;
const now = performance.now.bind(performance);

/** @param {any} error @returns {Failure} */
function failureOf(error) {
  const message = (error instanceof Error ? `${error.name}: ${error.message}` : shown(error)).slice(0, MAX_SHOWN);
  // WebKit leaves evaluated code out of the stack, and gives its line apart.
  const line = Number(String(error?.stack).match(/your-code\.js:(\d+)/)?.[1] ?? error?.line) || undefined;
  if (error instanceof MissingModule) return { kind: "module", message: error.message, line };
  if (/call stack|too much recursion/i.test(message)) return { kind: "depth", line };
  if (/out of memory|allocation|invalid string length|maximum size/i.test(message)) return { kind: "memory", line };
  return { kind: "exception", message, line };
}

/** @param {number} ms */
function createClock(ms) {
  const [begun, clock] = [now(), { stoppedAt: 0, tick, spent: () => now() - begun }];
  let ticks = 0;
  /** Once time is up it throws at every tick, so that no `catch` carries on. @param {number} line */
  function tick(line) {
    if (!clock.stoppedAt && (++ticks < TICKS || ticks % TICKS === 0) && clock.spent() > ms) clock.stoppedAt = line;
    if (clock.stoppedAt) throw new Exit();
  }
  return clock;
}

/** @type {import("../../types").Interpreter} */
export const javascript = {
  outline(code) {
    const source = parse(code);
    return "failure" in source ? source : { outline: outline(source) };
  },

  prepare(code, entry) {
    const source = parse(code);
    if ("failure" in source) return () => source;
    const names = Object.keys(createNode("", false).globals);
    const body = rewrite(source, entry);
    const program = evaluate(`(__tick, __given, {${names}}) => (async () => {${body}\n})()\n//# sourceURL=${FILE}`);
    const waits = /\b(async|await|then)\b/.test(code);
    const known = new Set(Object.keys(globalThis));

    return async ({ values, stdin }, ms) => {
      const [node, clock] = [createNode(stdin, entry.kind === "program"), createClock(ms)];
      /** @type {Outcome} */
      const outcome = {};
      try {
        const value = await program(clock.tick, values, node.globals);
        for (const action of node.later) action();
        if (waits) await nextTask();
        Object.assign(outcome, { returned: shown(value).slice(0, MAX_SHOWN), items: value?.length ?? value?.size });
      } catch (error) {
        if (!(error instanceof Exit)) outcome.failure = failureOf(error);
      }
      if (clock.stoppedAt) outcome.failure = { kind: "time", line: clock.stoppedAt };
      // A name that was never declared would outlast the board.
      for (const name of Object.keys(globalThis)) if (!known.has(name)) Reflect.deleteProperty(globalThis, name);
      return { ...outcome, ...node.output(), ms: clock.spent() };
    };
  },
};
