// How tall a board is, found by laying one out where it cannot be seen.

import { LONG_TEXT } from "knightly:glue";
import { controllers } from "./controllers.js";

/** A step's words may take a line more than the first. */
const SPARE_PIXELS = 24;

/** A board that the page cannot find, and whose events do not reach it. @param {HTMLElement} holder */
export function createPrivateBoard(holder) {
  const board = document.createElement("knightly-board");
  for (const name of ["change", "step", "error", "answer", "complete"]) {
    board.addEventListener(`knightly-${name}`, (event) => event.stopPropagation());
  }
  return holder.attachShadow({ mode: "closed" }).appendChild(board);
}

/** The most at these widths, before and after a prediction; or 0 if the link would be slow to read. @param {string} link @param {number[]} widths */
export function measureHeight(link, widths) {
  if (link.length > LONG_TEXT) return 0;
  const holder = document.createElement("div");
  const board = createPrivateBoard(holder);
  Object.assign(holder.style, { position: "fixed", visibility: "hidden", top: "0", left: "0" });
  document.documentElement.append(holder);
  board.link = `${link}&remember=false`;
  /** @param {number} width */
  function heightAt(width) {
    holder.style.width = `${width}px`;
    // This has the board follow its new width at once.
    if (board.steps) board.squareRect(0, 0);
    return board.offsetHeight;
  }
  const heights = widths.map(heightAt);
  controllers.get(board)?.predictAnything();
  heights.push(...widths.map(heightAt));
  holder.remove();
  return Math.max(...heights) + SPARE_PIXELS;
}
