// A caption as elements, and back. Markdown is only ever parsed to tokens, so no HTML can pass.

import MarkdownIt from "markdown-it";
import { make } from "../../shared/make.js";

/** @typedef {Pick<import("./lesson.js").Page, "caption" | "isMarkdown">} Caption */
/** @typedef {ReturnType<typeof markdown.parse>} Tokens */

const BLOCKS = ["heading", "list", "blockquote", "code", "fence"];
const SPANS = ["emphasis", "backticks", "link", "autolink", "linkify", "escape", "newline"];

/** @param {string} address */
const isWebAddress = (address) => /^https?:\/\//i.test(address);

const markdown = new MarkdownIt("zero", { linkify: true }).enable([...BLOCKS, ...SPANS]);
markdown.validateLink = isWebAddress;
// `solution.py` is no address.
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

/** @param {Tokens} tokens */
function nodesOf(tokens) {
  const root = make("div");
  const open = [/** @type {HTMLElement} */ (root)];
  for (const { type, tag, nesting, hidden, attrs, content, children } of tokens) {
    const parent = open[open.length - 1];
    if (hidden) continue;
    if (nesting > 0) {
      // The page has its own first heading, and an LMS's frame must not be led away.
      const attributes = { ...Object.fromEntries(attrs ?? []), ...(tag === "a" && { target: "_blank" }) };
      open.push(parent.appendChild(make(/** @type {"p"} */ (tag === "h1" ? "h2" : tag), attributes)));
    } else if (nesting < 0) open.pop();
    else if (children) parent.append(...nodesOf(children));
    else if (tag === "br") parent.append(make("br"));
    else if (type === "code_inline") parent.append(make("code", {}, content));
    else parent.append(tag === "code" ? make("pre", {}, make("code", {}, content)) : content);
  }
  return [...root.childNodes];
}

/** A blank line begins a paragraph. @param {string} text */
function paragraphsOf(text) {
  const paragraphs = text.split(/\n\s*\n/).filter((words) => words.trim());
  const linesOf = (/** @type {string} */ words) => words.trim().split("\n");
  return paragraphs.map((words) =>
    make("p", {}, ...linesOf(words).flatMap((it, at) => (at ? [make("br"), it] : [it]))),
  );
}

/** @param {Caption} page */
export const blocksOf = ({ caption, isMarkdown }) =>
  isMarkdown ? nodesOf(markdown.parse(caption, {})) : paragraphsOf(caption);

/** Whether Markdown would make anything of it. @param {string} caption */
export function hasMarkup(caption) {
  const [plain, marked] = [false, true].map((isMarkdown) => make("div", {}, ...blocksOf({ caption, isMarkdown })));
  return plain.innerHTML !== marked.innerHTML;
}

/** The words of an inert section, which has no boards left in it. @param {Element} section @returns {Promise<Caption>} */
export async function captionOf(section) {
  if ([...section.querySelectorAll("*")].every((it) => it.matches("p:not(.rule), p > br"))) {
    for (const lineBreak of section.querySelectorAll("br")) lineBreak.replaceWith("\u2028");
    const words = [...section.childNodes].map((it) => it.textContent?.replace(/[ \t\n]+/g, " ").trim());
    const caption = words.filter(Boolean).join("\n\n").replaceAll("\u2028", "\n");
    return { caption, isMarkdown: !hasMarkup(caption) };
  }
  // Only now, as it tries the browser's HTML parser as it loads, which a strict policy reports.
  const { default: Turndown } = await import("turndown");
  const writer = new Turndown({
    headingStyle: "atx",
    codeBlockStyle: "fenced",
    bulletListMarker: "-",
    br: "",
    emDelimiter: "*",
  })
    .remove(["script", "style"])
    .addRule("term", { filter: "dfn", replacement: (words) => `**${words}**` })
    .addRule("rule", { filter: (it) => it.matches("p.rule"), replacement: (words) => `\n\n> ${words}\n\n` })
    .addRule("not taken", {
      filter: (it) => it.matches("img, a") && !isWebAddress(it.getAttribute("href") ?? ""),
      replacement: (words) => words,
    });
  return { caption: writer.turndown(/** @type {HTMLElement} */ (section)), isMarkdown: true };
}
