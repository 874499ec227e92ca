// Prints the weight of knightly.js as a server would send it, and fails if only an accident could explain it.
// The real budget is the first board's time, which the benchmark shows.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

const LIMIT = 800_000;

const size = gzipSync(await readFile("dist/knightly.js")).length;
console.log(`knightly.js is ${size.toLocaleString("en")} bytes gzipped; the limit is ${LIMIT.toLocaleString("en")}.`);
if (size > LIMIT) process.exit(1);
