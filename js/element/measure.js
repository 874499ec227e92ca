// How tall a board is, found by laying one out where it cannot be seen.

import { LONG_TEXT } from "knightly:glue";

/** A step's words may take a line more than the first. */
const SPARE_PIXELS = 24;

/** A board that the page cannot find, and whose events do not reach it. @param {HTMLElement} holder */
export function createPrivateBoard(holder) {
  const board = document.createElement("knightly-board");
  for (const name of ["change", "step", "error"]) {
    board.addEventListener(`knightly-${name}`, (event) => event.stopPropagation());
  }
  return holder.attachShadow({ mode: "closed" }).appendChild(board);
}

/** The most at these widths, or 0 if the link would be slow to read. @param {string} link @param {number[]} widths */
export function measureHeight(link, widths) {
  if (link.length > LONG_TEXT) return 0;
  const holder = document.createElement("div");
  const board = createPrivateBoard(holder);
  Object.assign(holder.style, { position: "fixed", visibility: "hidden", top: "0", left: "0" });
  document.documentElement.append(holder);
  board.link = `${link}&remember=false`;
  const heights = widths.map((width) => {
    holder.style.width = `${width}px`;
    // This has the board follow its new width at once.
    if (board.steps) board.squareRect(0, 0);
    return board.offsetHeight;
  });
  holder.remove();
  return Math.max(...heights) + SPARE_PIXELS;
}
