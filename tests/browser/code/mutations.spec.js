// MUTANTS is how many of each solution are checked, or "all". MUTATION_SEED draws others, and other boards.

import { expect, test } from "./checking.js";
import { JAVASCRIPT } from "./mutations/javascript.js";
import { mutants, seeded, shuffled } from "./mutations/mutants.js";
import { oracle } from "./mutations/oracle.js";
import { PYTHON } from "./mutations/python.js";

const { MUTANTS = "6" } = process.env;
const COUNT = MUTANTS === "all" ? Infinity : Number(MUTANTS);
if (!(COUNT >= 1)) throw new RangeError(`MUTANTS must be a number from 1, or "all", not "${MUTANTS}".`);

/** What is untrue in the checker's result for a mutant. */
function untruths({ allows, replay }, code, truth, { verdict, smallest }) {
  if (verdict === "passed") return truth === "wrong" ? ["it is wrong, but passed"] : [];
  if (!smallest) return [];
  const board = JSON.stringify(smallest.settings).slice(0, 300);
  if (![smallest.settings, smallest.after ?? smallest.settings].every(allows)) return [`the contract has no ${board}`];
  const { answer, result, isExpected, fails } = replay(code, smallest);
  if (!isExpected) return [`the answer is ${answer}, not ${smallest.expected}, on ${board}`];
  return fails ? [] : [`it gives ${JSON.stringify(result)}, and does not fail, on ${board}`];
}

for (const [language, solutions] of Object.entries({ python: PYTHON, javascript: JAVASCRIPT })) {
  for (const [contract, entry, code] of solutions) {
    test(`mutants of ${contract} in ${language} get true verdicts`, async ({ check }) => {
      const random = seeded(`${contract} ${language}`);
      const native = oracle({ contract, language, entry }, random);
      const all = shuffled(mutants(code, entry), random);
      test.setTimeout(90_000 + 20_000 * Math.min(COUNT, all.length));

      expect(native.judge(code)).toBe("right");
      const { verdict, message } = await check(language, code, native.settings);
      expect(verdict, message).toBe("passed");

      const [truths, faults] = [[], []];
      for (const mutant of all) {
        if (truths.length >= COUNT && truths.includes("wrong")) break;
        const truth = native.judge(mutant.code);
        if (truth === "syntax") continue;
        truths.push(truth);
        const result = await check(language, mutant.code, native.settings);
        const found = untruths(native, mutant.code, truth, result);
        faults.push(...found.map((fault) => `With ${mutant.change}, ${fault}. The checker said: ${result.message}`));
      }
      expect(faults).toEqual([]);
      expect(truths).toContain("wrong");
    });

    if (!code.includes("memo.clear()")) continue;
    test(`a memo of ${contract} in ${language} that is never cleared fails after another board`, async ({ check }) => {
      const native = oracle({ contract, language, entry }, seeded(contract));
      const stale = code.replace("memo.clear()", "");
      expect(native.judge(stale)).toBe("wrong");
      const result = await check(language, stale, native.settings);
      expect(untruths(native, stale, "wrong", result), result.message).toEqual([]);
      expect(native.replay(stale, { ...result.smallest, after: null }).fails).toBe(false);
    });
  }
}
