import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

/** What is pressed first, where a button is not on show. */
const OPENERS = {
  Share: ["Export", "Make a lesson"],
  Problem: ["Paste a board", "Knight walks", "Grid paths", "Knight attacks"],
  "Speed and steps": ["First step", "Last step", "Move", "Row", "Subtree", "Zoom in", "Zoom out", "Reset the view"],
  More: ["Clear the walls", "Clear the knights", "Shuffle the numbers"],
  "Code and costs": ["Compare costs", "Keep only what is read", "Share mirrored entries"],
};

/** Until nothing moves on a canvas's board. */
async function stillness(canvas) {
  while (canvas.closest("[data-moving]")) await new Promise(requestAnimationFrame);
}

/** One <knightly-board>, used as a person would use it. */
export class Board {
  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.answer = element.locator('[part="answer"]');
    this.formula = element.locator('[part="formula"]');
    this.canvas = element.locator('[part="board"] canvas');
    this.alert = element.getByRole("alert");
    this.dialog = element.getByRole("dialog");
    this.builder = element.getByRole("complementary", { name: "Make a lesson" });
    this.grid = element.getByRole("grid");
    this.question = element.locator('[part="question"]');
    this.remarks = element.locator('[part="remarks"]');
    this.explanation = element.locator('[part="explanation"]');
    this.live = element.locator('[aria-live="polite"]');
  }

  button(name) {
    if (name === "Problem") return this.button(/^Problem: /);
    return this.element.getByRole("button", { name, exact: typeof name === "string" });
  }

  field(name) {
    return this.element.getByRole("textbox", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      const opener = Object.keys(OPENERS).find((opener) => OPENERS[opener].includes(name));
      if (opener) {
        await this.button(name).or(this.button(opener)).first().waitFor();
        if (!(await this.button(name).isVisible())) await this.button(opener).click();
      }
      await this.button(name).click();
    }
  }

  async speed(label) {
    const menu = this.element.getByRole("combobox", { name: "Speed" });
    if (!(await menu.isVisible())) await this.press("Speed and steps");
    await menu.selectOption(label);
  }

  /** From the gallery. */
  pick(title) {
    return this.press("Problem", title);
  }

  async fill(fields) {
    for (const [name, value] of Object.entries(fields)) await this.field(name).fill(String(value));
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** What a screen reader is told of a square. */
  cell([row, col]) {
    return this.element.locator(`#square-${row}-${col}`);
  }

  /** Checks, in order, the names of all the squares whose names have these words. */
  expectCells(words, names) {
    const expected = names.map((name) => (name instanceof RegExp ? expect.stringMatching(name) : name));
    const cells = this.grid.getByRole("gridcell", { name: words });
    return expect.poll(() => cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel))).toEqual(expected);
  }

  rect([row, col]) {
    return this.element.evaluate((board, square) => board.squareRect(...square).toJSON(), [row, col]);
  }

  /** Presses a button that copies, and gives what it copied. */
  async copy(name) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(name);
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  /** Presses a button that saves a file, and gives its bytes. */
  async download(name) {
    const saved = this.page.waitForEvent("download");
    await this.press(name);
    return readFile(await (await saved).path());
  }

  /** Share's iframe, whose height is measured by a timer: a test can read the field sooner than a person can. */
  async iframeSnippet() {
    await this.element.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    return this.field("iframe").inputValue();
  }

  settings() {
    return this.element.evaluate((board) => board.settings);
  }

  step() {
    return this.element.evaluate((board) => board.step);
  }

  /** A point of a square, as fractions of the canvas, which hold in any frame and under any transform. */
  async #within([row, col], [across, down]) {
    await expect(this.canvas).toBeVisible();
    return this.canvas.evaluate(
      (canvas, [row, col, across, down]) => {
        const square = canvas.getRootNode().host.squareRect(row, col);
        const all = canvas.getBoundingClientRect();
        return [
          (square.x + square.width * across - all.x) / all.width,
          (square.y + square.height * down - all.y) / all.height,
        ];
      },
      [row, col, across, down],
    );
  }

  async point(square) {
    await this.canvas.scrollIntoViewIfNeeded();
    const [across, down] = await this.#within(square, [0.5, 0.5]);
    const box = await this.canvas.boundingBox();
    return [box.x + box.width * across, box.y + box.height * down];
  }

  async click(...squares) {
    for (const square of squares) await this.page.mouse.click(...(await this.point(square)));
  }

  async drag(from, to) {
    const [start, end] = [await this.point(from), await this.point(to)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 3 });
    await this.page.mouse.up();
  }

  /** The red, green and blue painted at a point of a square: by default one that no number or piece covers. */
  async pixel(square, at = [0.85, 0.85]) {
    const [across, down] = await this.#within(square, at);
    await this.canvas.evaluate(stillness);
    return this.canvas.evaluate(
      (canvas, [across, down]) => {
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy.drawImage(canvas, -Math.floor(across * canvas.width), -Math.floor(down * canvas.height));
        return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      },
      [across, down],
    );
  }
}

/** Everything painted on a canvas, to compare. */
export async function picture(canvas) {
  await canvas.evaluate(stillness);
  return canvas.evaluate((element) => element.toDataURL());
}
