// The ways in which a lesson comes into the builder.

import { COURSE } from "knightly:lessons";
import { strFromU8, unzipSync } from "fflate";
import { make } from "../../shared/make.js";
import { isLessonLink } from "../address.js";
import { button, row, textBox } from "./controls.js";
import { courseLesson } from "./course.js";
import { readHash } from "./link.js";
import { lessonIn, readLesson } from "./markup.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

const MAX_FILE_BYTES = 20_000_000;

/** @param {string} text */
async function readText(text) {
  return isLessonLink(text) && !text.includes("<knightly-lesson") ? readHash(text) : readLesson(lessonIn(text));
}

/** @param {File} file */
async function readFile(file) {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`This file is too large for a lesson: the limit is ${MAX_FILE_BYTES / 1e6} MB.`);
  if (!/\.zip$/i.test(file.name)) return readText(await file.text());
  const files = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter: ({ name, originalSize }) => name === "index.html" && originalSize <= MAX_FILE_BYTES,
  });
  return readText(strFromU8(files["index.html"] ?? new Uint8Array()));
}

/** @param {(lesson: Lesson) => void} take @param {string} [first] The name of a lesson of the course to open at once. */
export function opening(take, first) {
  const alert = make("p", { class: "error", role: "alert" });
  /** @param {Promise<Lesson>} reading */
  async function open(reading) {
    try {
      take(await reading);
      [box.value, alert.textContent, element.open] = ["", "", false];
    } catch (error) {
      [alert.textContent, element.open] = [/** @type {Error} */ (error).message, true];
    }
  }
  const box = textBox("A lesson to open", "Paste its link, its iframe or its HTML", () => alert.replaceChildren());
  const picker = make("input", { type: "file", accept: ".html,.htm,.zip", class: "unseen" });
  picker.onchange = () => {
    for (const file of picker.files ?? []) open(readFile(file));
    picker.value = "";
  };
  const course = make(
    "select",
    { "aria-label": "A lesson of the course" },
    ...COURSE.map((it) => new Option(it.title, it.name)),
  );
  const ways = [
    row(
      course,
      button("Open this one", () => open(courseLesson(course.value))),
    ),
    box,
    row(
      button("Open it", () => open(readText(box.value))),
      make("label", { class: "button file" }, "Choose its file", picker),
    ),
  ];
  const summary = make("summary", {}, "Open a lesson, to edit it");
  const element = make("details", { class: "section" }, summary, make("div", { class: "stack" }, ...ways, alert));
  if (first) open(courseLesson(first));
  return element;
}
