// The entry of knightly-code.js, which knightly.js loads when code is first written or checked.

import { checkForPage, traceForPage } from "./function.js";
import { mountPanel } from "./panel/panel.js";
import { mountRecurrence } from "./panel/recurrence.js";

/** @type {import("../element/types").CodePart} */
const part = {
  check: checkForPage,
  trace: traceForPage,
  mountPanel,
  mountRecurrence,
};
document.currentScript?.dispatchEvent(new CustomEvent("knightly-part", { detail: part }));
