// The lessons of the course, as a teacher takes them: to change, or as they are for an LMS.

import { COURSE, COURSE_CSS } from "knightly:lessons";
import { savePackage } from "./files.js";
import { lessonIn, readLesson } from "./markup.js";

/** Inert, with its title, and without its links to the rest of the course. @param {string} name */
function elementOf(name) {
  const found = COURSE.find((it) => it.name === name);
  if (!found) throw new Error(`The course has no lesson called “${name}”.`);
  const lesson = lessonIn(found.html);
  lesson.setAttribute("title", found.title);
  for (const link of lesson.querySelectorAll(".onward")) link.closest("p")?.remove();
  return lesson;
}

/** @param {string} name */
export const courseLesson = async (name) => readLesson(elementOf(name));

/** @param {string} name @param {import("../../element/types").Core} core */
export function saveCoursePackage(name, core) {
  const lesson = elementOf(name);
  return savePackage({ title: lesson.getAttribute("title") ?? "", lesson, css: COURSE_CSS }, core);
}
