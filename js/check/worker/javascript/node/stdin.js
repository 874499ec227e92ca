// Standard input, as a stream and through `readline`. All ways of reading it share one position.

import { Buffer } from "buffer";
import { EventEmitter } from "events";

/** @typedef {import("./loop.js").Loop} Loop */

export class Stdin extends EventEmitter {
  fd = 0;
  #bytes;
  /** @type {BufferEncoding | undefined} */
  #encoding;

  /** @param {string} text @param {Loop} loop */
  constructor(text, loop) {
    super();
    this.#bytes = Buffer.from(text);
    this.size = this.#bytes.length;
    let isFlowing = false;
    this.on("newListener", (event) => {
      if (isFlowing || !["data", "readable", "end"].includes(event)) return;
      isFlowing = true;
      loop.later(() => {
        this.emit("readable");
        const chunk = this.listenerCount("data") > 0 && this.read();
        if (chunk) this.emit("data", chunk);
      });
      for (const last of ["end", "close"]) loop.later(() => this.emit(last));
    });
  }

  take(most = Infinity) {
    const taken = this.#bytes.subarray(0, most);
    this.#bytes = this.#bytes.subarray(taken.length);
    return taken;
  }

  takeLine() {
    if (this.#bytes.length === 0) return undefined;
    return String(this.take(this.#bytes.indexOf("\n") + 1 || Infinity)).replace(/\n$/, "");
  }

  get isEmpty() {
    return this.#bytes.length === 0;
  }

  /** @param {number} [most] */
  read(most) {
    if (this.isEmpty) return null;
    return this.#encoding ? this.take(most).toString(this.#encoding) : this.take(most);
  }

  /** @param {BufferEncoding} [encoding] */
  setEncoding(encoding) {
    this.#encoding = encoding;
    return this;
  }

  resume = () => this;
  pause = () => this;
  destroy = () => this;
  unref = () => this;

  async *[Symbol.asyncIterator]() {
    if (!this.isEmpty) yield this.read();
  }
}

/** As at a keyboard, a line waits until something asks for it. Prompts are no part of the answer, and are left out. */
export class LineReader extends EventEmitter {
  /** @type {((line: string) => void)[]} */
  #questions = [];
  #isClosed = false;
  #stdin;
  #loop;

  /** @param {Stdin} stdin @param {Loop} loop */
  constructor(stdin, loop) {
    super();
    this.#stdin = stdin;
    this.#loop = loop;
    this.on("newListener", () => loop.later(() => this.#deliver()));
  }

  #deliver() {
    while (!this.#stdin.isEmpty && (this.#questions.length > 0 || this.listenerCount("line") > 0)) {
      const [line = "", answer] = [this.#stdin.takeLine(), this.#questions.shift()];
      if (answer) answer(line);
      else this.emit("line", line);
    }
    if (this.#stdin.isEmpty) this.#loop.later(() => this.close());
  }

  /** With a callback, or else a promise. @param {unknown[]} given */
  question(...given) {
    const callback = /** @type {(line: string) => void} */ (given.find((it) => typeof it === "function"));
    this.#loop.later(() => this.#deliver());
    return callback ? void this.#questions.push(callback) : new Promise((answer) => this.#questions.push(answer));
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  prompt() {}
  setPrompt() {}
  resume = () => this;
  pause = () => this;

  async *[Symbol.asyncIterator]() {
    while (!this.#stdin.isEmpty) yield this.#stdin.takeLine();
    this.close();
  }
}
