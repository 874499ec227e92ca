// The licence notices that each script carries for other people's code.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import license from "rollup-plugin-license";

/** @typedef {{ name: string, text: string | null }} Notice */

/** Of the crates that a package depends on, and of the standard library. @param {string} folder @param {string[]} options */
export function rustNotices(folder, ...options) {
  const env = { ...process.env, RUST_LOG: "error" };
  const cargo = (/** @type {string} */ command) =>
    execFileSync("cargo", [...command.split(" "), ...options], { cwd: folder, env, encoding: "utf8" });
  /** @type {{ package_name: string, package_version: string, license: string, licenses: { license: string, text: string }[] }[]} */
  const crates = JSON.parse(cargo("bundle-licenses --format=json --prefer=MIT")).third_party_libraries;
  // The tool also lists what only tests, macros and other platforms use. Our own crates' lines end in a path.
  const linked = cargo("tree --target=wasm32-unknown-unknown --edges=normal,no-proc-macro --prefix=none").split("\n");
  const notices = crates.flatMap(({ package_name, package_version, license, licenses }) => {
    const name = `${package_name} v${package_version}`;
    // The tool's own preference passes over a choice within brackets, as in "(MIT OR Apache-2.0) AND Unicode-3.0".
    const isPassedOver = (/** @type {string} */ id) => id === "Apache-2.0" && license.includes("MIT OR Apache-2.0");
    const chosen = linked.includes(name) ? licenses.filter((it) => !isPassedOver(it.license)) : [];
    return chosen.map(({ text }) => ({ name, text: text === "NOT FOUND" ? null : text }));
  });
  return [...notices, ...keptNotices("rust")];
}

/** Of the npm packages that a bundle's files belong to. @param {string[]} files */
export function npmNotices(files) {
  /** @type {Notice[]} */
  const notices = [];
  // A Rollup plugin, which needs no more of a bundler than these two calls.
  const plugin = /** @type {{ renderChunk: Function, generateBundle: Function }} */ (
    license({
      thirdParty(packages) {
        notices.push(...packages.map((it) => ({ name: `${it.name} v${it.version}`, text: it.licenseText })));
      },
    })
  );
  plugin.renderChunk("", { modules: Object.fromEntries(files.map((file) => [file, { renderedLength: 1 }])) });
  plugin.generateBundle();
  return notices.flatMap((notice) =>
    notice.name.startsWith("xz-decompress ") ? keptNotices("xz-decompress") : notice,
  );
}

/** Of what comes compiled: see scripts/licences. @param {"rust" | "pyodide" | "xz-decompress"} owner @returns {Notice[]} */
export function keptNotices(owner) {
  const folder = path.join("scripts/licences", owner);
  return readdirSync(folder).map((file) => ({
    name: `${path.basename(file, ".txt")}, in ${owner}`,
    text: readFileSync(path.join(folder, file), "utf8"),
  }));
}

/** A comment that minifiers keep: our own licence, and then each other text once. @param {Notice[]} notices */
export function noticeComment(notices) {
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const { name, text } of [{ name: "Knightly", text: readFileSync("LICENSE", "utf8") }, ...notices]) {
    if (!text) throw new Error(`${name} comes with no licence text.`);
    holders.set(text.trim(), [...(holders.get(text.trim()) ?? []), name]);
  }
  const sections = [...holders].map(([text, names]) => `${names.map((name) => `## ${name}\n`).join("")}\n${text}`);
  return `/*! Knightly, MIT licence\n\n${sections.join("\n\n").replaceAll("*/", "* /")}\n*/\n`;
}
