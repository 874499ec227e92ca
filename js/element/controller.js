// Keeps an element's board in the wasm in step with the element: makes it, mounts it, gives it the page's changes, and
// makes it again from its snapshot after a trap or a return to the page.

import { waitsForItsPage } from "../lessons/element.js";
import { nextTask } from "../shared/next-task.js";
import { Changes } from "./changes.js";
import { copySettings } from "./copy.js";
import { EventQueue } from "./events.js";
import { unpackLazily } from "./huge/packed.js";
import { hasLongSetting } from "./huge/reading.js";
import { ownerOf } from "./owner.js";
import { pageRole } from "./page.js";
import { Session } from "./session.js";
import { stoppedPanel } from "./stopped.js";

/** @typedef {import("./types").Board} Board */

export class Controller {
  /** Called with the link of a board that the user leaves for another. @type {((link: string) => void) | undefined} */
  onNavigate;
  /** @type {Session | undefined} */
  #session;
  /** @type {import("./types").Snapshot} */
  #snapshot = {};
  #mounted = false;
  /** Playing needs the page's timers, so it waits until the board is mounted. */
  #playWanted = false;
  /** Whether the board has been told that long settings are being read for it. */
  #reading = false;
  /** Why there is no board, once that is on show. @type {Error | undefined} */
  #stopped;
  /** The reads of `result` that wait for the board's next change. @type {((value?: unknown) => void)[]} */
  #waiting = [];
  #element;
  #root;
  #services;
  #events;

  /** @param {HTMLElement} element @param {ShadowRoot} root @param {import("./types").Services} services */
  constructor(element, root, services) {
    this.#element = element;
    this.#root = root;
    this.#services = services;
    this.#events = new EventQueue(element);
    /** What the page has asked for, and the board has yet to take. */
    this.changes = new Changes(services, () => this.syncSoon());
  }

  connect() {
    this.#services.firstDraw.join(this.#drawInStages());
    this.syncSoon();
  }

  /** Asks the board, after bringing it up to date. @template T @param {(board: Board) => T} action */
  read(action) {
    this.#sync();
    if (!this.#element.isConnected) this.syncSoon();
    return this.#session?.busy ? undefined : this.#session?.read(action);
  }

  /** Those in force, under any changes that are still waiting. @returns {Record<string, any>} */
  get settings() {
    const settings = this.read((board) => board.settings()) ?? this.#snapshot.settings;
    const inForce = settings ? unpackLazily(settings, this.#services.engine) : {};
    return settings && !this.changes.delay ? inForce : this.changes.over(inForce);
  }

  set settings(settings) {
    this.changes.gatherAttributes();
    const isFree = this.#services.engine.wasm && !this.#stopped && !this.#session?.busy && !this.changes.delay;
    this.changes.configure(isFree && !hasLongSetting(settings) ? settings : copySettings(settings), true);
    this.syncNowAndSoon();
  }

  play() {
    this.#playWanted = true;
    this.syncNowAndSoon();
  }

  pause() {
    this.#playWanted = false;
    this.changes.add({ apply: (board) => board.pause() });
    this.syncNowAndSoon();
  }

  /** Says whether there was a step to take. @param {number} presses How many are left to reach the end in. */
  takeStep(presses) {
    return this.#session?.change((board) => board.takeStep(presses)) ?? false;
  }

  openBuilder() {
    this.#sync();
    this.#session?.change((board) => board.openBuilder());
  }

  predictAnything() {
    this.#session?.change((board) => board.predictAnything());
  }

  /** Draws a board that has waited for its page of a lesson. @param {boolean} printing */
  show(printing) {
    this.syncNowAndSoon();
    // It was not there to hear the event itself.
    const beforePrint = Number(this.#services.engine.wasm?.Signal.BeforePrint);
    if (printing) this.#session?.change((board) => board.handle(beforePrint, null));
  }

  /**
   * @param {import("../types/knightly").Knightly["solve"]} solve For an element that is off the page.
   * @returns {Promise<import("../types/knightly").Result>}
   */
  async result(solve) {
    for (;;) {
      await this.#services.firstDraw.ready;
      if (this.#stopped) throw this.#stopped;
      this.#sync();
      if (this.changes.delay) {
        await this.changes.delay;
        continue;
      }
      const result = this.read((board) => board.result());
      if (result) return result;
      if (result === null) throw new DOMException("The count was cancelled.", "AbortError");
      if (!this.#element.isConnected) return solve(this.settings);
      await new Promise((resume) => this.#waiting.push(resume));
      // The answer has just been drawn, and a long result is slow to write out.
      await nextTask();
    }
  }

  /** Soon as well: the wasm may be loading or in use, and an element off the page must let its board go. */
  syncNowAndSoon() {
    this.#sync();
    this.syncSoon();
  }

  syncSoon() {
    this.#services.firstDraw.ready.then(
      () => {
        if (!this.#element.isConnected) this.release();
        else if (this.#session || !waitsForItsPage(this.#element)) this.#sync();
      },
      (error) => this.#stop(error),
    );
  }

  /** Frees the board. Its snapshot stays. */
  release() {
    this.#session?.close();
    this.#session = undefined;
    this.#mounted = this.#reading = false;
    this.#resumeWaiting();
  }

  /** Any stage may find that the page has had the board drawn meanwhile, or has removed it. */
  *#drawInStages() {
    if (!this.#element.isConnected || waitsForItsPage(this.#element)) return;
    yield this.#applyChanges();
    yield this.#mount();
    yield this.#element.getBoundingClientRect();
    this.#session?.change((board) => board.draw());
  }

  /** Makes the board if it can be made, and brings it up to date. */
  #sync() {
    if (this.#session?.busy) return;
    this.#applyChanges();
    if (this.#mount()) this.#session?.change((board) => board.draw());
    if (this.#mounted && this.#playWanted && !this.changes.delay) {
      this.#playWanted = false;
      this.#session?.change((board) => board.play());
    }
  }

  #applyChanges() {
    if (!this.#services.engine.wasm || this.#stopped) return;
    this.changes.gatherAttributes();
    // With no earlier board to show, there is none until the first has been read.
    if (!this.#snapshot.settings && this.changes.delay) return;
    if (!this.#session) this.#open();
    while (this.#session && !this.changes.isEmpty && !this.changes.delay) {
      const change = this.changes.take();
      try {
        this.#session.change(change.apply);
      } catch (error) {
        // With nothing earlier to go back to, Restart tries the same again.
        if (this.#stopped && !this.#snapshot.settings) this.changes.putBack(change);
        throw error;
      }
    }
    if (this.#reading === Boolean(this.changes.delay)) return;
    this.#reading = !this.#reading;
    this.#session?.change((board) => board.setReading(this.#reading));
  }

  /** Puts the board's elements on the page if that is due, and says whether it did. */
  #mount() {
    if (!this.#session || !this.#element.isConnected || this.#mounted) return false;
    this.#mounted = true;
    // A trap leaves the old board's elements behind.
    this.#root.replaceChildren();
    this.#session.change((board) => board.mount(this.#root, pageRole(this.#element) !== undefined));
    return true;
  }

  #open() {
    this.#session = new Session(this.#services, {
      isApp: ["app", "file"].includes(pageRole(this.#element) ?? ""),
      name: () => ownerOf(this.#element, pageRole(this.#element)),
      isInALesson: () => this.#element.closest("knightly-lesson") !== null,
      home: this.#element.dataset.knightlyHome,
      snapshot: this.#snapshot,
      onNavigate: (link) => this.onNavigate?.(link),
      onChange: (events) => {
        this.#resumeWaiting();
        this.#events.emit(events);
      },
      onOwnTrap: () => this.#stop(new Error("This board stopped unexpectedly. Its settings are kept."), true),
      onOtherTrap: () => {
        this.release();
        this.syncSoon();
      },
    });
    if (this.#snapshot.settings) this.#session.change((board) => board.restore());
    else if (this.changes.isEmpty) this.#session.change((board) => board.configure({}, true));
  }

  #resumeWaiting() {
    for (const resume of this.#waiting.splice(0)) resume();
  }

  /** @param {Error} error @param {boolean} [restartable] */
  #stop(error, restartable = false) {
    if (this.#stopped) return;
    this.#stopped = error;
    this.release();
    const restart = () => {
      this.#stopped = undefined;
      this.syncSoon();
    };
    const panel = stoppedPanel(this.#element.ownerDocument, error.message, restartable ? restart : undefined);
    this.#root.replaceChildren(panel);
    this.#events.emit([["knightly-error", { message: error.message, setting: null }]]);
  }
}
