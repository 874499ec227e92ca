// The shim's half of src/huge/packed.rs.

/**
 * Settings from the wasm, in which a long list of squares is written out only if it is read.
 * @param {Record<string, any>} settings
 * @param {import("../../loader/engine.js").Engine} engine
 */
export function unpackLazily(settings, engine) {
  const lazy = { ...settings };
  for (const [name, packed] of Object.entries(settings)) {
    if (!packed.words) continue;
    /** @type {string | undefined} */
    let text;
    Object.defineProperty(lazy, name, {
      get: () => (text ??= engine.run((wasm) => wasm.unpack(packed))),
      set: (value) => Object.defineProperty(lazy, name, { value, writable: true }),
    });
  }
  return lazy;
}
