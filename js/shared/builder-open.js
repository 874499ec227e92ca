// Whether this tab has the lesson builder open, so that a reload opens it again.

import { attempt } from "./attempt.js";

const key = () => `knightly ${location.pathname} builder`;

export const wasBuilderOpen = () => Boolean(attempt(() => sessionStorage.getItem(key())));

/** @param {boolean} isOpen */
export function noteBuilderOpen(isOpen) {
  attempt(() => (isOpen ? sessionStorage.setItem(key(), "open") : sessionStorage.removeItem(key())));
}
