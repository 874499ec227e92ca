// Runs JavaScript on one input after another.

import { nextTask } from "../../../shared/next-task.js";
import { STACK_OVERFLOW } from "../../endings.js";
import { Output, shortened } from "../output.js";
import { boundMemory } from "./memory.js";
import { Meter } from "./meter.js";
import { MissingModule } from "./node/modules.js";
import { createNode } from "./node/node.js";
import { outline } from "./outline.js";
import { parse } from "./parse.js";
import { prepareRealm } from "./realm.js";
import { Frame } from "./recording/frame.js";
import { instrument } from "./recording/instrument.js";
import { Recorder } from "./recording/recorder.js";
import { rewrite } from "./rewrite.js";

/** @typedef {import("../../types").Failure} Failure */
/** @typedef {import("../../types").Outcome} Outcome */

const FILE = "your-code.js";
const MAX_MESSAGE = 200;
/** What engines say when something has grown past their limit. */
const IS_FULL = /out of memory|allocation|invalid string length|maximum size|too many properties/i;
/** A program may end so, but a function has to return. @type {Failure} */
const EXITED = { kind: "exception", message: "It called process.exit, and did not return" };
// biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's whole job.
const evaluate = eval;

/** @param {unknown} value @returns {string} */
function shown(value, depth = 0) {
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 2 || !(Symbol.iterator in value)) return "an object";
  const items = [];
  for (const item of /** @type {Iterable<unknown>} */ (value)) if (items.push(shown(item, depth + 1)) > 20) break;
  return `[${items.join(", ")}]`;
}

/** @param {any} error @returns {Failure} */
function failureOf(error) {
  const message = (error instanceof Error ? `${error.name}: ${error.message}` : shown(error)).slice(0, MAX_MESSAGE);
  // WebKit leaves evaluated code out of the stack, and gives its line apart. A line of this script comes with an address.
  const apart = error?.sourceURL?.startsWith("blob:") ? undefined : error?.line;
  const line = Number(String(error?.stack).match(/your-code\.js:(\d+)/)?.[1] ?? apart) || undefined;
  if (error instanceof MissingModule) return { kind: "module", message: error.message, line };
  if (STACK_OVERFLOW.test(message)) return { kind: "depth", line };
  if (IS_FULL.test(message)) return { kind: "memory", line };
  return { kind: "exception", message, line };
}

/** @param {() => void} beat @returns {import("../../types").Interpreter} */
export function startJavaScript(beat) {
  const [meter, output] = [new Meter(beat), new Output()];
  const BoundedArray = boundMemory(meter);
  const restoreRealm = prepareRealm();
  const host = {
    /** @param {string} text */
    print(text) {
      if (meter.isRunning) output.write(text);
      if (output.isFull) meter.stop("steps");
    },
    stop: () => meter.stop(),
    fail: (/** @type {unknown} */ error) => meter.end(failureOf(error)),
  };
  addEventListener("unhandledrejection", ({ reason }) => host.fail(reason));

  /**
   * Does some of the learner's work, with all that it leaves for later, until that is done or it fails or exits.
   * @param {() => any} work @param {number} steps @param {import("./node/loop.js").Loop} loop
   */
  async function attempt(work, steps, loop) {
    meter.allow(steps);
    const done = (async () => work())().catch(host.fail);
    await loop.run(() => !meter.isRunning).catch(host.fail);
    // A rejection that nothing handles is told in a task of its own.
    await nextTask();
    return meter.isRunning ? done : undefined;
  }

  return {
    outline(code) {
      restoreRealm();
      const source = parse(code);
      return "failure" in source ? source : { outline: outline(source) };
    },

    prepare(code, { entry, setup, keepsState, record }, send) {
      restoreRealm();
      const source = parse(code);
      if ("failure" in source) return () => source;
      const { body, call } = rewrite(source, entry);
      const plain = { body: call ? `${body}\n;return (...__values) => (${call}\n);` : body, sites: [] };
      const [compiled, isMain] = [record ? instrument(body, call) : plain, !call];
      const parameters = "__tick, __given, Array, __top, __f = __top";
      const program = evaluate(`(${parameters}) => (async () => {${compiled.body}\n})()\n//# sourceURL=${FILE}`);
      /** @type {{ node: ReturnType<typeof createNode>, call?: (...values: unknown[]) => unknown } | undefined} */
      let module;

      return async ({ values, constants, stdin, steps }) => {
        /** @type {Outcome} */
        const outcome = { steps: 0, setup: 0 };
        const recorder = record && new Recorder(compiled.sites, record, send, () => meter.stop("limit"));
        if (!(keepsState && module?.call)) {
          restoreRealm();
          const node = createNode(stdin, { ...host, isMain });
          Object.assign(globalThis, node.globals);
          const load = () => program(meter.tick, constants, BoundedArray, recorder && new Frame(recorder));
          const call = await attempt(load, isMain ? steps : setup, node.loop);
          module = { node, call: isMain ? undefined : call };
          outcome[isMain ? "steps" : "setup"] = meter.steps;
        }
        const { node, call } = module;
        try {
          if (call) {
            const value = await attempt(() => call(...values), steps, node.loop);
            outcome.steps = meter.steps;
            if (meter.isRunning)
              [outcome.returned, outcome.items] = [shortened(shown(value)), value?.length ?? value?.size];
            else outcome.failure = EXITED;
          } else if (meter.isRunning) {
            node.announceExit();
            outcome.steps = meter.steps;
          }
        } catch (error) {
          host.fail(error);
        }
        meter.end();
        if (recorder) {
          restoreRealm();
          recorder.flush();
        }
        return { ...outcome, ...output.take(), failure: meter.failure ?? outcome.failure };
      };
    },
  };
}
