// The time to a verdict on a learner's table, run inside the page.

/** Each with its target in milliseconds, and its name in tests/cases/programs.json. */
export const CHECKS = [
  ["JavaScript: a grid with walls, from standard input", 2000, "js-walls-atcoder-stdin"],
  ["JavaScript: knight walks", 2000, "js-knight-bigint-layers"],
  ["JavaScript: a wrong table, shrunk and named", 2000, "js-min-zero-off-the-board"],
  ["Python: a grid with walls", 5000, "py-walls-solution-no-list-import"],
  ["Python: knight walks", 5000, "py-knight-shared-default-memo"],
  ["Python: a wrong table, shrunk and named", 5000, "py-walls-ones-past-a-wall"],
];

/** The first time includes loading. */
export async function timeChecks(number, rounds) {
  const programs = await (await fetch("/tests/cases/programs.json")).json();
  const { code, language, problem, question, verdict } = programs.find(({ name }) => name === CHECKS[number][2]);
  const times = [];
  for (let round = 0; round <= rounds; round++) {
    const begun = performance.now();
    const result = await Knightly.check({ code, language, problem, question });
    times.push(performance.now() - begun);
    if (result.verdict !== verdict) throw new Error(`${CHECKS[number][0]}: ${result.message}`);
  }
  return times;
}
