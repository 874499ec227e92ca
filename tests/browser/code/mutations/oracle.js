// Judges code without the checker: it runs in python3 or Node, and its values are set beside a brute force's.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ANSWERS } from "./answers.js";
import { CONTRACTS } from "./contracts.js";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const RUNNERS = {
  python: ["python3", ["-I", beside("run.py")]],
  javascript: [process.execPath, ["--max-old-space-size=512", beside("run.js")]],
};

/**
 * Gives a result for each input, up to the first failure. A function is loaded once, and a program runs afresh.
 *
 * A value has whichever apply of `whole` (its digits), `real`, `isRounded` (a JavaScript number), `flag` and `other`.
 * A `failure` is "syntax", "stopped" after too many steps, or what was thrown.
 */
function run(language, job) {
  const { stdout, stderr, status, error } = spawnSync(...RUNNERS[language], {
    input: JSON.stringify(job),
    encoding: "utf8",
    maxBuffer: 1 << 26,
    timeout: 60_000,
  });
  const isExhausted = error?.code === "ETIMEDOUT" || /out of memory|invalid size/i.test(stderr);
  if (status !== 0 && !isExhausted) throw error ?? new Error(stderr);
  const results = stdout
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  return isExhausted ? [...results, { failure: "stopped" }] : results;
}

export function oracle({ contract: name, language, entry }, random) {
  const { problem, question = name, settings, small, large, allows = () => true, give, forms } = CONTRACTS[name];
  const answer = ANSWERS[question];
  const trials = (boards, isSmall) =>
    boards.filter(allows).map((board) => ({ board, isSmall, answer: answer({ ...board, ...settings }) }));
  const all = [...trials(small(random), true), ...trials(large(random), false)];
  const inputs = all.map(({ board }) => give(board));

  return {
    settings: { problem, question, ...settings },
    allows,

    /** "right", "wrong", "syntax", or "slow" if it is right until it is stopped on a large board. */
    judge(code) {
      const results = run(language, { code, entry, inputs });
      const { failure } = results.at(-1);
      if (failure === "syntax") return failure;
      const isSlow = failure === "stopped" && !all[results.length - 1].isSmall;
      const finished = isSlow ? results.slice(0, -1) : results;
      const keepsTo = (form) => finished.every((result, at) => form.accepts(all[at].answer, result));
      if (!forms.some(keepsTo)) return "wrong";
      return isSlow ? "slow" : "right";
    },

    /** Whether the checker's smallest board has the answer that it names, and whether the code misses that. */
    replay(code, { settings, after, expected }) {
      const right = answer(settings);
      const shown = forms.filter((form) => form.isShown(right, expected));
      const boards = after ? [after, settings] : [settings];
      const results = run(language, { code, entry, inputs: boards.map(give) });
      const result = results.at(-1);
      const fails = results.length === boards.length && !shown.some((form) => form.accepts(right, result));
      return { answer: String(right), result, isExpected: shown.length > 0, fails };
    },
  };
}
