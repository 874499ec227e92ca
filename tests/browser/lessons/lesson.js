import { Board } from "../support/board.js";

/** One <knightly-lesson>, used as a person would use it. */
export class Lesson {
  constructor(scope) {
    this.element = scope.locator("knightly-lesson");
    this.bar = this.element.locator('[part="bar"]');
    this.summary = this.element.locator('[part="summary"]');
    this.notice = this.element.locator('[part="notice"]');
    this.section = this.element.locator("> section").filter({ visible: true });
    this.board = new Board(this.section.locator("knightly-board"));
  }

  async press(...names) {
    for (const name of names) await this.bar.getByRole("button", { name }).click();
  }

  /** How many of its boards have been drawn. */
  started() {
    return this.element.evaluate(
      (lesson) => [...lesson.querySelectorAll("knightly-board")].filter((it) => it.shadowRoot.hasChildNodes()).length,
    );
  }
}
