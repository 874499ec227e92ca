import { attempt } from "../shared/attempt.js";

/**
 * SCORM 1.2's `API`, in this window, those above it, or the same from its opener. Another origin's is out of reach.
 * @returns {Record<string, (...given: string[]) => unknown> | undefined}
 */
export function findApi() {
  /** @param {any} view @returns {any} */
  const from = (view) =>
    view &&
    !view.closed &&
    (attempt(() => view.API?.LMSInitialize && view.API) || (view.parent !== view && from(view.parent)));
  return from(window) || from(window.opener) || from(top?.opener) || undefined;
}
