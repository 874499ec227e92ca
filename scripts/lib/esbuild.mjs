// What the build asks of esbuild.

import { build } from "esbuild";
import { npmNotices } from "./notices.mjs";

/** Gives the bundle's text, and the notices of the packages in it. @param {import("esbuild").BuildOptions} options */
export async function bundle(options) {
  const built = await build({
    bundle: true,
    minify: true,
    logLevel: "error",
    ...options,
    write: false,
    metafile: true,
  });
  return { text: built.outputFiles[0].text, notices: npmNotices(Object.keys(built.metafile.inputs)) };
}

/**
 * Supplies stylesheets as text, and the module `knightly:<name>`: some constants, and a wasm's glue as `createGlue`.
 * @param {string} name @param {Record<string, unknown>} constants @param {string} glue
 * @returns {import("esbuild").Plugin}
 */
export function supplying(name, constants, glue) {
  const contents = [
    'import { pairUp } from "./js/loader/pairs.js";',
    `export function createGlue() {${glue}\nreturn wasm_bindgen;}`,
    ...Object.entries(constants).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`),
  ].join("\n");
  return {
    name: "knightly",
    setup(plugin) {
      plugin.onResolve({ filter: new RegExp(`^knightly:${name}$`) }, () => ({ path: name, namespace: "knightly" }));
      plugin.onLoad({ filter: /./, namespace: "knightly" }, () => ({ contents, resolveDir: "." }));
      plugin.onLoad({ filter: /\.css$/ }, async (file) => ({
        contents: (await bundle({ entryPoints: [file.path] })).text,
        loader: "text",
      }));
    },
  };
}
