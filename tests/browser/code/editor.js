// The code editor, as a learner sees it.

import { expect } from "@playwright/test";

/** The lines that are drawn, which in a text of a few dozen is all of them. */
export const textIn = (editor) =>
  editor.evaluate((content) =>
    [...content.querySelectorAll(".cm-line")]
      .map((line) => (line.querySelector(".cm-placeholder") ? "" : line.textContent))
      .join("\n"),
  );

export function expectCode(board, code) {
  const text = expect.poll(() => textIn(board.field("Your code")));
  return code instanceof RegExp ? text.toMatch(code) : text.toBe(code);
}

export const write = (board, code) => board.fill({ "Your code": code });

export const outcome = (board) => board.element.locator('[part="outcome"]');
