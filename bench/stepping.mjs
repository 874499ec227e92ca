// Recording a learner's code, and stepping through it, run inside the page.

import { board, idle, part, timeEach, times, type } from "./hands.mjs";

const TABLE = {
  python: `def paths(n):
    dp = [[1] * (n + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000
    return dp[n][n]`,
  javascript: `function paths(n) {
  const dp = Array.from({ length: n + 1 }, () => Array(n + 1).fill(1));
  for (let i = 1; i <= n; i++) for (let j = 1; j <= n; j++) dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000;
  return dp[n][n];
}`,
};
const ROW = `function paths(n) {
  const dp = Array(n + 1).fill(1);
  for (let i = 1; i <= n; i++) for (let j = 1; j <= n; j++) dp[j] = (dp[j] + dp[j - 1]) % 1000;
  return dp[n];
}`;
const RECURSION = "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }";

const stepButton = () => board().shadowRoot.querySelector("knightly-code")?.shadowRoot?.querySelector(".runs button");

/** The time from the press until the first step is drawn. */
async function record(settings) {
  board().settings = { problem: "code", ...settings };
  while (!stepButton()) await idle();
  const begun = performance.now();
  stepButton().click();
  while (stepButton().textContent === "Stop") await idle(1);
  if (!part("player")) throw new Error("Nothing was recorded.");
  return performance.now() - begun;
}

async function timeRecordings(language) {
  const taken = [];
  for (let round = 0; round <= 5; round++) taken.push(await record({ language, code: TABLE[language], call: "100" }));
  return taken.slice(1);
}

async function timeSteps(code, call, table) {
  await record({ language: "javascript", code, call, table });
  const steps = times(40, (at) => 99_000 - 1_237 * at);
  // Two steps of a recursion may be explained in the same words.
  const caption = () => part("player").textContent;
  return timeEach(steps, (step) => type("Step", step), caption);
}

/** Each with its target in milliseconds, and a function that gives its times. */
export const STEPPING = [
  ["JavaScript: 10,000 writes are ready", 1000, () => timeRecordings("javascript")],
  ["Python: 10,000 writes are ready", 1000, () => timeRecordings("python")],
  ["100,000 writes: a step of a table", 16, () => timeSteps(TABLE.javascript, "316")],
  ["100,000 writes: a step of one row, unrolled", 16, () => timeSteps(ROW, "316", "dp unrolled")],
  ["100,000 calls: a step of the tree", 16, () => timeSteps(RECURSION, "30")],
];
