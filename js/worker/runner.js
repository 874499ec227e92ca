// Runs long jobs in turn, a slice at a time. The worker and, where workers are forbidden, the page run this same loop.

import { Engine } from "../loader/engine.js";
import { nextTask } from "../shared/next-task.js";

/** @typedef {import("../element/types").Order} Order */
/** @typedef {import("../element/types").Report} Report */

const SLICE_MS = 8;
const PROGRESS_MS = 100;

/**
 * @param {Engine} engine
 * @param {(report: Report) => void} report
 * @returns {(order: Order) => void}
 */
export function startRunner(engine, report) {
  /** @type {Map<number, import("../element/types").JobSlot>} */
  const slots = new Map();
  /** By client, in the order of their turns. @type {Map<number, { job: number, reported: number }>} */
  const running = new Map();
  /** What has come so far of each text for a call. @type {Map<number, string>} */
  const texts = new Map();
  let working = false;

  engine.trapListeners.add(() => {
    for (const [client, { job }] of running) report({ client, job, trapped: true });
    running.clear();
    slots.clear();
  });

  /** @param {number} client @param {{ job: number, reported: number }} turn */
  function takeTurn(client, turn) {
    const slot = slots.get(client);
    const until = performance.now() + SLICE_MS;
    // Until there is memory for it, a job only reports that it is still there.
    const admitted = slot?.admit();
    let reply;
    while (admitted && !reply && performance.now() < until) reply = slot?.advance();
    running.delete(client);
    if (reply) return report({ client, job: turn.job, reply, memory: engine.memory?.buffer.byteLength });
    running.set(client, turn);
    if (until - turn.reported > PROGRESS_MS) {
      turn.reported = until;
      report({ client, job: turn.job, progress: slot?.progress() ?? 0 });
    }
  }

  async function work() {
    working = true;
    try {
      for (const [client, turn] of running) {
        engine.run(() => takeTurn(client, turn));
        if (running.size > 0) await nextTask();
      }
    } finally {
      working = false;
    }
  }

  return async ({ client, job, request, piece, call, bytes, name, close }) => {
    await engine.ready;
    running.delete(client);
    const text = texts.get(client) ?? "";
    if (piece !== undefined) return void texts.set(client, text + piece);
    texts.delete(client);
    // Before it starts, so that a trap in starting is reported too.
    if (job !== undefined) running.set(client, { job, reported: performance.now() });
    if (job !== undefined && call) {
      const reply = engine.run((wasm) => wasm[call](/** @type {any} */ (bytes ?? text), name ?? ""));
      running.delete(client);
      return report({ client, job, reply });
    }
    engine.run((wasm) => {
      if (job !== undefined && !slots.has(client)) slots.set(client, new wasm.JobSlot());
      slots.get(client)?.start(request ?? new Uint8Array());
      if (close) slots.get(client)?.free();
    });
    if (close) slots.delete(client);
    if (!working) await work();
  };
}

/** What the script does when it finds itself in the worker: its first message is the compiled module. */
export function serveAsWorker() {
  self.onmessage = async ({ data: module }) => {
    const engine = new Engine(Promise.resolve(module));
    const take = startRunner(engine, (report) => postMessage(report));
    self.onmessage = ({ data: order }) => take(order);
    postMessage(
      await engine.ready.then(
        () => true,
        () => false,
      ),
    );
  };
}
