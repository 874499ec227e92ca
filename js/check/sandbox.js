// A worker inside a sandboxed frame. The frame's origin is nobody's, which closes storage and the host page to it, and
// its policy, which the worker inherits, closes the network.

import { WORKER } from "knightly:checker";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const FORBIDDEN =
  "This page does not allow code to be run. Its Content-Security-Policy must allow 'unsafe-inline', 'unsafe-eval' " +
  "and blob: in script-src, and blob: in worker-src, and must not require Trusted Types. Or put the board in an iframe.";
/** How long the frame's script has to answer, once the frame has loaded. */
const ANSWER_MS = 3000;
const OPENING_MS = 30_000;

/** The frame's script. It keeps one port to say that it runs, and gives the other to the worker. */
function startWorker() {
  self.onmessage = ({ data: script, ports: [own, workers] }) => {
    self.onmessage = null;
    own.postMessage("running");
    try {
      const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      worker.onerror = () => own.postMessage("refused");
      worker.postMessage(null, [workers]);
    } catch {
      own.postMessage("refused");
    }
  };
}

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  /** @type {unknown[]} */
  #inbox = [];
  #wake = () => {};
  #closed = false;

  /** Rejects if the host's policy, which the frame inherits, forbids any part of it. */
  async opened() {
    const [frame, status] = [this.#frame, new MessageChannel()];
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let silence;
    this.#channel.port1.onmessage = ({ data }) => {
      this.#inbox.push(data);
      this.#wake();
    };
    status.port1.onmessage = ({ data }) => (data === "running" ? clearTimeout(silence) : this.close());
    frame.onload = () => {
      frame.onload = null;
      frame.contentWindow?.postMessage(WORKER, "*", [status.port2, this.#channel.port2]);
      silence = setTimeout(() => this.close(), ANSWER_MS);
    };
    frame.setAttribute("sandbox", "allow-scripts");
    try {
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${startWorker})()</script>`;
      document.head.append(frame);
    } catch {
      this.close();
    }
    const mayEvaluate = await this.receive(OPENING_MS);
    status.port1.close();
    if (!mayEvaluate) throw new DOMException(FORBIDDEN, "SecurityError");
  }

  /** @param {import("./types").WorkerOrder} order */
  send(order) {
    this.#channel.port1.postMessage(order);
  }

  /** The next message, or `undefined` if none comes in time or it is closed. @param {number} ms @returns {Promise<any>} */
  async receive(ms) {
    if (this.#inbox.length === 0 && !this.#closed) {
      await new Promise((resume) => {
        const timer = setTimeout(resume, ms);
        this.#wake = () => resume(clearTimeout(timer));
      });
    }
    return this.#inbox.shift();
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  close() {
    [this.#closed, this.#inbox] = [true, []];
    this.#frame.remove();
    this.#channel.port1.close();
    this.#wake();
  }
}
