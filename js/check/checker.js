// The checker's wasm. Each use has an instance of its own, so none is left with another's memory.

import { createGlue, WASM } from "knightly:checker";
import { unpack } from "../loader/unpack.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export async function createChecker() {
  compiled ??= unpack(WASM).then(WebAssembly.compile);
  const module = await compiled;
  const checker = createGlue();
  await checker({ module_or_path: module });
  return checker;
}
