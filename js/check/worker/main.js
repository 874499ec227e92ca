// The worker that runs a learner's code. It speaks through a port that the code has no way to reach.

import { endsItsBatch, HEARTBEAT } from "../endings.js";
import { startJavaScript } from "./javascript/run.js";
import { startPython } from "./python/run.js";

self.onmessage = ({ ports: [port] }) => {
  self.onmessage = null;
  // What the code leaves to fail later is no business of the page's console.
  for (const name of ["error", "unhandledrejection"]) addEventListener(name, (event) => event.preventDefault());
  const beat = () => port.postMessage(HEARTBEAT);
  /** @type {import("../types").Interpreter} */
  let interpreter;

  /** @param {import("../types").WorkerOrder} order */
  async function obey(order) {
    if ("start" in order) {
      interpreter = order.files ? await startPython(order.files, beat) : startJavaScript(beat);
      return port.postMessage(true);
    }
    if (!order.run) return port.postMessage(interpreter.outline(order.code));
    const run = interpreter.prepare(order.code, order.run, (events) => port.postMessage({ events }));
    beat();
    for (const input of order.run.inputs) {
      const outcome = await run(input);
      port.postMessage(outcome);
      if (endsItsBatch(outcome) || outcome.isFatal) break;
    }
  }

  const crashed = { failure: { kind: "crash" }, isFatal: true };
  port.onmessage = ({ data: order }) =>
    obey(order).catch((error) => port.postMessage("start" in order ? String(error) : crashed));
  port.postMessage(mayEvaluate());
};

function mayEvaluate() {
  try {
    return new Function("return true")();
  } catch {
    return false;
  }
}
