// What the panel tells its board, and the page.

/** @typedef {import("../types").Report} Report */

const NO_TABLE =
  "No table of yours is shown: your code cannot be told of this board, or it has more than 16×16 squares.";

/**
 * Gives the board the tables to draw.
 * @param {HTMLElement} panel @param {Report | undefined} report
 * @param {import("../types").Table | null | undefined} table Null where the code has none for this board.
 * @param {boolean} isNew Whether the check has just ended.
 */
export function sendTables(panel, report, table, isNew) {
  const isMissed =
    panel.getAttribute("noun") === "board" && table === null && report?.call && report.verdict !== "error";
  const smallest = report?.smallest;
  const detail = {
    own: isMissed ? { caption: NO_TABLE, cells: [] } : table,
    isNew,
    settings: smallest?.settings,
    smallest: smallest && (smallest.table ?? { caption: smallest.caption, cells: [] }),
  };
  panel.dispatchEvent(new CustomEvent("knightly-tables", { detail, bubbles: true }));
}

/**
 * Gives the board a run to step through, or takes it away.
 * @param {HTMLElement} panel @param {import("knightly:checker").Check | null} recording @param {boolean} [isOfTheSmallest]
 */
export function sendRecording(panel, recording, isOfTheSmallest) {
  panel.dispatchEvent(new CustomEvent("knightly-recorded", { detail: { recording, isOfTheSmallest }, bubbles: true }));
}

/** Fires the public events of a check. @param {HTMLElement} panel @param {Element} board @param {string} answer @param {Report} report */
export function announceVerdict(panel, board, answer, { verdict, mistake, boards }) {
  const [correct, question] = [verdict === "passed", panel.getAttribute("sentence") ?? ""];
  /** @param {string} name @param {object} detail */
  const emit = (name, detail) => board.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  const [kind, mode] = panel.getAttribute("language") === "recurrence" ? ["recurrence", "practice"] : ["code", "code"];
  emit("knightly-answer", { kind, question, answer, correct, diagnosis: mistake });
  if (correct) emit("knightly-complete", { mode, score: boards, outOf: boards });
}
