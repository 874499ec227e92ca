import { expect } from "@playwright/test";

export const KEYS = { control: "\uE009", enter: "\uE007", escape: "\uE00C", down: "\uE015" };

const AFTER_PAINTING = "requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]()))";

/** The app in a WebDriver session, used as a person would use it. */
export class App {
  constructor(send) {
    this.send = send;
  }

  /** Runs a function in the page, on the element and these values. */
  run(action, ...args) {
    const script = `return (${action})(document.querySelector("knightly-board"), ...arguments)`;
    return this.send("execute/sync", { script, args });
  }

  async open(url) {
    await this.send("url", { url: "about:blank" });
    await this.send("url", { url });
    await this.watchErrors();
    await (url.includes("problem=code")
      ? this.expectText("app", /Step through/)
      : this.expectText("question", /squares|edits/));
  }

  watchErrors() {
    return this.run(() => {
      window.errors = [];
      addEventListener("error", (event) => window.errors.push(event.message));
      addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
      console.error = (...words) => window.errors.push(words.join(" "));
    });
  }

  expectText(part, pattern) {
    const read = (board, part) => {
      const root = (["outcome", "editor"].includes(part) ? board.shadowRoot.querySelector("knightly-code") : board)
        ?.shadowRoot;
      return root?.querySelector(`[part="${part}"]`)?.textContent ?? "";
    };
    return expect.poll(() => this.run(read, part), { timeout: 60_000 }).toMatch(pattern);
  }

  expectAnswer(digits) {
    return this.expectText("answer", new RegExp(`^${digits}$`));
  }

  /** Of grid paths. It is polled, as a check may outlast the time that a script is given. */
  async check(language, code) {
    const begin = (_, settings) => {
      window.checked = null;
      Knightly.check(settings)
        .catch(String)
        .then((checked) => Object.assign(window, { checked }));
    };
    await this.run(begin, { problem: "grid", language, code });
    await expect.poll(() => this.run(() => window.checked), { timeout: 120_000 }).not.toBeNull();
    return this.run(() => window.checked);
  }

  /** Presses at the first point, and lets go at the last. */
  #stroke(...points) {
    const [first, ...others] = points.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...others, { type: "pointerUp", button: 0 }];
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Holds the keys down together. */
  chord(...keys) {
    const all = (type) => keys.map((value) => ({ type, value }));
    return this.send("actions", {
      actions: [{ type: "key", id: "keys", actions: [...all("keyDown"), ...all("keyUp")] }],
    });
  }

  async press(...names) {
    const find = (board, name) => {
      const roots = [board.shadowRoot.querySelector("knightly-code")?.shadowRoot, board.shadowRoot];
      const controls = roots.flatMap((root) => [...(root?.querySelectorAll("button, input") ?? [])]);
      const control = controls.find((it) => (it.getAttribute("aria-label") ?? it.textContent).startsWith(name));
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    for (const name of names) await this.#stroke(await this.#onceStill(() => this.run(find, name)));
  }

  /** A click is sent to a point, and a page that is still scrolling or being laid out would have another control there. */
  async #onceStill(locate) {
    let [before, now] = [undefined, undefined];
    const hasMoved = async () => {
      [before, now] = [now, await locate()];
      await this.send("execute/async", { script: AFTER_PAINTING, args: [] });
      return String(before) !== String(now);
    };
    await expect.poll(hasMoved, { intervals: [50] }).toBe(false);
    return now;
  }

  async fill(fields) {
    for (const [name, value] of Object.entries(fields)) {
      await this.press(name);
      await this.chord(KEYS.control, "a");
      for (const key of String(value)) await this.chord(key);
    }
  }

  /** A click on one square, or a drag through several. */
  async touch(...squares) {
    const centre = (board, square) => {
      const { x, y, width, height } = board.squareRect(...square);
      return [x + width / 2, y + height / 2];
    };
    await this.#stroke(...(await Promise.all(squares.map((square) => this.run(centre, square)))));
  }

  pixel(square, at) {
    const read = (board, square, [across, down]) => {
      const canvas = board.shadowRoot.querySelector('[part="board"] canvas');
      const [all, { x, y, width, height }] = [canvas.getBoundingClientRect(), board.squareRect(...square)];
      const point = [x + width * across - all.x, y + height * down - all.y].map(
        (at) => (at * canvas.width) / all.width,
      );
      return [...canvas.getContext("2d").getImageData(...point, 1, 1).data];
    };
    return this.run(read, square, at);
  }
}
