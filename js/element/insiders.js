// What the page's own code may ask of a board, and a host may not.

/**
 * @typedef {object} Insider
 * @property {() => string | undefined} sight Where on the board the reader is looking.
 * @property {(onPaper: boolean) => void} start Draws it now, if it has waited for its page of a lesson.
 * @property {(forward: boolean) => boolean} takeStep Says whether there was one to take.
 */

/** @type {WeakMap<Element, Insider>} */
export const insiders = new WeakMap();
