// What a program prints. Of a flood, only the two ends are kept.

const HEAD = 2000;
const TAIL = 8000;
const FLOOD = 100_000;
/** Printing is slow for the steps that it takes, so past this the code is out of steps, as on a judge. */
const MOST = 16_000_000;
/** The most of a returned value that is told. */
const MAX_RETURNED = 5000;

export class Output {
  #head = "";
  #tail = "";
  #length = 0;

  get isFull() {
    return this.#length > MOST;
  }

  /** @param {string} text */
  write(text) {
    const room = HEAD - this.#head.length;
    this.#length += text.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    if (this.#tail.length > 2 * TAIL) this.#tail = this.#tail.slice(-TAIL);
  }

  /** All since the last time. A cut is marked, so that no part of a number is read as a whole one. */
  take() {
    const cut = this.#length > this.#head.length + this.#tail.length ? "…\n…" : "";
    const taken = { printed: this.#head + cut + this.#tail, flooded: this.#length > FLOOD };
    [this.#head, this.#tail, this.#length] = ["", "", 0];
    return taken;
  }
}

/** @param {string} text */
export const shortened = (text) => (text.length > MAX_RETURNED ? `${text.slice(0, MAX_RETURNED)}…` : text);
