// The card that says how the check went.

import { make } from "../../shared/make.js";

/** @typedef {{ label: string, apply: () => void }} Remedy */

/** @param {string} headline @param {(Node | string)[]} rest */
const said = (headline, ...rest) => [make("h2", {}, headline), ...rest.map((words) => make("p", {}, words))];

/** @type {Record<string, string[]>} */
const INVITATIONS = {
  table: [
    "Paste your table.",
    "Run your program, in any language, on the board on show. Print its table, a row to a line.",
  ],
  code: ["Paste any solution, as it is.", "It runs in your browser when you press Step through."],
  recurrence: ["Write the function, in Python.", "Let it call itself. It needs no memo, and no list to fill."],
};

export class Verdict {
  #words = make("div", { class: "said", role: "status" });
  #bar = make("progress", { "aria-label": "Progress of the check" });
  #smallest = make("div", { class: "smallest" });
  #assumed = make("p", { class: "assumed hint" });
  element = make("div", { class: "outcome", part: "outcome" }, this.#words, this.#bar, this.#smallest, this.#assumed);

  #noun;

  /** @param {() => string} noun What code is tried on: a board, or an input. */
  constructor(noun) {
    this.#noun = noun;
  }

  /** @param {string} state @param {Node[]} words */
  #show(state, words) {
    // It keeps its height during a check, so that the editor does not grow and shrink again.
    this.element.style.minHeight = state === "busy" ? `${this.element.offsetHeight}px` : "";
    this.element.dataset.state = state;
    this.#words.replaceChildren(...words);
    this.#bar.hidden = state !== "busy";
    this.#smallest.replaceChildren();
    this.#assumed.replaceChildren();
  }

  /** @param {string} language */
  invite(language) {
    const [headline, more] = INVITATIONS[language] ?? [
      "Write a solution, or paste yours.",
      `It is tried on ${this.#noun() === "board" ? "hundreds of boards" : "many inputs"}, here in your browser.`,
    ];
    this.#show("idle", said(headline, more));
  }

  /** @param {number | undefined} share @param {boolean} loading @param {boolean} isRecording */
  progress(share, loading, isRecording) {
    const headline = loading ? "Loading Python…" : isRecording ? "Running…" : "Checking…";
    const rest = loading ? ["That is a few megabytes, and is needed only once."] : [];
    if (this.#words.firstChild?.textContent !== headline) this.#show("busy", said(headline, ...rest));
    if (share === undefined || (loading && share === 1)) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }

  /** @param {string} message */
  refuse(message) {
    this.#show("error", said("Your code was not checked.", message));
  }

  /** Before any code is written. @param {string[]} sentences */
  warn([headline, ...rest]) {
    this.#show("inconclusive", said(headline, ...rest));
  }

  /** @param {import("../types").Report} report @param {Remedy} [remedy] @param {boolean} [isJudged] If not, it has only run. */
  report(
    { verdict, inconclusive, sentences: [headline, ...rest], others, assumed, smallest },
    remedy,
    isJudged = true,
  ) {
    this.#show(
      inconclusive ? "inconclusive" : isJudged || verdict !== "passed" ? verdict : "ran",
      said(headline, ...rest),
    );
    if (remedy) {
      const button = make("button", { class: "quiet", type: "button" }, remedy.label);
      button.onclick = remedy.apply;
      this.#words.lastElementChild?.append(" ", button);
    }
    this.#words.append(...others.map((words) => make("p", {}, words)));
    this.#assumed.textContent = assumed;
    if (!smallest) return;
    const call = [
      make("span", { class: "hint" }, `The smallest ${this.#noun()} found to fail`),
      make("code", {}, smallest.caption),
    ];
    const [picture, open] = ["picture", "open"].map((name) => make("slot", { name }));
    this.#smallest.append(picture, make("div", {}, ...call), open);
  }

  /** Under a mouse the page moves only if the headline cannot be seen. */
  reveal() {
    const shown = matchMedia("(pointer: coarse)").matches ? this.element : this.#words.firstElementChild;
    shown?.scrollIntoView({ block: "nearest" });
  }

  /** The verdict stays, to work from, but is no longer about what is on show. @param {"code" | "board" | "run" | null} changed */
  markStale(changed) {
    if (changed) this.element.dataset.stale = changed;
    else delete this.element.dataset.stale;
  }
}
