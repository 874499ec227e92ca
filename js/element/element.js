// The class of <knightly-board>, which wasm-bindgen cannot express. It holds a copy of the board's work, so
// that the board can be made again after a trap or a return to the page.

import { SETTING_NAMES } from "knightly:glue";
import { waitsForItsPage } from "../lessons/element.js";
import { nextTask } from "../shared/next-task.js";
import { departures } from "./address.js";
import { Changes } from "./changes.js";
import { unpackLazily } from "./huge/packed.js";
import { hasLongSetting } from "./huge/reading.js";
import { insiders } from "./insiders.js";
import { pageRole } from "./page.js";
import { Properties } from "./properties.js";
import { SavedBoard } from "./saved-board.js";
import { Session } from "./session.js";
import { sheetsFor } from "./sheets.js";
import { snapshot } from "./snapshot.js";
import { stoppedPanel } from "./stopped.js";

/** @typedef {import("./types").Board} Board */
/** @typedef {import("../types/knightly").Result} Result */

const MAX_CHAINED_EVENTS = 1000;

/** @param {import("./types").Services} services @param {import("../types/knightly").Knightly} functions */
export function createElementClass(services, functions) {
  const { engine, firstDraw } = services;

  return class KnightlyBoard extends HTMLElement {
    static observedAttributes = [...SETTING_NAMES, "link"];

    static {
      for (const name of SETTING_NAMES.filter((name) => name !== "step")) {
        Object.defineProperty(KnightlyBoard.prototype, name, {
          configurable: true,
          get() {
            return this.settings[name] ?? this.#properties.get(name);
          },
          set(value) {
            this.#properties.set(name, value);
          },
        });
      }
    }

    #root = this.attachShadow({ mode: "open" });
    /** @type {Session | undefined} */
    #session;
    #mounted = false;
    /** Playing needs the page's timers, so it waits until the board is mounted. */
    #playWanted = false;
    /** Why there is no board, once that is on show. @type {Error | undefined} */
    #stopped;
    /** @type {SavedBoard | undefined} */
    #saved;
    /** Undo and progress, which the settings do not hold. @type {Uint8Array | undefined} */
    #memory;
    /** Whether the board is taking a change that the page made. */
    #applying = false;
    #changes = new Changes(services, () => this.#syncSoon());
    #properties = new Properties(this, (name, value) => this.#gather(name, value));
    /** Whether the settings come from a link, which can be taken away again. */
    #linked = false;
    /** Whether the board has been told that settings are being read for it. */
    #awaiting = false;
    /** @type {(() => void)[]} */
    #waiting = [];
    /** Empty unless one of them is being dispatched. @type {CustomEvent[]} */
    #outbox = [];

    connectedCallback() {
      // A page may have set these before the class was defined.
      for (const [name, value] of Object.entries(this)) {
        const ours = name === "settings" || KnightlyBoard.observedAttributes.includes(name);
        if (ours && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
      }
      insiders.set(this, {
        sight: () => this.#read((board) => board.sight()),
        start: (onPaper) => {
          this.#syncNowAndSoon();
          // It was not there to hear the event itself.
          if (onPaper) this.#session?.change((board) => board.handle(Number(engine.wasm?.Signal.BeforePrint), null));
        },
        takeStep: (forward) => {
          let moved = false;
          this.#session?.change((board) => {
            moved = board.takeStep(forward);
          });
          return moved;
        },
      });
      this.#root.adoptedStyleSheets = sheetsFor(this.ownerDocument);
      firstDraw.join(this.#drawInStages());
      this.#syncSoon();
    }

    /** Not at once: an element that is being moved comes straight back, and keeps its history. */
    disconnectedCallback() {
      this.#syncSoon();
    }

    adoptedCallback() {
      this.#release();
    }

    /** @param {string} name @param {unknown} _ @param {string | null} value */
    attributeChangedCallback(name, _, value) {
      this.#properties.forget(name);
      if (name === "link") this.#takeLink(value);
      else this.#gather(name, value);
    }

    /** Vue unsets a property by emptying it and removing its attribute, which a link does not write. @param {string} name */
    removeAttribute(name) {
      super.removeAttribute(name);
      if (name === "link") this.#takeLink(null);
    }

    /** @param {string} name @param {unknown} value */
    #gather(name, value) {
      this.#changes.setAttribute(name, value);
      if (this.isConnected) this.#syncSoon();
    }

    /** Without one, the settings are the element's own again. @param {unknown} hash */
    #takeLink(hash) {
      const wasLinked = this.#linked;
      this.#linked = hash !== null && hash !== undefined;
      if (this.#linked) this.#changes.openLink(String(hash), pageRole(this) !== undefined);
      else if (wasLinked) this.#changes.configure(this.#properties.all(SETTING_NAMES), true);
      if (this.isConnected) this.#syncSoon();
    }

    get settings() {
      const settings = this.#read((board) => board.settings()) ?? this.#saved?.settings;
      const taken = settings ? unpackLazily(settings, engine) : {};
      return settings && !this.#changes.delay ? taken : this.#changes.over(taken);
    }

    set settings(settings) {
      this.#changes.gatherAttributes();
      const atOnce = engine.wasm && !this.#session?.busy && !this.#changes.delay && !hasLongSetting(settings);
      const given = atOnce && !this.#stopped ? settings : snapshot(settings);
      this.#changes.configure(given, true);
      this.#syncNowAndSoon();
    }

    get link() {
      const link = this.#read((board) => board.link());
      return this.#changes.link ?? link ?? "";
    }

    set link(hash) {
      this.#takeLink(hash);
      this.#syncNowAndSoon();
    }

    get step() {
      const step = this.#read((board) => board.step());
      return step === undefined || this.#changes.delay ? (this.settings.step ?? "end") : step;
    }

    set step(step) {
      // Among other properties it waits for the rest, as half of them may make no board.
      if (this.#changes.hasAttributes && !this.isConnected) {
        this.#gather("step", step);
        return;
      }
      this.#changes.configure({ step }, false);
      this.#syncNowAndSoon();
    }

    get steps() {
      return this.#read((board) => board.steps()) ?? null;
    }

    get result() {
      return this.#awaitResult();
    }

    play() {
      this.#playWanted = true;
      this.#syncNowAndSoon();
    }

    pause() {
      this.#playWanted = false;
      this.#changes.add({ apply: (board) => board.pause() });
      this.#syncNowAndSoon();
    }

    /** @param {number} row @param {number} col */
    squareRect(row, col) {
      return this.#read((board) => board.squareRect(row, col)) ?? new DOMRect();
    }

    /** @returns {Promise<Result>} */
    async #awaitResult() {
      for (;;) {
        await firstDraw.ready;
        if (this.#stopped) throw this.#stopped;
        this.#sync();
        if (this.#changes.delay) {
          await this.#changes.delay;
          continue;
        }
        const result = this.#read((board) => board.result());
        if (result) return result;
        if (result === null) throw new DOMException("The count was cancelled.", "AbortError");
        if (!this.isConnected) return functions.solve(this.settings);
        await new Promise((resume) => this.#waiting.push(() => resume(null)));
        // The answer has just been drawn, and a long result is slow to write out.
        await nextTask();
      }
    }

    /** Soon as well: the wasm may be loading or in use, and an element off the page must let its board go. */
    #syncNowAndSoon() {
      this.#sync();
      this.#syncSoon();
    }

    /** @template T @param {(board: Board) => T} action */
    #read(action) {
      this.#sync();
      if (!this.isConnected) this.#syncSoon();
      return this.#session?.busy ? undefined : this.#session?.read(action);
    }

    #syncSoon() {
      firstDraw.ready.then(
        () => (this.isConnected ? (!this.#session && waitsForItsPage(this)) || this.#sync() : this.#release()),
        (error) => this.#stop(error),
      );
    }

    /** Any stage may find that the page has had the board drawn meanwhile, or has removed it. */
    *#drawInStages() {
      if (!this.isConnected || waitsForItsPage(this)) return;
      yield this.#catchUp();
      yield this.#mount();
      yield this.getBoundingClientRect();
      this.#session?.change((board) => board.draw());
    }

    /** Makes the board if it can be made, and brings it up to date. */
    #sync() {
      if (this.#session?.busy) return;
      this.#catchUp();
      if (this.#mount()) this.#session?.change((board) => board.draw());
      if (this.#mounted && this.#playWanted && !this.#changes.delay) {
        this.#playWanted = false;
        this.#session?.change((board) => board.play());
      }
    }

    #catchUp() {
      if (!engine.wasm || this.#stopped) return;
      this.#changes.gatherAttributes();
      // With no earlier board to show, there is none until the first has been read.
      if (!this.#saved && this.#changes.delay) return;
      if (!this.#session) this.#open();
      while (this.#session && !this.#changes.isEmpty && !this.#changes.delay) this.#applyNext(this.#session);
      this.#tellAwaiting(Boolean(this.#changes.delay));
    }

    /** @param {boolean} awaiting */
    #tellAwaiting(awaiting) {
      if (awaiting === this.#awaiting) return;
      this.#awaiting = awaiting;
      this.#session?.change((board) => board.awaitSettings(awaiting));
    }

    /** Puts the board's elements on the page if that is due, and says whether it did. */
    #mount() {
      if (!this.#session || !this.isConnected || this.#mounted) return false;
      this.#mounted = true;
      // A trap leaves the old board's elements behind.
      this.#root.replaceChildren();
      this.#session.change((board) => board.mount(this.#root, pageRole(this) !== undefined));
      return true;
    }

    #open() {
      this.#session = new Session(services, {
        isApp: ["app", "file"].includes(pageRole(this) ?? ""),
        home: this.dataset.knightlyHome,
        left: (link) => departures.get(this)?.(link),
        hold: (memory) => {
          this.#memory = memory;
        },
        settled: (events) => this.#settle(events),
        trapped: () => this.#stop(new Error("This board stopped unexpectedly. Its settings are kept."), true),
        displaced: () => {
          this.#release();
          this.#syncSoon();
        },
      });
      const [saved, memory] = [this.#saved, this.#memory];
      if (saved) this.#session.change((board) => saved.restore(board, memory));
      else if (this.#changes.isEmpty) this.#session.change((board) => board.configure({}, true));
    }

    /** @param {Session} session */
    #applyNext(session) {
      const change = this.#changes.take();
      try {
        this.#applying = true;
        session.change(change.apply);
      } catch (error) {
        // With nothing earlier to go back to, Restart tries the same again.
        if (this.#stopped && !this.#saved) this.#changes.putBack(change);
        throw error;
      } finally {
        this.#applying = false;
      }
    }

    /** @param {[string, any][]} events */
    #settle(events) {
      // Not every change by the page has an event: putting a refused setting back has none.
      if (events.length > 0 || this.#applying) {
        this.#saved = this.#session?.read((board) => SavedBoard.of(board, this.#saved, events, this.#applying));
      }
      for (const resume of this.#waiting.splice(0)) resume();
      this.#emit(events);
    }

    /**
     * A listener may change the board. The events of that change wait their turn, so the last heard is the truth.
     * @param {[string, any][]} events
     */
    #emit(events) {
      const dispatching = this.#outbox.length > 0;
      for (const [name, detail] of events) {
        this.#outbox.push(
          new CustomEvent(name, {
            detail: name === "knightly-change" ? unpackLazily(detail, engine) : detail,
            bubbles: true,
            composed: true,
          }),
        );
      }
      if (dispatching) return;
      // A loop between listeners would otherwise hang the page, where recursion would have overflowed.
      for (let sent = 0; sent < MAX_CHAINED_EVENTS && sent < this.#outbox.length; sent++) {
        this.dispatchEvent(this.#outbox[sent]);
      }
      if (this.#outbox.splice(0).length > MAX_CHAINED_EVENTS) {
        reportError(new Error("The listeners of this <knightly-board> keep changing it in answer to its own events."));
      }
    }

    #release() {
      this.#session?.close();
      this.#session = undefined;
      this.#mounted = this.#awaiting = false;
      for (const resume of this.#waiting.splice(0)) resume();
    }

    /** @param {Error} error @param {boolean} [restartable] */
    #stop(error, restartable = false) {
      if (this.#stopped) return;
      this.#stopped = error;
      this.#release();
      const restart = () => {
        this.#stopped = undefined;
        this.#syncSoon();
      };
      this.#root.replaceChildren(stoppedPanel(this.ownerDocument, error.message, restartable ? restart : undefined));
      this.#emit([["knightly-error", { message: error.message, setting: null }]]);
    }
  };
}
