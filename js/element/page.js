// What index.html and embed.html add to the element: the hash, and word to the page around an iframe. It runs only
// for a board with data-knightly-page, so a board on anyone else's page never touches that page's address.

import { SETTING_NAMES } from "knightly:glue";
import { attempt } from "../shared/attempt.js";
import { wasBuilderOpen } from "../shared/builder-open.js";
import { followAddress } from "./address.js";
import { controllers } from "./controllers.js";
import { nameEntry } from "./kept-link.js";

/** "app", "embed" or "file" for the board that is a whole page. @param {HTMLElement} board */
export const pageRole = (board) => board.dataset.knightlyPage;

/** @param {import("../types/knightly").KnightlyBoard} board @param {import("./types").Core} core */
export function servePage(board, core) {
  // A lesson of the course leads here, to be changed.
  [, core.lessonToBuild] = location.hash.match(/^#build=([\w-]*)/) ?? [];
  const isToBuild = core.lessonToBuild !== undefined;
  if (isToBuild) attempt(() => history.replaceState(null, "", "#"));
  const isReloaded = performance.getEntriesByType("navigation").some((it) => Reflect.get(it, "type") === "reload");
  if (isToBuild || (isReloaded && wasBuilderOpen())) Knightly.ready.then(() => controllers.get(board)?.openBuilder());
  // An offline file's own board stands in for a blank address.
  followAddress(board, pageRole(board) === "file" ? linkOf(board) : "");
  matchGround(board);
  if (pageRole(board) === "embed" && parent !== window) reportToHost(board);
}

/** The address holds a lesson, which takes the board's place. @param {HTMLElement} board @param {import("./types").Core} core */
export function serveLesson(board, core) {
  const holder = document.createElement("div");
  board.replaceWith(holder);
  addEventListener("hashchange", () => {
    // Unnamed, the new entry would be taken for that of the last board.
    nameEntry();
    location.reload();
  });
  if (pageRole(board) === "embed" && parent !== window) reportToHost(holder);
  core.parts.load("lessons").then(
    (part) => part.showLinked(holder),
    (error) => holder.append(error.message),
  );
}

/** What the board leaves of the page takes its colours, which it announces by a transition. @param {HTMLElement} board */
function matchGround(board) {
  function match() {
    const app = board.shadowRoot?.querySelector(".app");
    if (!app) return;
    const { backgroundColor, colorScheme } = getComputedStyle(app);
    Object.assign(document.documentElement.style, { backgroundColor, colorScheme });
  }
  new ResizeObserver(match).observe(board);
  board.shadowRoot?.addEventListener("transitionend", match);
}

/** The host's origin is unknown, and neither message holds anything private. @param {HTMLElement} board */
function reportToHost(board) {
  new ResizeObserver(() => {
    const height = Math.ceil(board.getBoundingClientRect().height);
    if (height === 0) return;
    parent.postMessage({ type: "knightly-resize", height }, "*");
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(board);
  for (const type of /** @type {const} */ (["knightly-answer", "knightly-complete", "knightly-page", "knightly-score"]))
    board.addEventListener(type, ({ detail }) => {
      parent.postMessage({ type, ...detail }, "*");
    });
}

/** From its attributes, as the wasm has yet to load. @param {HTMLElement} board */
function linkOf(board) {
  const settings = [...board.attributes].filter(({ name }) => SETTING_NAMES.includes(name));
  return `${new URLSearchParams(settings.map(({ name, value }) => [name, value]))}`;
}
