// The entry of knightly-lessons.js, which knightly.js loads for Make a lesson, or for a lesson in the address.

import { mountPanel } from "./panel.js";
import { showLinked } from "./reader.js";

/** @type {import("../../element/types").LessonsPart} */
const part = { mountPanel, showLinked };
document.currentScript?.dispatchEvent(new CustomEvent("knightly-part", { detail: part }));
