// A clicker cannot scroll, so a presented page is fitted to the screen: its type shrinks until there is room for a
// board of a fair size, and the board then takes all the room that is left.

/** Any smaller, the type could not be read from the back, and the page scrolls instead. */
const LEAST_TYPE = 0.6;
const TYPE_NOTCH = 0.04;
/** As percentages of the screen's height. */
const BOARD = { least: 46, most: 80, notch: 2 };

export class Fit {
  #frame;
  #type = 1;
  // Resizing what is observed is an error inside the callback.
  #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  /** @type {Element | undefined} */
  #section;
  /** The size of the screen that this page was fitted to. */
  #screen = "";

  /** @param {HTMLElement} frame Its style reads `--type` and `--board`. */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {Element | undefined} section The page that is presented, if any is. */
  follow(section) {
    if (section === this.#section) return;
    [this.#section, this.#screen] = [section, ""];
    this.#observer.disconnect();
    if (section) for (const element of [section, this.#frame]) this.#observer.observe(element);
  }

  /** The type grows again only on another page or screen, so that it keeps still as a board is stepped through. */
  #fit() {
    const frame = this.#frame;
    const screen = `${frame.offsetWidth} ${frame.offsetHeight}`;
    if (!this.#section || (screen === this.#screen && frame.scrollHeight <= frame.clientHeight)) return;
    if (screen !== this.#screen) [this.#screen, this.#type] = [screen, 1];
    while (!this.#fitsWith(BOARD.least) && this.#type > LEAST_TYPE) this.#type -= TYPE_NOTCH;
    let board = BOARD.most;
    while (!this.#fitsWith(board) && board > BOARD.least) board -= BOARD.notch;
  }

  /** @param {number} board */
  #fitsWith(board) {
    this.#frame.style.setProperty("--type", this.#type.toFixed(2));
    this.#frame.style.setProperty("--board", `${board}vh`);
    return this.#frame.scrollHeight <= this.#frame.clientHeight;
  }
}
