// A lesson as one HTML file that works offline, and as a SCORM 1.2 package. Each holds only the parts that its pages need.

import { PART_BYTES } from "knightly:lessons";
import { strToU8, zipSync } from "fflate";
import { make } from "../../shared/make.js";
import { boardsIn, settingsOf } from "../boards.js";

/** @typedef {import("../../element/types").Core} Core */
/** @typedef {{ title: string, lesson: Element, css: string }} Handout Its lesson is inert. */

const RELEASE_MS = 60_000;
/** Of knightly.js and of this part, which are mostly base64. */
const DEFLATED_SHARE = 0.8;

/** @param {Element} lesson @returns {("code" | "python")[]} */
function partsFor(lesson) {
  const boards = boardsIn(lesson).map(settingsOf);
  const coding = boards.filter((it) => it("mode") === "code" || it("problem") === "code");
  if (coding.some((it) => !["javascript", "table"].includes(it("language")))) return ["code", "python"];
  return coding.length > 0 || boards.some((it) => it("problem") === "recurrence") ? ["code"] : [];
}

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Of the file, and of the package. @param {Element} lesson @param {Core} core */
export function sizesOf(lesson, core) {
  const own = core.script().length + lesson.outerHTML.length;
  const [sizes, parts] = [[own, own * DEFLATED_SHARE], partsFor(lesson)];
  return sizes.map((size, form) => megabytes(parts.reduce((sum, it) => sum + PART_BYTES[it][form], size)));
}

/** @param {Handout} handout @param {string} script */
function pageOf({ title, lesson, css }, script) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${make("title", {}, title || "A Knightly lesson").outerHTML}
<link rel="icon" href="data:,">
<style>${css}</style>
<main${partsFor(lesson).includes("python") ? "" : " data-knightly-without-python"}>${lesson.outerHTML}</main>
${script}
</html>
`;
}

/** @param {string} title @param {string[]} files */
function manifestOf(title, files) {
  // XML has no place for control characters, or for half of an emoji.
  const words = title.replace(/[\p{Control}\p{Surrogate}\ufffe\uffff]/gu, " ").trim() || "A Knightly lesson";
  const titled = `<title>${new XMLSerializer().serializeToString(new Text(words))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="knightly" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      ${titled}
      <item identifier="lesson" identifierref="page">${titled}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${files.map((file) => `<file href="${file}"/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`;
}

/** Gives the words that say so. @param {Blob} blob @param {string} title @param {string} ending */
function save(blob, title, ending) {
  const href = URL.createObjectURL(blob);
  const download = `${title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "knightly-lesson"}.${ending}`;
  make("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_MS);
  return `${download} is among your downloads, with ${megabytes(blob.size)}.`;
}

/** @param {Handout} handout @param {Core} core */
export async function saveFile(handout, core) {
  const parts = partsFor(handout.lesson);
  await Promise.all(parts.map((name) => core.parts.load(name)));
  const html = pageOf(handout, `<script>${core.script(parts)}</script>`);
  return save(new Blob([html], { type: "text/html" }), handout.title, "html");
}

/** @param {Handout} handout @param {Core} core */
export async function savePackage(handout, core) {
  const parts = /** @type {const} */ (["lessons", ...partsFor(handout.lesson)]);
  await Promise.all(parts.map((name) => core.parts.load(name)));
  handout.lesson.setAttribute("scorm", "");
  const texts = {
    "index.html": pageOf(handout, '<script src="knightly.js" defer></script>'),
    "knightly.js": core.script(),
    ...Object.fromEntries(parts.map((name) => [`knightly-${name}.js`, core.parts.source(name)])),
  };
  const files = Object.entries({ "imsmanifest.xml": manifestOf(handout.title, Object.keys(texts)), ...texts });
  const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])), { level: 1 });
  return save(new Blob([zip], { type: "application/zip" }), handout.title, "zip");
}
