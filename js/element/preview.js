// The class of <knightly-preview>: a board as learners will have it, small, and only to be looked at.

import { LONG_TEXT } from "knightly:glue";
import { createPrivateBoard } from "./measure.js";

const WIDTH = 820;

export function createPreviewClass() {
  return class extends HTMLElement {
    static observedAttributes = ["link"];

    #board = createPrivateBoard(this);
    #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

    connectedCallback() {
      Object.assign(this.#board.style, { position: "absolute", width: `${WIDTH}px`, transformOrigin: "0 0" });
      this.#board.inert = true;
      for (const element of [this, this.#board]) this.#observer.observe(element);
    }

    disconnectedCallback() {
      this.#observer.disconnect();
    }

    /** Later, as the board round it is in the middle of drawing. */
    attributeChangedCallback() {
      queueMicrotask(() => {
        const link = this.getAttribute("link") ?? "";
        this.hidden = !link || link.length > LONG_TEXT;
        if (!this.hidden) this.#board.link = `${link}&remember=false`;
      });
    }

    #fit() {
      const scale = this.clientWidth / WIDTH;
      this.#board.style.scale = String(scale);
      this.style.height = `${this.#board.offsetHeight * scale}px`;
    }
  };
}
