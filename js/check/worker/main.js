// The worker that runs a learner's code. It speaks through a port that the code has no way to reach.

import { endsItsBatch } from "../endings.js";
import { javascript } from "./javascript/run.js";
import { startPython } from "./python/run.js";

self.onmessage = ({ ports: [port] }) => {
  self.onmessage = null;
  // What the code leaves to fail later is no business of the page's console.
  for (const name of ["error", "unhandledrejection"]) addEventListener(name, (event) => event.preventDefault());
  let interpreter = javascript;

  /** @param {import("../types").WorkerOrder} order */
  async function obey(order) {
    if ("start" in order) {
      if (order.files) interpreter = await startPython(order.files);
      return port.postMessage(true);
    }
    if (!order.run) return port.postMessage(interpreter.outline(order.code));
    const run = interpreter.prepare(order.code, order.run.entry);
    for (const input of order.run.inputs) {
      const outcome = await run(input, order.run.ms);
      port.postMessage(outcome);
      if (endsItsBatch(outcome)) break;
    }
  }

  port.onmessage = ({ data: order }) =>
    obey(order).catch((error) => port.postMessage("start" in order ? String(error) : { failure: { kind: "crash" } }));
  port.postMessage(mayEvaluate());
};

function mayEvaluate() {
  try {
    return new Function("return true")();
  } catch {
    return false;
  }
}
