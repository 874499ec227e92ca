// A clicker steps through a presented page's board, and then turns the page.

import { controllers } from "../element/controllers.js";

/** @typedef {import("../types/knightly").KnightlyBoard} KnightlyBoard */

/** A page is got through in so many, however many steps it has. */
const MAX_PRESSES = 20;
/** @type {Record<string, number | undefined>} */
const KEYS = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** 1 for forward and -1 for back. An arrow is left to a caret that it can move. @param {KeyboardEvent} event */
export function directionOf(event) {
  const [by, target] = [KEYS[event.key], event.composedPath()[0]];
  if (event.altKey || event.shiftKey || !(target instanceof HTMLElement)) return undefined;
  if (!event.key.startsWith("Arrow")) return by;
  if (target.isContentEditable) return undefined;
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return by;
  const { selectionStart: start, selectionEnd: end, value } = target;
  const isAtTheEnd = start === null || (start === end && start === (by === 1 ? value.length : 0));
  return isAtTheEnd ? by : undefined;
}

export class Clicker {
  /** Where each press on this page began. @type {[KnightlyBoard, KnightlyBoard["step"]][]} */
  #trail = [];

  turnPage() {
    this.#trail = [];
  }

  /** Says whether there was a step to take. @param {number} by @param {KnightlyBoard[]} boards */
  step(by, boards) {
    if (by < 0) {
      const [board, step] = this.#trail.pop() ?? [];
      if (board && step !== undefined) board.step = step;
      return Boolean(board);
    }
    return boards.some((board) => {
      const [step, presses] = [board.step, MAX_PRESSES - this.#trail.filter(([other]) => other === board).length];
      return presses > 0 && controllers.get(board)?.takeStep(presses) && this.#trail.push([board, step]);
    });
  }
}
