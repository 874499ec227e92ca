// Fails if knightly.js is over its cap, gzipped as a server would send it.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

const CAP = 350_000;

const size = gzipSync(await readFile("dist/knightly.js")).length;
console.log(`knightly.js is ${size.toLocaleString("en")} bytes gzipped; the cap is ${CAP.toLocaleString("en")}.`);
if (size > CAP) process.exit(1);
