// The lessons in site/course/, which a test holds to their files.

import { make } from "../../shared/make.js";

const LESSONS = {
  stairs: "Stairs",
  "grid-paths": "Grid paths",
  "cheapest-path": "The cheapest path",
  "knight-walks": "Knight walks",
  "knights-in-peace": "Knights in peace",
};

/** @param {string} home */
export function courseLinks(home) {
  return Object.entries(LESSONS).map(([file, title], at) =>
    make("a", { class: "button", href: `${home}course/${file}.html`, target: "_top" }, `${at + 1}. ${title}`),
  );
}
