// A seeded user who presses, types and drags at random, and now and then reloads or leaves the page.

import { expect } from "@playwright/test";

const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Home End Enter Space s t w i , . p + - 0 r ? Escape Control+z Control+y".split(
    " ",
  );
const ENTRIES = ["0", "1", "2", "3", "4", "5", "6", "7", "9", "", "-1", "x", "2,3", "1,1", "b2", "any"];
/** These leave the page, erase work, or ask what the plain solver does not answer. */
const AVOIDED = /Copy|Download|print|SVG|PNG|CSV|Markdown|LaTeX|Present|King|Leaper|Piece|Characters|FEN|Export|Forget/;

function generator(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Scrolls to one of the things that match, and gives a point on it. */
function aim(board, [selector, avoided, choice, across, down]) {
  const root = board.shadowRoot.querySelector("dialog") ?? board.shadowRoot;
  const offered = [...root.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility() && !avoided.test(element.ariaLabel ?? element.textContent),
  );
  const element = offered[choice % offered.length];
  element?.scrollIntoView({ block: "center" });
  const box = element?.getBoundingClientRect();
  return box && [box.x + box.width * across, box.y + box.height * down];
}

export async function shown(board) {
  const mistake = await board.result.then(
    () => undefined,
    (error) => error.message,
  );
  const answer = board.shadowRoot.querySelector('[part="answer"]')?.textContent;
  return { settings: board.settings, link: board.link, answer, mistake };
}

export class RandomUser {
  #below;

  constructor(board, seed) {
    Object.assign(this, { board, page: board.page });
    this.#below = generator(seed);
  }

  act() {
    const [press, key] = [() => this.#at("button", (x, y) => this.page.mouse.click(x, y)), () => this.#key()];
    return this.#oneOf([
      ...[press, press, press, key, key, key],
      () => this.#at("canvas, .slider", (x, y) => this.page.mouse.click(x, y)),
      () => this.#at("canvas", (x, y) => this.#drag(x, y)),
      () => this.#at('input[type="text"]', (x, y) => this.#type(x, y)),
      () => (this.#below(2) ? press() : this.#actRarely()),
    ])();
  }

  #actRarely() {
    const [{ page }, ask] = [this, () => this.#ask()];
    return this.#oneOf([
      ...[ask, ask],
      () => this.#leave(() => page.reload()),
      () => this.#leave(() => page.goto("about:blank").then(() => page.goBack())),
      () => page.setViewportSize({ width: 280 + this.#below(1200), height: 400 + this.#below(500) }),
    ])();
  }

  #oneOf(list) {
    return list[this.#below(list.length)];
  }

  async #at(selector, act) {
    const part = () => (10 + this.#below(81)) / 100;
    const point = await this.board.element.evaluate(aim, [selector, AVOIDED, this.#below(1000), part(), part()]);
    if (point) await act(...point);
  }

  async #key() {
    await this.board.element.evaluate(({ shadowRoot }) => shadowRoot.querySelector("#board")?.focus());
    await this.board.keys(this.#oneOf(KEYS));
  }

  async #drag(x, y) {
    const { mouse } = this.page;
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + this.#below(300) - 150, y + this.#below(300) - 150);
    await mouse.up();
  }

  async #type(x, y) {
    await this.page.mouse.click(x, y);
    await this.board.keys("ControlOrMeta+a", "Backspace");
    await this.page.keyboard.insertText(this.#oneOf(ENTRIES));
  }

  async #ask() {
    const { board } = this;
    if ((await board.dialog.count()) || !(await board.button("Problem").count())) return;
    await board.press("Problem");
    await board.dialog.locator(".example").nth(this.#below(10)).click();
  }

  async #leave(way) {
    const link = async () => (await this.board.element.evaluate(shown)).link;
    const before = await link();
    await way();
    expect(await link()).toBe(before);
  }
}
