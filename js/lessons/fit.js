// A clicker cannot scroll, so a presented page shrinks until it fits the screen.

/** Any smaller, it could not be read from the back, and scrolls instead. */
const LEAST = 0.6;
const NOTCH = 0.04;

export class Fit {
  #frame;
  #share = 1;
  // Resizing what is observed is an error inside the callback.
  #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#shrink()));
  /** @type {Element | undefined} */
  #section;
  #room = "";

  /** @param {HTMLElement} frame Its style reads `--fit`. */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {Element | undefined} section The page that is presented, if any is. */
  follow(section) {
    if (section === this.#section) return;
    [this.#section, this.#room] = [section, ""];
    this.#observer.disconnect();
    if (section) for (const element of [section, this.#frame]) this.#observer.observe(element);
  }

  /** It grows again only on another page or screen, so that it keeps still as a board is stepped through. */
  #shrink() {
    const frame = this.#frame;
    const room = `${frame.offsetWidth} ${frame.offsetHeight}`;
    if (room !== this.#room) this.#scale(1);
    this.#room = room;
    while (this.#section && frame.scrollHeight > frame.clientHeight && this.#share > LEAST)
      this.#scale(this.#share - NOTCH);
  }

  /** @param {number} share */
  #scale(share) {
    this.#share = share;
    this.#frame.style.setProperty("--fit", share.toFixed(2));
  }
}
