// The entry of knightly.js. The build wraps it in `function knightly(payload)`, whose own text is the worker's script
// and, with the payload, the offline file's: neither has to be fetched.

import { QUESTIONS } from "knightly:glue";
import { createElementClass } from "./element/element.js";
import { FirstDraw } from "./element/first-draw.js";
import { createFunctions } from "./element/functions.js";
import { createPackageClass, createPanelClass } from "./element/lazy.js";
import { pageRole, serveLesson, servePage } from "./element/page.js";
import { Parts } from "./element/parts.js";
import { createPreviewClass } from "./element/preview.js";
import { createApologyClass, isTooOld } from "./element/too-old.js";
import { isLessonAddress } from "./lessons/address.js";
import { createLessonClass } from "./lessons/element.js";
import { compile, Engine } from "./loader/engine.js";
import { Jobs } from "./worker/jobs.js";
import { serveAsWorker } from "./worker/runner.js";

/** @param {string} wasm */
function start(wasm) {
  const engine = new Engine(compile(wasm));
  const firstDraw = new FirstDraw(engine);
  const jobs = new Jobs(engine, `(${knightly})()`);
  /** @type {import("./element/types").Core} */
  const core = {
    parts: new Parts(),
    script: (carried = []) => `(${knightly})("${wasm}", ${core.parts.carried(carried)})`,
    read: (settings) => engine.run((wasm) => wasm.readSettings(settings)),
    ready: () => engine.ready,
    mergeRecords: (own, other) => engine.run((wasm) => wasm.mergeRecords(own, other)),
    labelOf: (problem = "knight", question) =>
      QUESTIONS.find(([ofProblem, name]) => ofProblem === problem && name === (question ?? name))?.[2],
  };
  const functions = createFunctions(engine, jobs, firstDraw, core);
  globalThis.Knightly = functions;
  if (typeof customElements === "undefined" || customElements.get("knightly-board")) return;

  if (isTooOld()) return customElements.define("knightly-board", createApologyClass());
  const services = { engine, jobs, firstDraw, home: findHome(), script: core.script };
  customElements.define("knightly-code", createPanelClass("code", core));
  customElements.define(
    "knightly-recurrence",
    createPanelClass("code", core, (part, it) => part.mountRecurrence(it)),
  );
  customElements.define("knightly-builder", createPanelClass("lessons", core));
  customElements.define("knightly-package", createPackageClass(core));
  customElements.define("knightly-preview", createPreviewClass());
  // First, so that a board can ask whether its page is on show.
  customElements.define("knightly-lesson", createLessonClass(core));
  customElements.define("knightly-board", createElementClass(services, functions));
  const pageBoard = [...document.querySelectorAll("knightly-board")].find(pageRole);
  if (pageBoard) isLessonAddress() ? serveLesson(pageBoard, core) : servePage(pageBoard, core);
}

/** Loaded as a module there is no current script; and beside a host's own bundle there is no app to link to. */
function findHome() {
  const ownName = /\/knightly\.js(?:[?#].*)?$/;
  const scripts = [document.currentScript, ...document.scripts];
  const addresses = scripts.map((script) => (script instanceof HTMLScriptElement ? script.src : ""));
  return addresses.find((address) => ownName.test(address))?.replace(ownName, "/") ?? "";
}

if (payload === undefined) serveAsWorker();
// An element with id="Knightly" is a global of that name too.
else if (typeof globalThis.Knightly?.solve !== "function") start(payload);
