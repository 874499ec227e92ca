// The stylesheet, which is adopted because a strict CSP blocks <style>.

import css from "../../style.css";
import { sheetIn } from "../shared/sheet.js";

/** A sheet can be adopted only in the document that made it. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** None for a document without a window, which draws nothing. @param {Document} document */
export function sheetsFor(document) {
  if (!document.defaultView) return [];
  const sheet = sheets.get(document) ?? sheetIn(document, css);
  sheets.set(document, sheet);
  return [sheet];
}
