/** @param {Document} document One with a window. @param {string} rules */
export function sheetIn(document, rules) {
  const sheet = new (document.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(rules);
  return sheet;
}
