// Runs JavaScript for oracle.js, which describes the job and the results.

import { readFileSync, writeSync } from "node:fs";
import { createContext, Script } from "node:vm";
import { parse } from "acorn";

const MAX_STEPS = 10_000_000;

/** With a step counted in the body of each loop and function. */
function counted(code) {
  const insertions = [];
  const visit = (node) => {
    const { type = "", body } = node;
    if (/^(For|While|Function|ArrowFunction)/.test(type)) {
      const [opening, closing] = type.includes("Function") && node.expression ? ["(step(),", ")"] : ["{step();", "}"];
      insertions.push([body.start, opening], [body.end, closing]);
    }
    for (const part of Object.values(node)) if (part && typeof part === "object") visit(part);
  };
  visit(parse(code, { ecmaVersion: "latest" }));
  insertions.sort((a, b) => b[0] - a[0]);
  return insertions.reduce((text, [at, part]) => text.slice(0, at) + part + text.slice(at), code);
}

function described(value) {
  if (typeof value === "boolean") return { flag: value };
  if (typeof value === "bigint") return { whole: String(value) };
  if (!Number.isFinite(value)) return { other: String(value) };
  return { real: value, isRounded: true, ...(Number.isInteger(value) && { whole: String(BigInt(value)) }) };
}

const report = (result) => writeSync(1, `${JSON.stringify(result)}\n`);
const { code, entry, inputs } = JSON.parse(readFileSync(0, "utf8"));
let steps = 0;
const step = () => {
  if (++steps > MAX_STEPS) throw "stopped";
};

try {
  // In a function, a program's variables are new each time that it runs, and globals are quick to reach.
  const script = new Script(`(step, require, console, Math) => {${counted(code)}\nreturn ${entry};}`);
  const load = script.runInContext(createContext());
  const solve = entry && load(step, undefined, undefined, Math);
  for (const given of inputs) {
    steps = 0;
    if (solve) {
      report(described(solve(...given)));
    } else {
      const printed = [];
      load(step, () => ({ readFileSync: () => given }), { log: (value) => printed.push(value) }, Math);
      report({ whole: printed.join("\n") });
    }
  }
} catch (error) {
  report({ failure: error instanceof SyntaxError ? "syntax" : String(error) });
}
