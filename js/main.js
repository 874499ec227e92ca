// The entry of knightly.js. The build wraps it in `function knightly(payload)`, whose own text is the worker's script
// and, with the payload, the offline file's: neither has to be fetched.

import { createElementClass } from "./element.js";
import { compile, Engine } from "./engine.js";
import { createFunctions } from "./functions.js";
import { Jobs } from "./jobs.js";
import { servePage } from "./page.js";
import { serveAsWorker } from "./workshop.js";

/** @param {string} wasm */
function start(wasm) {
  const engine = new Engine(compile(wasm));
  // Each board reports a failure to load in place, and a page that awaits `ready` still sees it.
  engine.ready.catch(() => {});
  const jobs = new Jobs(engine, `(${knightly})()`);
  globalThis.Knightly = createFunctions(engine, jobs);
  if (typeof customElements === "undefined" || customElements.get("knightly-board")) return;

  const home = document.currentScript?.getAttribute("src")
    ? /** @type {HTMLScriptElement} */ (document.currentScript).src
    : "";
  const services = {
    engine,
    jobs,
    home: home.replace(/[^/]*(?:[?#].*)?$/, ""),
    script: () => `(${knightly})("${wasm}")`,
  };
  customElements.define("knightly-board", createElementClass(services, globalThis.Knightly));
  /** @type {import("../knightly").KnightlyBoard | null} */
  const pageBoard = document.querySelector("knightly-board[data-page]");
  if (pageBoard) servePage(pageBoard);
}

if (payload === undefined) serveAsWorker();
else if (!globalThis.Knightly?.solve) start(payload);
