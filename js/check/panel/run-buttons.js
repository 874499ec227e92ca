// Check and Step through. One of them runs at a time, and its button stops it meanwhile.

import { make } from "../../shared/make.js";

const LABELS = { check: "Check", step: "Step through" };

/** @typedef {keyof typeof LABELS} Kind */

export class RunButtons {
  check = make("button", { class: "button primary", type: "button" }, LABELS.check);
  step = make("button", { class: "button", type: "button" }, LABELS.step);
  element = make("div", { class: "row runs" }, this.step, this.check);
  /** @type {{ kind: Kind, controller: AbortController } | undefined} */
  #running;

  /** @param {Record<Kind, () => void>} actions */
  constructor(actions) {
    for (const kind of /** @type {Kind[]} */ (Object.keys(LABELS))) {
      this[kind].onclick = ({ detail }) => {
        // Safari gives a button no focus, and a phone's keyboard would stay over the verdict.
        this[kind].focus();
        // The second of a double click would stop what the first began.
        if (detail < 2) this.#running?.kind === kind ? this.stop() : actions[kind]();
      };
    }
  }

  get isBusy() {
    return Boolean(this.#running);
  }

  stop() {
    this.#running?.controller.abort();
  }

  /** Stops the run before. @param {Kind} kind */
  begin(kind) {
    this.stop();
    const controller = new AbortController();
    this.#show({ kind, controller });
    return controller.signal;
  }

  /** Whether that run was still the latest. @param {AbortSignal} signal */
  end(signal) {
    const isLatest = this.#running?.controller.signal === signal;
    if (isLatest) this.#show(undefined);
    return isLatest;
  }

  /** @param {{ kind: Kind, controller: AbortController } | undefined} running */
  #show(running) {
    this.#running = running;
    this.check.textContent = running?.kind === "check" ? "Stop" : LABELS.check;
    this.step.textContent = running?.kind === "step" ? "Stop" : LABELS.step;
  }
}
