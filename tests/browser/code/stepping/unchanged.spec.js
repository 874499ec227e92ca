// Recording never changes what code does: seeded mutants of awkward programs end alike with it and without.

import { mutants, seeded, shuffled } from "../mutations/mutants.js";
import { expect, test } from "../running.js";
import { JAVASCRIPT, PYTHON } from "./awkward.js";

const MUTANTS = Number(process.env.MUTANTS ?? 25) || Infinity;
const record = { steps: 100_000, room: 3_000_000, reads: 1000, followsNames: false };

for (const [language, programs] of Object.entries({ python: PYTHON, javascript: JAVASCRIPT })) {
  for (const [at, program] of programs.entries()) {
    test(`${language} program ${at + 1} and its mutants do the same when they are recorded`, async ({
      run,
      outline,
    }) => {
      const others = shuffled(mutants(program), seeded(`${language} ${at}`)).slice(0, MUTANTS);
      test.setTimeout(90_000 + 2000 * others.length);
      for (const { code, change = "no change" } of [{ code: program }, ...others]) {
        if (!(await outline(language, code))) continue;
        const ending = async (batch) => {
          const [{ printed, failure }] = await run(language, code, [{ steps: 1e6 }], batch);
          // JavaScript's message is taken from a plain run.
          return { printed, failure: failure && { ...failure, ...(language === "javascript" && { message: "" }) } };
        };
        const plain = await ending({});
        if (code === program) expect(plain.failure).toBeUndefined();
        if (["steps", "depth", "memory", "clock"].includes(plain.failure?.kind)) continue;
        for (const followsNames of [false, true]) {
          expect(await ending({ record: { ...record, followsNames } }), change).toEqual(plain);
        }
      }
    });
  }
}
