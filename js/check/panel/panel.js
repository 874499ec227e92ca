// The editor and the verdict. The board gives the element its question, language, draft and board as attributes.

import { MAX_CODE_BYTES } from "knightly:checker";
import { make } from "../../shared/make.js";
import { sheetIn } from "../../shared/sheet.js";
import { boardOf } from "../board.js";
import { check, preloadPython, record } from "../check.js";
import { createChecker } from "../checker.js";
import { clearCallField, serveCallField } from "./call-field.js";
import { Draft } from "./draft.js";
import editorCss from "./editor.css";
import { announceVerdict, sendRecording, sendTables } from "./events.js";
import css from "./panel.css";
import { RunButtons } from "./run-buttons.js";
import { Verdict } from "./verdict.js";

/** @typedef {import("../types").Core} Core */
/** @typedef {import("../types").Report} Report */
/** @typedef {import("../../types/knightly").KnightlyBoard} KnightlyBoard */
/** @typedef {{ subject: string, code: string, board: string, report: Report, isOfOtherBoards?: boolean, wasStepped?: boolean }} Checked */

const SWITCH_LABELS = { python: "Copy it to Python", javascript: "Copy it to JavaScript", table: "Paste a table" };
const TOO_LONG = `The limit is ${MAX_CODE_BYTES / 1000} KB of code. A longer text is not checked, or kept.`;

/** A board's last check outlasts a visit to Explore. @type {WeakMap<Element, Checked>} */
const lastChecks = new WeakMap();

/** @param {HTMLElement} element @param {Core} core */
export async function mountPanel(element, core) {
  const { brief } = await createChecker();
  const root = element.getRootNode();
  if (root instanceof ShadowRoot) new Panel(element, root, core, brief);
}

class Panel {
  #verdict = new Verdict(() => this.#given("noun"));
  #runs = new RunButtons({ check: () => this.#check(), step: () => this.#step() });
  #keys = make("span", { class: "hint", id: "keys" });
  #restart = make("button", { class: "quiet", type: "button" }, "Starter");
  #calls = make("select", { "aria-label": "Called as" });
  #called = make("label", { class: "called hint" }, "Called as ", this.#calls);
  #element;
  #board;
  #core;
  #draft;
  #editor;
  #briefOf;
  /** The board and the language that the brief is for. */
  #briefed = "";
  /** @type {import("../types").Brief} */
  #brief = { starter: "", obstacle: null };
  /** The question on show, with its rules, and the language. */
  #subject = "";
  /** The call that the learner chose. @type {string | null} */
  #call = null;
  /** @type {AbortController | undefined} */
  #tabling;
  /** The run that the board steps through, or the verdict tells of. @type {{ code: string, isOfTheSmallest: boolean } | undefined} */
  #recorded;

  /**
   * @param {HTMLElement} element @param {ShadowRoot} root @param {Core} core
   * @param {(request: string) => string} briefOf
   */
  constructor(element, root, core, briefOf) {
    this.#briefOf = briefOf;
    this.#element = element;
    this.#board = /** @type {KnightlyBoard} */ (root.host);
    this.#core = core;
    const own = /** @type {ShadowRoot} */ (element.shadowRoot);
    own.adoptedStyleSheets = [...root.adoptedStyleSheets, sheetIn(element.ownerDocument, css + editorCss)];
    this.#draft = new Draft(element, {
      onEdit: () => this.#edited(),
      onSubmit: () => (this.#hasQuestion ? this.#check() : this.#step()),
      onTooLong: () => this.#verdict.refuse(TOO_LONG),
    });
    this.#editor = this.#draft.editor;
    this.#listen();
    const toolbar = make("div", { class: "toolbar" }, make("slot", { name: "languages" }), this.#runs.element);
    const waysBack = [this.#restart, make("slot", { name: "ways-back" })];
    const asides = make("div", { class: "row asides", part: "asides" }, ...waysBack, this.#keys);
    const versions = make("slot", { name: "versions" });
    this.#verdict.element.append(this.#called);
    const [hints, call, notes] = ["hints", "call", "notes"].map((name) => make("slot", { name }));
    const parts = [toolbar, hints, this.#editor.element, call, notes, this.#verdict.element, asides];
    own.replaceChildren(make("div", { class: "card" }, ...parts, versions));
    new MutationObserver(() => this.#follow()).observe(element, { attributes: true });
    this.#follow();
  }

  #listen() {
    serveCallField(this.#element, { code: () => this.#editor.text, submit: () => this.#step() });
    this.#restart.onclick = () => {
      this.#draft.restart();
      clearCallField(this.#element);
    };
    this.#restart.title = "Puts the starter in the editor. Your code stays under Earlier versions.";
    this.#calls.oninput = (event) => event.stopPropagation();
    this.#calls.onchange = () => {
      this.#call = this.#calls.value;
      this.#check();
    };
    this.#element.addEventListener("knightly-gone", () => this.#stop());
    this.#editor.destroyWith(this.#element);
  }

  #edited() {
    this.#markStale();
    if (this.#isPython) preloadPython(this.#core);
  }

  #markStale() {
    const last = this.#last;
    if (!last && this.#recorded && this.#recorded.code !== this.#editor.text) this.#verdict.markStale("run");
    else if (last && last.code !== this.#editor.text) this.#verdict.markStale("code");
    else this.#verdict.markStale(last?.isOfOtherBoards ? "board" : null);
  }

  /** @param {string} name */
  #given(name) {
    return this.#element.getAttribute(name) ?? "";
  }

  get #hasQuestion() {
    return this.#given("question") !== "code";
  }

  get #isTable() {
    return this.#given("language") === "table";
  }

  get #isPython() {
    return this.#given("language") === "python";
  }

  get #last() {
    const last = lastChecks.get(this.#board);
    return last?.subject === this.#subject ? last : undefined;
  }

  #stop() {
    this.#runs.stop();
    this.#tabling?.abort();
  }

  /** Brings the panel up to date with its attributes. */
  #follow() {
    const briefed = ["question", "language", "board"].map((name) => this.#given(name)).join(" ");
    if (briefed !== this.#briefed) this.#brief = JSON.parse(this.#briefOf(JSON.stringify(this.#request(""))));
    this.#briefed = briefed;
    this.#draft.follow(this.#brief.starter);
    const subject = JSON.stringify([this.#given("question"), this.#given("language"), this.#brief]);
    if (subject !== this.#subject) {
      this.#stop();
      [this.#subject, this.#call, this.#recorded] = [subject, null, undefined];
      this.#offerButtons();
      this.#showLast();
    }
    this.#editor.follow(Number(this.#given("running")));
    const isOfAnother = this.#recorded?.isOfTheSmallest !== (this.#given("smallest") === "true");
    if (this.#given("stepping") === "true" && isOfAnother && !this.#runs.isBusy) this.#step();
    this.#markStale();
    const last = this.#last;
    if (last && last.board !== this.#given("board")) this.#tableAgain(last);
  }

  /** The board's button for a language. @param {string} language @returns {HTMLElement | null} */
  #choice(language) {
    return this.#element.querySelector(`[data-choice="${language}"]`);
  }

  /** A lesson's file or package holds Python only if one of its pages opens on that. */
  get #lacksPython() {
    return Boolean(this.#board.closest("[data-knightly-without-python]"));
  }

  #offerButtons() {
    if (this.#lacksPython) this.#choice("python")?.style.setProperty("display", "none");
    this.#restart.hidden = this.#isTable;
    this.#runs.check.hidden = !this.#hasQuestion;
    this.#runs.step.hidden = !["python", "javascript"].includes(this.#given("language"));
    this.#runs.step.classList.toggle("primary", !this.#hasQuestion);
    this.#keys.textContent = `Ctrl+Enter ${this.#hasQuestion ? "checks" : "runs"}. Esc, then Tab, leaves.`;
  }

  #showLast(isNew = false) {
    const { report, code, board } = this.#last ?? {};
    if (report) this.#verdict.report(report, this.#remedy(report));
    else if (this.#brief.obstacle) this.#verdict.warn(this.#brief.obstacle);
    else this.#verdict.invite(this.#hasQuestion ? this.#given("language") : "code");
    this.#editor.mark(code === this.#editor.text ? (report?.line ?? null) : null);
    const calls = report?.call ? new Set([...report.calls, report.call]) : [];
    this.#calls.replaceChildren(...[...calls].map((call) => new Option(call, call, false, call === report?.call)));
    this.#called.hidden = !report?.call;
    this.#sendTables(board === this.#given("board") ? report?.table : undefined, isNew);
  }

  /** @param {Report} report @returns {import("./verdict.js").Remedy | undefined} */
  #remedy({ line, language }) {
    if (line) return { label: `Go to line ${line}`, apply: () => this.#editor.goTo(line) };
    if (!language || (language === "python" && this.#lacksPython)) return undefined;
    const apply = () => {
      if (language !== "table") this.#draft.carry(this.#editor.text);
      this.#choice(language)?.click();
    };
    return { label: SWITCH_LABELS[language], apply };
  }

  /** @param {import("../types").Table | null | undefined} table Null where the code has none for this board. */
  #sendTables(table, isNew = false) {
    sendTables(this.#element, this.#last?.report, table, isNew);
  }

  /** @param {string} code @returns {import("../types").Request} */
  #request(code) {
    const language = this.#isTable ? null : /** @type {import("../types").Language} */ (this.#given("language"));
    return { code, language, call: this.#call, hide: this.#given("hide"), settings: boardOf(this.#board.settings) };
  }

  /**
   * @param {import("./run-buttons.js").Kind} kind
   * @param {(options: import("../types").Options & { signal: AbortSignal }) => Promise<void>} work
   */
  async #run(kind, work) {
    if (this.#draft.isTooLong) return this.#verdict.refuse(TOO_LONG);
    this.#tabling?.abort();
    const [signal, verdict, code] = [this.#runs.begin(kind), this.#verdict, this.#editor.text];
    /** @type {import("../types").Options["onProgress"]} */
    const onProgress = (share, loading) => signal.aborted || verdict.progress(share, loading, kind === "step");
    verdict.markStale(null);
    onProgress(0, false);
    const failure = await work({ signal, onProgress }).catch((error) => String(error?.message ?? error));
    if (!this.#runs.end(signal)) return;
    if (failure !== undefined) {
      this.#sendRecording(null);
      // The verdict on other code would be taken for this check's.
      if (signal.aborted && kind === "check" && this.#last?.code !== code) lastChecks.delete(this.#board);
      signal.aborted ? this.#showLast() : verdict.refuse(failure);
    }
    const hasNews = !signal.aborted && this.#given("stepping") !== "true";
    if (hasNews && this.#element.matches(":focus-within")) verdict.reveal();
    this.#follow();
  }

  #check() {
    const checked = { subject: this.#subject, code: this.#editor.text, board: this.#given("board") };
    return this.#run("check", async (options) => {
      this.#sendRecording(null);
      const report = await check(this.#request(checked.code), this.#core, options);
      options.signal.throwIfAborted();
      lastChecks.set(this.#board, { ...checked, report });
      this.#showLast(true);
      if (!report.inconclusive) announceVerdict(this.#element, this.#board, checked.code, report);
    });
  }

  /** On the input that is on show; but straight after a check, on the smallest that failed. */
  #step() {
    const [code, last, board] = [this.#editor.text, this.#last, this.#given("board")];
    const isWanted = this.#given("smallest") === "true" || (last?.code === code && !last.wasStepped);
    const smallest = isWanted ? last?.report.smallest : null;
    const request = {
      ...this.#request(code),
      input: smallest ? boardOf(this.#core.read(smallest.settings)) : undefined,
    };
    if (last?.code === code) [request.call, last.wasStepped] = [last.report.call, true];
    return this.#run("step", async (options) => {
      const { report, recording } = await record(request, this.#core, options);
      options.signal.throwIfAborted();
      // Its input has been changed meanwhile.
      if (board !== this.#given("board")) return this.#showLast();
      this.#recorded = { code, isOfTheSmallest: Boolean(smallest) };
      if (recording && this.#last) this.#showLast();
      else {
        this.#verdict.report(report, this.#remedy(report), false);
        this.#editor.mark(code === this.#editor.text ? report.line : null);
      }
      this.#sendRecording(recording);
      if (code !== this.#editor.text) this.#element.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  /** @param {import("knightly:checker").Check | null} recording */
  #sendRecording(recording) {
    sendRecording(this.#element, recording, this.#recorded?.isOfTheSmallest);
  }

  /** The board has been edited. Only code that the learner has had checked is run on it. @param {Checked} last */
  async #tableAgain(last) {
    if (this.#runs.isBusy) return;
    this.#tabling?.abort();
    const [tabling, { report }] = [new AbortController(), last];
    [this.#tabling, last.board, report.table] = [tabling, this.#given("board"), null];
    if (this.#isTable) {
      // It was printed for the board before.
      lastChecks.delete(this.#board);
      return this.#showLast();
    }
    if (!report.call || this.#given("noun") !== "board") return this.#sendTables(undefined);
    const request = { ...this.#request(last.code), call: report.call, onlyTable: true };
    const again = await check(request, this.#core, { signal: tabling.signal }).catch(() => undefined);
    if (tabling.signal.aborted) return;
    report.table = again?.table ?? null;
    last.isOfOtherBoards = report.verdict === "passed" && again?.inconclusive;
    this.#markStale();
    this.#sendTables(report.table);
  }
}
