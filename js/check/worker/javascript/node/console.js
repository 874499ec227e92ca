// Node's console. Values are written by Node's own code, so a BigInt ends in n.

import { format, inspect } from "node-inspect-extracted";

const SILENT = "assert clear count countReset groupEnd time timeEnd timeLog trace".split(" ");

/** @param {unknown} data */
function table(data) {
  if (typeof data !== "object" || data === null) return format(data);
  const rows = Object.entries(data).map(([index, row]) => ({
    index,
    cells: typeof row === "object" && row !== null ? row : { Values: row },
  }));
  const columns = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells)))];
  const lines = [
    ["(index)", ...columns],
    ...rows.map(({ index, cells }) => [index, ...columns.map((it) => (it in cells ? inspect(cells[it]) : ""))]),
  ];
  const widths = lines[0].map((_, at) => Math.max(...lines.map((line) => line[at].length)));
  const [head, ...body] = lines.map((line) => `│ ${line.map((cell, at) => cell.padEnd(widths[at])).join(" │ ")} │`);
  const rule = (/** @type {string} */ [left, middle, right]) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  return [rule("┌┬┐"), head, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}

export class Console {
  Console = Console;

  /** Its methods work apart from it, as in `const { log } = console`. @param {any} given A stream, or options with one. */
  constructor(given) {
    const print = (/** @type {string} */ text) => void (given.stdout ?? given).write(`${text}\n`);
    this.log = this.info = this.debug = (/** @type {unknown[]} */ ...values) => print(format(...values));
    this.group = (/** @type {unknown[]} */ ...labels) => (labels.length > 0 ? this.log(...labels) : undefined);
    this.dir = (/** @type {unknown} */ value, /** @type {object} */ options) => print(inspect(value, options));
    this.table = (/** @type {unknown} */ data) => print(table(data));
    for (const name of ["error", "warn", ...SILENT]) Object.assign(this, { [name]() {} });
  }
}
