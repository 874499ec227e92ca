// The entry of knightly-lessons.js, which knightly.js loads to make a lesson, to show one from the address, or for an LMS.

import { saveCoursePackage } from "./builder/course.js";
import { mountPanel } from "./builder/panel.js";
import { showLinked } from "./builder/reader.js";
import { Reporter } from "./lms/reporter.js";

/** @type {import("../element/types").LessonsPart} */
const part = {
  mountPanel,
  showLinked,
  savePackage: saveCoursePackage,
  joinLms: (lesson, core) => new Reporter(lesson, core),
};
document.currentScript?.dispatchEvent(new CustomEvent("knightly-part", { detail: part }));
