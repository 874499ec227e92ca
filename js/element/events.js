// Dispatches an element's events in order. A listener may change the board: the events of that change wait their turn,
// so the last that is heard is the truth.

const MAX_CHAINED_EVENTS = 1000;

export class EventQueue {
  /** Empty unless one of them is being dispatched. @type {CustomEvent[]} */
  #queue = [];
  #target;

  /** @param {EventTarget} target */
  constructor(target) {
    this.#target = target;
  }

  /** @param {import("./types").BoardEvent[]} events */
  emit(events) {
    const dispatching = this.#queue.length > 0;
    for (const [name, detail] of events) {
      this.#queue.push(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }
    if (dispatching) return;
    // A loop between listeners would otherwise hang the page, where recursion would have overflowed.
    for (let sent = 0; sent < MAX_CHAINED_EVENTS && sent < this.#queue.length; sent++) {
      this.#target.dispatchEvent(this.#queue[sent]);
    }
    if (this.#queue.splice(0).length > MAX_CHAINED_EVENTS) {
      reportError(new Error("The listeners of this <knightly-board> keep changing it in answer to its own events."));
    }
  }
}
