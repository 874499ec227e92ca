// The scripts that stand beside knightly.js, and are loaded only when they are needed.

/** @typedef {import("./types").PartName} PartName */

export class Parts {
  /** @type {Map<PartName, Promise<unknown>>} */
  #loaded = new Map();
  /** The function that each is wrapped in, once it has loaded. @type {Map<PartName, Function>} */
  #wrappers = new Map();
  #own = globalThis.document?.currentScript;

  /** @param {PartName} name */
  address(name) {
    const home = document.querySelector("[data-knightly-home]")?.getAttribute("data-knightly-home");
    const own = this.#own instanceof HTMLScriptElement && this.#own.src;
    return beside?.[name]?.() ?? new URL(`knightly-${name}.js`, own || home || document.baseURI);
  }

  /**
   * By a script tag, which works from disk and from any origin. One that fails is tried again.
   * @template {PartName} Name @param {Name} name
   */
  load(name) {
    const loading = this.#loaded.get(name) ?? this.#fetch(name);
    this.#loaded.set(name, loading);
    loading.catch(() => this.#loaded.delete(name));
    return /** @type {Promise<import("./types").PartsByName[Name]>} */ (loading);
  }

  /** The text of one that has loaded. @param {PartName} name */
  source(name) {
    return `(${this.#wrappers.get(name)})();\n`;
  }

  /** The source of a `beside` that holds those of these that have loaded. @param {PartName[]} names */
  carried(names) {
    const held = names.filter((name) => this.#wrappers.has(name));
    // No `<` may be left, as one could end the script's tag.
    const quoted = (/** @type {PartName} */ name) => JSON.stringify(this.source(name)).replaceAll("<", "\\x3c");
    return `{${held.map((name) => `${name}: () => new URL(URL.createObjectURL(new Blob([${quoted(name)}])))`)}}`;
  }

  /** @param {PartName} name */
  async #fetch(name) {
    const script = document.createElement("script");
    try {
      const part = await new Promise((resolve, reject) => {
        script.addEventListener("knightly-part", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
        script.onload = script.onerror = reject;
        Object.assign(script, { nonce: this.#own?.nonce ?? "", src: this.address(name).href });
        document.head.append(script);
      });
      this.#wrappers.set(name, Reflect.get(script, "wrapper"));
      return part;
    } catch (cause) {
      throw new Error(`knightly-${name}.js did not load. It must stand beside knightly.js, and be allowed here.`, {
        cause,
      });
    } finally {
      script.remove();
    }
  }
}
