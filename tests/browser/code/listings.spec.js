// The app's own listings, given back to it as a learner's code.

import { readdirSync } from "node:fs";
import { expect, test } from "./checking.js";

const LISTED = [
  ...["table", "memo", "recursion"].flatMap((method) =>
    [
      "start=5,2&target=4,4",
      "question=survival",
      "problem=grid",
      "problem=grid&size=4x5&walls=1,1&base=target",
      "problem=grid&question=min&weights=1+3+1;1+5+1;4+2+1",
      "problem=grid&question=max&weights=1+3+1;1+5+1;4+2+1",
      "problem=grid&question=game&size=4x5",
      "problem=grid&size=1x9&strides=0,1+0,2",
    ].map((link) => `${link}&method=${method}`),
  ),
  "question=shortest",
  "piece=king&walls=1,1&target=2,2&modulus=7",
  "problem=grid&method=memo&mirror",
  "problem=grid&size=3x4&diagonal",
  "problem=attacks&knights=1,1+2,3",
  "problem=attacks&question=removals&knights=1,1+2,3",
  "problem=attacks&question=placements&size=4",
];

const CLASSICS = readdirSync("crates/classics/problems").map((file) => file.replace(".toml", ""));

async function* listingsOn(board) {
  for (const language of ["JavaScript", "Python"]) {
    await board.press(language);
    yield { language: language.toLowerCase(), code: await board.copy("Copy the code") };
  }
}

/** Its value, or its message, and how many writes and calls it has. */
const traceIn = (page, listing) =>
  page.evaluate(async (listing) => {
    const { value, message, tables, calls } = await Knightly.trace(listing);
    return { value, message, steps: tables.flatMap((table) => table.writes).length + calls.length };
  }, listing);

for (const link of LISTED) {
  test(`the listings for ${link} are not called wrong, and can be stepped through`, async ({
    open,
    check,
    checker,
  }) => {
    const board = await open(link);
    const opener = board.button(/^Code( and costs)?$/);
    if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
    for await (const listing of listingsOn(board)) {
      const result = await check(listing.language, listing.code, await board.settings());
      expect(link.includes("recursion") ? ["slow", "passed"] : ["passed"], result.message).toContain(result.verdict);
      const { message, steps } = await traceIn(checker, listing);
      if (message)
        expect([link, message]).toEqual([expect.stringMatching("recursion"), expect.stringMatching("limit")]);
      expect(steps).toBeGreaterThan(0);
    }
  });
}

for (const question of CLASSICS) {
  test(`the listings for ${question} give its answer when they are stepped through`, async ({ open, checker }) => {
    const board = await open(`problem=recurrence&question=${question}`);
    const answer = await board.element.evaluate(async (it) => String((await it.result).value));
    for (const method of ["Table", "Memo", "Recursion"]) {
      await board.press(new RegExp(`^${method}`));
      for await (const listing of listingsOn(board)) {
        const { value, message, steps } = await traceIn(checker, listing);
        expect([value?.toLowerCase(), message, steps > 0], listing.code).toEqual([answer, undefined, true]);
      }
    }
  });
}
