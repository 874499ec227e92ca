// Loads the wasm, and loads it afresh after a trap.

import { createGlue } from "knightly:glue";
import { unpackXz } from "./unpack-xz.js";

/** @typedef {import("../element/types").Wasm} Wasm */

const CANNOT_START =
  "Knightly needs WebAssembly, which could not start here. If this page has a Content-Security-Policy, it must " +
  "allow 'wasm-unsafe-eval'; otherwise, try a newer browser.";

/** @param {string} payload The wasm, as the build packs it. */
export async function compile(payload) {
  return WebAssembly.compile(await unpackXz(payload));
}

/** @param {unknown} error */
const isTrap = (error) => error instanceof WebAssembly.RuntimeError;

/** One instance of the wasm, shared by all that run in this page or this worker. */
export class Engine {
  /** @type {Wasm | undefined} */
  wasm;
  /** @type {WebAssembly.Memory | undefined} */
  memory;
  /** Called after a trap, when all that the instance held is lost. @type {Set<() => void>} */
  trapListeners = new Set();

  /** @param {Promise<WebAssembly.Module>} module */
  constructor(module) {
    this.module = module;
    this.ready = this.#instantiate();
  }

  async #instantiate() {
    try {
      const module = await this.module;
      // After the wait: while a script runs, the glue resolves its address, which throws in a srcdoc frame.
      const wasm = createGlue();
      await wasm({ module_or_path: module });
      this.memory = wasm.linearMemory();
      this.wasm = wasm;
    } catch (cause) {
      throw new Error(CANNOT_START, { cause });
    }
  }

  /**
   * Every call into the wasm goes through here.
   * @template T
   * @param {(wasm: Wasm) => T} action
   */
  run(action) {
    const wasm = this.wasm;
    if (!wasm) throw new Error("Knightly is not ready: await Knightly.ready first.");
    try {
      return action(wasm);
    } catch (error) {
      if (isTrap(error) && this.wasm === wasm) {
        this.wasm = undefined;
        this.ready = this.#instantiate();
        for (const listener of [...this.trapListeners]) listener();
      }
      throw error;
    }
  }
}
