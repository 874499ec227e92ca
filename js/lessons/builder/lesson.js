// A lesson as plain data, and its limits.

/**
 * The link is a board's; a page of words alone has none. No caption of version 1 is Markdown.
 * @typedef {{ caption: string, isMarkdown?: boolean, link: string }} Page
 */
/** @typedef {{ title: string, pages: Page[] }} Lesson */

const MAX_PAGES = 60;
export const MAX_TITLE = 200;
export const MAX_CAPTION = 4000;
const MAX_BOARD_LINK = 30_000;

export const DAMAGED = "This lesson is damaged: its link may have been cut short. Ask for the whole of it.";

/** @param {string} what @param {number} length @param {number} limit */
export function checkLimit(what, length, limit) {
  if (length > limit)
    throw new Error(`${what}: ${length.toLocaleString("en")}. The limit is ${limit.toLocaleString("en")}.`);
}

/** Takes only what a lesson holds, or says what is wrong. @param {any} data @returns {Lesson} */
export function checked(data) {
  const isPage = (/** @type {any} */ page) => typeof page?.caption === "string" && typeof page.link === "string";
  if (typeof data?.title !== "string" || !Array.isArray(data.pages) || !data.pages.every(isPage))
    throw new Error(DAMAGED);
  /** @type {Page[]} */
  const pages = data.pages;
  checkLimit("Pages in the lesson", pages.length, MAX_PAGES);
  checkLimit("Characters in the title", data.title.length, MAX_TITLE);
  for (const [at, { caption, link }] of pages.entries()) {
    checkLimit(`Characters in the caption of page ${at + 1}`, caption.length, MAX_CAPTION);
    checkLimit(`Characters in the link of the board on page ${at + 1}`, link.length, MAX_BOARD_LINK);
  }
  return {
    title: data.title,
    pages: pages.map(({ caption, isMarkdown, link }) => ({ caption, isMarkdown: isMarkdown === true, link })),
  };
}
