// The stylesheet, which is adopted because a strict CSP blocks <style>.

import css from "../style.css";

/** A sheet can be adopted only in the document that made it. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** None for a document without a window, which draws nothing. @param {Document} document */
export function sheetsFor(document) {
  if (!document.defaultView) return [];
  const sheet = sheets.get(document) ?? sheetIn(document, css);
  sheets.set(document, sheet);
  return [sheet];
}

/** @param {Document} document One with a window. @param {string} rules */
export function sheetIn(document, rules) {
  const sheet = new (document.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(rules);
  return sheet;
}
