// The window in which a worksheet is printed.

import { sheetIn } from "../shared/sheet.js";

const POLL_MS = 30;

/** Those that are still empty, the oldest first. @type {Window[]} */
const waiting = [];

/**
 * Opened empty, as a browser answers null for a blob that a frame of another site opens, even though it opens it.
 * @param {Window} from
 */
export function openWindow(from) {
  // A sandbox with no origin would give the window another, in which the page's blobs do not open.
  const opened = from.origin === "null" && from.parent !== from ? null : from.open("");
  if (opened) waiting.push(opened);
  return opened !== null;
}

/** @param {string} address A blob's. */
export function fillWindow(address) {
  const opened = waiting.shift();
  if (!opened || opened.closed) return;
  opened.location.replace(address);
  const timer = setInterval(() => {
    try {
      if (!opened.closed && (opened.location.href !== address || opened.document.readyState === "loading")) return;
      adoptBlockedStyles(opened.document);
    } catch {
      // The window is closed, or out of this page's reach.
    }
    clearInterval(timer);
  }, POLL_MS);
}

/** The window inherits this page's CSP, which may block its own style element. @param {Document} document */
function adoptBlockedStyles(document) {
  const style = document.querySelector("style");
  if (style && !style.sheet) document.adoptedStyleSheets = [sheetIn(document, style.textContent)];
}
