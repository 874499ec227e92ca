// What a lesson can tell of its boards from their attributes, before they have started.

/** @param {Element | undefined} root */
export const boardsIn = (root) => [...(root?.querySelectorAll("knightly-board") ?? [])];

/** @param {Element} board */
export const linkIn = (board) => new URLSearchParams(board.getAttribute("link")?.replace(/^[^=]*#/, "") ?? "");

/** Gives a setting as it is written, or "". @param {Element} board @returns {(name: string) => string} */
export function settingsOf(board) {
  const link = linkIn(board);
  return (name) => (board.getAttribute(name) ?? link.get(name) ?? "").trim().toLowerCase();
}

/** The `mode` of the `knightly-complete` that ends its exercise, if it has one. @param {Element} board */
export function taskOf(board) {
  const [problem, mode, ask, goal] = ["problem", "mode", "ask", "goal"].map(settingsOf(board));
  if (problem === "code") return undefined;
  if (ask === "recurrence") return "practice";
  if (["play", "practice", "code"].includes(mode)) return mode;
  if (ask === "table") return "practice";
  return goal ? "explore" : ask === "answer" ? "practice" : undefined;
}
