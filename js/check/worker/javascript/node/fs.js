// There are no files here: whatever is read is standard input, and whatever is written is standard output.

/** @typedef {BufferEncoding | { encoding?: BufferEncoding } | undefined} Encoding */
/** @typedef {{ write(chunk: unknown): boolean }} Writable */

import { Buffer } from "buffer";

/** @param {Encoding} options */
const encodingIn = (options) => (typeof options === "string" ? options : options?.encoding);

/** @param {import("./stdin.js").Stdin} stdin @param {Writable} stdout @param {Writable} stderr @param {import("./loop.js").Loop} loop */
export function createFs(stdin, stdout, stderr, loop) {
  const streamOf = (/** @type {unknown} */ file) => (file === 2 || file === "/dev/stderr" ? stderr : stdout);

  /** @param {unknown} _ @param {Encoding} [options] */
  function readFileSync(_, options) {
    const [bytes, encoding] = [stdin.take(), encodingIn(options)];
    return encoding ? bytes.toString(encoding) : bytes;
  }

  /** @param {unknown} file @param {string | Uint8Array} data @param {number} [offset] @param {number} [length] */
  function writeSync(file, data, offset = 0, length = Infinity) {
    const bytes = typeof data === "string" ? Buffer.from(data) : data.subarray(offset, offset + length);
    streamOf(file).write(bytes);
    return bytes.length;
  }

  /** @param {unknown} file @param {string | Uint8Array} data */
  const writeFileSync = (file, data) => void writeSync(file, data);

  return {
    readFileSync,
    writeSync,
    writeFileSync,
    appendFileSync: writeFileSync,
    /** @param {unknown} file @param {any[]} rest */
    readFile: (file, ...rest) => void loop.later(() => rest.pop()(null, readFileSync(file, rest[0]))),
    /** @param {unknown} _ @param {Uint8Array} into @param {any} [place] @param {number} [most] */
    readSync(_, into, place, most) {
      const { offset = 0, length = into.length - offset } =
        typeof place === "number" ? { offset: place, length: most } : (place ?? {});
      const bytes = stdin.take(length);
      into.set(bytes, offset);
      return bytes.length;
    },
    /** @param {unknown} file */
    openSync: (file, flags = "r") => (String(flags).startsWith("r") ? 0 : streamOf(file) === stderr ? 2 : 1),
    closeSync() {},
    fstatSync: () => ({ size: stdin.size }),
    existsSync: (/** @type {unknown} */ file) => /^\/dev\/std(in|out|err)$/.test(String(file)),
    /** @param {unknown} _ @param {Encoding} [options] */
    createReadStream: (_, options) => stdin.setEncoding(encodingIn(options)),
    createWriteStream: streamOf,
    promises: {
      readFile: async (/** @type {unknown} */ file, /** @type {Encoding} */ options) => readFileSync(file, options),
      writeFile: async (/** @type {unknown} */ file, /** @type {string} */ data) => writeFileSync(file, data),
    },
  };
}
