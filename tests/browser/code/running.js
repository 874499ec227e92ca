// The interpreters by themselves, given the orders that the checker would give.

import { bundle, supplying } from "../../../scripts/lib/esbuild.mjs";
import { test as base, expect } from "../embedding/host.js";

export { expect };

const ENTRY = `
import { Interpreter } from "./js/check/interpreter.js";
const interpreters = (window.interpreters = { python: new Interpreter("python"), javascript: new Interpreter("javascript") });
let files;
const loadPython = () => files ??= new Promise((loaded) => {
  const script = Object.assign(document.createElement("script"), { src: window.home + "knightly-python.js" });
  script.addEventListener("knightly-part", ({ detail }) => loaded(detail));
  document.head.append(script);
});
window.outline = async (language, code) => {
  if (interpreters[language].isSpent) interpreters[language].close();
  await interpreters[language].start(loadPython);
  return (await interpreters[language].outline(code)).outline;
};
window.run = async (language, code, inputs, { name, without = [], constants = [], ...batch }) => {
  const { functions, statements } = await outline(language, code);
  const entry = {
    function: name ? functions.findIndex((it) => it.name === name) : null,
    statements: [...statements.keys()].filter((at) => statements[at].kind !== "demo" && !without.includes(at)),
    constants,
  };
  inputs = inputs.map((input) => ({ values: [], squares: (input.values ?? []).map(() => false), constants: [], stdin: "", steps: 5e6, ...input }));
  return interpreters[language].run(code, { entry, inputs, setup: 5e6, keepsState: false, progress: 0, ...batch });
};`;

/** The address of a page that has `outline` and `run`. */
export async function runnerPage(site) {
  const options = { format: "iife", target: "es2022", loader: { ".py": "text" } };
  const worker = await bundle({ ...options, entryPoints: ["js/check/worker/main.js"] });
  const plugins = [supplying("checker", { WORKER: worker.text }, "")];
  const { text } = await bundle({ ...options, stdin: { contents: ENTRY, resolveDir: "." }, plugins });
  const script = site.file(text, { "content-type": "text/javascript; charset=utf-8" });
  return site.page(`<script>home = "${site.home}"</script><script src="${script}"></script>`);
}

export const test = base.extend({
  /** One page for all of a worker's tests, as Python is slow to start. Its language writes 1.000 for a thousand. */
  runner: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage({ locale: "de-DE" });
      await page.goto(await runnerPage(site));
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],

  outline: ({ runner }, use) => use((...given) => runner.evaluate((given) => outline(...given), given)),

  /** The outcomes of the whole program, or of the function that the batch has the `name` of. */
  run: ({ runner }, use) =>
    use((language, code, inputs = [{}], batch = {}) =>
      runner.evaluate((given) => run(...given), [language, code, inputs, batch]),
    ),
});
