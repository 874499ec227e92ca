import { readFileSync } from "node:fs";
import { test as base, expect } from "../embedding/host.js";

export { expect };

const cases = (name) => JSON.parse(readFileSync(new URL(`../../cases/${name}.json`, import.meta.url), "utf8"));
export const [PROGRAMS, VERDICTS] = ["programs", "verdicts"].map(cases);
export const program = (name) => PROGRAMS.find((it) => it.name === name);

export const checkIn = (page, settings, options) =>
  page.evaluate(([settings, options]) => Knightly.check(settings, options), [settings, options]);

export const test = base.extend({
  /** One page for all of a worker's tests, as Python is slow to start. */
  checker: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage();
      await page.goto(site.page(`<script src="${site.home}knightly.js"></script>`));
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],

  /** Of grid paths, unless the settings say otherwise. */
  check: ({ checker }, use) =>
    use((language, code, settings, options) =>
      checkIn(checker, { problem: "grid", language, code, ...settings }, options),
    ),
});
