// One live board in the wasm, from when an element needs it until the element leaves the page.

import { keepLearner, learner, learnerName } from "../shared/learner.js";
import { keepForGood } from "../shared/records.js";
import { longTransfers } from "./huge/in-worker.js";
import { unpackLazily } from "./huge/packed.js";
import { measureHeight } from "./measure.js";
import { fillWindow, openWindow } from "./print-window.js";

/** @typedef {import("./types").Board} Board */

export class Session {
  #abort = new AbortController();
  #busy = false;
  /** @type {import("./types").BoardEvent[]} */
  #events = [];
  #engine;
  #owner;
  #client;
  #wasm;
  /** Made by the first call, so that a trap in the making is handled as any other. @type {Board | undefined} */
  #board;
  #makeBoard;

  /**
   * @param {import("./types").Services} services
   * @param {import("./types").SessionOwner} owner
   */
  constructor({ engine, jobs, home, script }, owner) {
    this.#engine = engine;
    this.#owner = owner;
    this.#client = jobs.client(({ job, reply, progress = 0, trapped }) => {
      if (trapped) owner.onOwnTrap();
      else if (reply instanceof Uint8Array) this.#relay((board) => board.reply(job, reply));
      else this.#relay((board) => board.progress(job, progress));
    });
    const shim = {
      /** @param {number} signal @param {unknown} payload */
      relay: (signal, payload) => this.#relay((board) => board.handle(signal, payload)),
      signal: this.#abort.signal,
      /** @param {number} job @param {Uint8Array} request */
      submit: (job, request) => this.#client.submit(job, { request }),
      ...longTransfers(jobs),
      stop: this.#client.stop,
      pushHistory: owner.onNavigate,
      owner: owner.name,
      isInALesson: owner.isInALesson,
      learner: learnerName,
      keepLearner,
      storagePrefix: () => learner.prefix,
      keepForGood() {
        keepForGood();
        // For a lesson in an LMS, which sends the work on.
        dispatchEvent(new Event("knightly-stored"));
      },
      announce: () => queueMicrotask(() => dispatchEvent(new Event("knightly-storage"))),
      /** @param {string} name @param {any} detail */
      emit: (name, detail) =>
        this.#events.push([name, name === "knightly-change" ? unpackLazily(detail, engine) : detail]),
      openWindow,
      fillWindow,
      /** @param {string} link @param {Uint32Array} widths @param {(height: number) => void} done */
      measure(link, [...widths], done) {
        // In a task of its own, as the dialog has only just been drawn.
        setTimeout(() => done(measureHeight(link, widths)));
      },
      /** @param {boolean} withEditor */
      script: (withEditor) => script(withEditor ? ["code"] : []),
    };
    this.#wasm = engine.wasm;
    this.#makeBoard = (/** @type {import("./types").Wasm} */ wasm) =>
      new wasm.Board(shim, owner.snapshot, owner.home ?? home, owner.isApp);
    engine.trapListeners.add(this.#onTrap);
  }

  /** Only the board that was running is to blame. */
  #onTrap = () => (this.#busy ? this.#owner.onOwnTrap() : this.#owner.onOtherTrap());

  /**
   * @template T
   * @param {(board: Board) => T} action
   */
  read(action) {
    this.#busy = true;
    try {
      return this.#engine.run((wasm) => {
        this.#board ??= this.#makeBoard(wasm);
        return action(this.#board);
      });
    } finally {
      this.#busy = false;
    }
  }

  /**
   * As `read`, and then sends the events that the call has queued.
   * @template T
   * @param {(board: Board) => T} action
   */
  change(action) {
    const result = this.read(action);
    this.#owner.onChange(this.#events.splice(0));
    return result;
  }

  /**
   * Drawing can fire events of its own, such as a blur, while the board is still in use.
   * @param {(board: Board) => void} action
   */
  #relay(action) {
    if (this.#busy) queueMicrotask(() => this.#relay(action));
    else if (!this.#abort.signal.aborted) this.change(action);
  }

  /** Whether the wasm is in the middle of a call, and so cannot take another. */
  get busy() {
    return this.#busy;
  }

  close() {
    this.#abort.abort();
    this.#client.close();
    this.#engine.trapListeners.delete(this.#onTrap);
    // After a trap the instance is gone, and with it all that was to be freed.
    if (this.#engine.wasm === this.#wasm) this.#engine.run(() => this.#board?.free());
  }
}
