// Runs JavaScript, on fresh state for each input.

import { nextTask } from "../../../shared/next-task.js";
import { shortened } from "../output.js";
import { Meter, Stop } from "./meter.js";
import { createNode, Exit, MissingModule, shown } from "./node.js";
import { outline } from "./outline.js";
import { parse } from "./parse.js";
import { rewrite } from "./rewrite.js";

/** @typedef {import("../../types").Failure} Failure */
/** @typedef {import("../../types").Outcome} Outcome */

const FILE = "your-code.js";
const MAX_SHOWN = 200;
// biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's whole job.
const evaluate = eval;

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

/** @param {() => void} beat @returns {import("../../types").Interpreter} */
export const startJavaScript = (beat) => ({
  outline(code) {
    const source = parse(code);
    return "failure" in source ? source : { outline: outline(source) };
  },

  prepare(code, { entry, setup, keepsState }) {
    const source = parse(code);
    if ("failure" in source) return () => source;
    const names = Object.keys(createNode("", false).globals);
    const body = rewrite(source, entry);
    const program = evaluate(`(__tick, __given, {${names}}) => (async () => {${body}\n})()\n//# sourceURL=${FILE}`);
    const waits = /\b(async|await|then)\b/.test(code);
    const [known, meter, isMain] = [new Set(Object.keys(globalThis)), new Meter(beat), entry.function === null];
    /** @type {Function | undefined} */
    let call;
    let node = createNode("", false);

    return async ({ values, constants, stdin, steps }) => {
      /** @type {Outcome} */
      const outcome = { steps: 0, setup: 0 };
      try {
        if (!call || !keepsState || isMain) {
          // A name that was never declared would outlast the board.
          for (const name of Object.keys(globalThis)) if (!known.has(name)) Reflect.deleteProperty(globalThis, name);
          node = createNode(stdin, isMain);
          meter.allow(isMain ? steps : setup);
          call = await program(meter.tick, constants, node.globals);
          if (!isMain) outcome.setup = meter.steps;
        }
        if (!isMain && !meter.isStopped) meter.allow(steps);
        const value = isMain ? undefined : await call?.(values);
        for (const action of node.later.splice(0)) action();
        if (waits) await nextTask();
        Object.assign(outcome, { returned: shortened(shown(value)), items: value?.length ?? value?.size });
      } catch (error) {
        if (!(error instanceof Exit || error instanceof Stop)) outcome.failure = failureOf(error);
      }
      return { ...outcome, ...node.output(), steps: meter.steps, failure: meter.failure ?? outcome.failure };
    };
  },
});
