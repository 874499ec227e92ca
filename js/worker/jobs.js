// Sends long jobs to the one worker that all boards share, which is started when the first is needed.

import { nextTask } from "../shared/next-task.js";
import { startRunner } from "./runner.js";

/** @typedef {import("../element/types").Order} Order */
/** @typedef {import("../element/types").Report} Report */
/** @typedef {Omit<Order, "client" | "job">} Work */

const HANDSHAKE_MS = 5000;

export class Jobs {
  /** The most bytes of wasm memory that the worker has had. */
  workerMemory = 0;
  /** @type {Map<number, (report: Report) => void>} */
  #listeners = new Map();
  /** @type {Promise<(order: Order) => void> | undefined} */
  #runner;
  #clients = 0;
  #engine;
  #source;

  /** @param {import("../loader/engine.js").Engine} engine @param {string} source The worker's script. */
  constructor(engine, source) {
    this.#engine = engine;
    this.#source = source;
  }

  /**
   * A client has one job at a time, and its own table in the worker.
   * @param {(report: Report) => void} listener
   */
  client(listener) {
    const client = ++this.#clients;
    /** @param {Omit<Order, "client">} order */
    const send = (order) => this.#runner?.then((take) => take({ client, ...order }));
    this.#listeners.set(client, listener);
    return {
      /** @param {number | undefined} job @param {Work} work */
      submit: (job, work) => {
        // Starting a worker takes milliseconds, and the task that asks for it has a board to draw.
        this.#runner ??= nextTask()
          .then(() => this.#startWorker())
          .catch(() => {
            const take = startRunner(this.#engine, (report) => this.#deliver(report));
            // As with posting to a worker, whoever sends an order must not wait for the work.
            return (order) => void take(order);
          });
        return send({ job, ...work });
      },
      stop: () => send({}),
      close: () => {
        this.#listeners.delete(client);
        send({ close: true });
      },
    };
  }

  /**
   * One job, by a client of its own. Each order is posted in a task of its own, and the last starts the job.
   * @param {Work[]} orders
   * @param {import("../types/knightly").SolveOptions} options
   * @returns {Promise<any>}
   */
  async once(orders, { signal, onProgress }) {
    /** @type {ReturnType<Jobs["client"]> | undefined} */
    let client;
    const done = new AbortController();
    const post = async () => {
      for (const order of orders.slice(0, -1)) {
        if (done.signal.aborted) return;
        await client?.submit(undefined, order);
        await nextTask();
      }
      if (!done.signal.aborted) await client?.submit(0, orders[orders.length - 1]);
    };
    try {
      return await new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
        client = this.client(({ reply, progress, trapped }) => {
          if (trapped) reject(new Error("Knightly stopped unexpectedly while solving this."));
          else if (progress === undefined) resolve(reply);
          else onProgress?.(progress);
        });
        post().catch(reject);
      });
    } finally {
      done.abort();
      client?.close();
    }
  }

  /** @param {Report} report */
  #deliver(report) {
    this.#listeners.get(report.client)?.(report);
  }

  /** A CSP stops a worker by a late error event, and Trusted Types by a throw: only its answer proves that it runs. */
  async #startWorker() {
    const address = URL.createObjectURL(new Blob([this.#source], { type: "text/javascript" }));
    /** @type {Worker | undefined} */
    let starting;
    let timer;
    try {
      const worker = new Worker(address);
      starting = worker;
      worker.postMessage(await this.#engine.module);
      await new Promise((resolve, reject) => {
        worker.onmessage = ({ data: running }) => (running ? resolve : reject)(running);
        worker.onerror = worker.onmessageerror = reject;
        timer = setTimeout(reject, HANDSHAKE_MS);
      });
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data: report }) => {
        this.workerMemory = Math.max(this.workerMemory, report.memory ?? 0);
        this.#deliver(report);
      };
      return (/** @type {Order} */ order) => worker.postMessage(order, order.request ? [order.request.buffer] : []);
    } catch (error) {
      starting?.terminate();
      throw error;
    } finally {
      clearTimeout(timer);
      URL.revokeObjectURL(address);
    }
  }
}
