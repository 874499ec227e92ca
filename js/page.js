// What index.html and embed.html add to the element: the hash, and word to the page around an iframe. It runs only
// for a board with data-knightly-page, so a board on anyone else's page never touches that page's address.

import { followAddress } from "./address.js";

/** "app" or "embed" for the board that is a whole page. @param {HTMLElement} board */
export const pageRole = (board) => board.dataset.knightlyPage;

/** @param {import("../knightly").KnightlyBoard} board */
export function servePage(board) {
  followAddress(board);
  if (pageRole(board) === "embed" && parent !== window) reportToHost(board);
}

/** The host's origin is unknown, and neither message holds anything private. @param {HTMLElement} board */
function reportToHost(board) {
  new ResizeObserver(() => {
    const height = Math.ceil(board.getBoundingClientRect().height);
    if (height === 0) return;
    parent.postMessage({ type: "knightly-resize", height }, "*");
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(board);
  board.addEventListener("knightly-answer", ({ detail }) => {
    parent.postMessage({ type: "knightly-answer", ...detail }, "*");
  });
}
