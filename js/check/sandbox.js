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
/** Time is counted in slices, so that a page that was frozen, or a machine that slept, has waited for only one. */
const SLICE_MS = 250;

/** The frame's script. It keeps one port to speak of the worker, and gives the other to it. */
function startWorker() {
  self.onmessage = ({ data: script, ports: [own, workers] }) => {
    self.onmessage = null;
    own.postMessage("running");
    try {
      const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      worker.onerror = () => own.postMessage("ended");
      worker.postMessage(null, [workers]);
      own.onmessage = self.onpagehide = () => {
        worker.terminate();
        own.postMessage("ended");
      };
    } catch {
      own.postMessage("ended");
    }
  };
}

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #status = new MessageChannel();
  /** A frame that is moved loads anew, in another window. @type {Window | null} */
  #window = null;
  /** @type {unknown[]} */
  #inbox = [];
  #wake = () => {};
  #closed = false;
  #lost = false;

  /** Whether the host page took the frame away while it was open. */
  get isLost() {
    this.#lost ||= !this.#closed && this.#frame.contentWindow !== this.#window;
    return this.#lost;
  }

  get isOpen() {
    return !this.#closed && !this.isLost;
  }

  /** Rejects if the host's policy, which the frame inherits, forbids any part of it. */
  async opened() {
    const [frame, status] = [this.#frame, this.#status];
    this.#channel.port1.onmessage = ({ data }) => this.#deliver(data);
    status.port1.onmessage = ({ data }) => (data === "running" ? this.#deliver(data) : this.#remove());
    frame.onload = () => {
      frame.onload = null;
      frame.contentWindow?.postMessage(WORKER, "*", [status.port2, this.#channel.port2]);
      this.#deliver("loaded");
    };
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.setProperty("display", "none", "important");
    try {
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${startWorker})()</script>`;
      // Outside the head and the body, which sites that navigate without loading replace.
      document.documentElement.append(frame);
      this.#window = frame.contentWindow;
    } catch {
      this.#remove();
    }
    // The frame has loaded, its script runs, and the worker may evaluate code.
    for (const ms of [OPENING_MS, ANSWER_MS, OPENING_MS]) {
      if (!(await this.receive(ms))) throw new DOMException(FORBIDDEN, "SecurityError");
    }
  }

  /** @param {import("./types").WorkerOrder} order */
  send(order) {
    this.#channel.port1.postMessage(order);
  }

  /** The next message, or `undefined` if none comes in time or it is closed. @param {number} ms @returns {Promise<any>} */
  async receive(ms) {
    for (let left = ms; left > 0 && this.#inbox.length === 0 && this.isOpen; left -= SLICE_MS) {
      await new Promise((resume) => {
        const timer = setTimeout(resume, SLICE_MS);
        this.#wake = () => resume(clearTimeout(timer));
      });
    }
    return this.#inbox.shift();
  }

  /** The frame ends its worker first, as in WebKit a busy worker can outlive it. */
  close() {
    if (this.#closed) return;
    const isLost = this.isLost;
    [this.#closed, this.#inbox] = [true, []];
    this.#channel.port1.close();
    this.#status.port1.postMessage("end");
    setTimeout(() => this.#remove(), isLost ? 0 : ANSWER_MS);
    this.#wake();
  }

  /** @param {unknown} message */
  #deliver(message) {
    if (!this.#closed) this.#inbox.push(message);
    this.#wake();
  }

  #remove() {
    this.close();
    this.#status.port1.close();
    this.#frame.remove();
  }
}
