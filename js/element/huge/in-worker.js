// Has the worker call one of the functions of src/huge/in_worker.rs.

/** Posting a text copies it, which for this many characters takes a few milliseconds. */
const PIECE_LENGTH = 2_000_000;

/** @param {string} text */
const cut = (text) =>
  Array.from({ length: Math.ceil(text.length / PIECE_LENGTH) }, (_, at) =>
    text.slice(at * PIECE_LENGTH, (at + 1) * PIECE_LENGTH),
  );

/**
 * @param {import("../../worker/jobs.js").Jobs} jobs
 * @param {"readImport" | "readSetting" | "readLink"} call
 * @param {string[]} parts A text, in any number of parts.
 * @param {{ name?: string, signal?: AbortSignal }} options `name` is the setting's.
 */
export function readInWorker(jobs, call, parts, { name, signal }) {
  return jobs.once([...parts.flatMap(cut).map((piece) => ({ piece })), { call, name }], { signal });
}

/** One board's long imports and exports. Each calls back with `null` if it fails. @param {import("../../worker/jobs.js").Jobs} jobs */
export function longTransfers(jobs) {
  let reading = new AbortController();
  let writing = Promise.resolve();
  return {
    /** Supersedes the text being read. @param {string} text @param {(reading: unknown) => void} done */
    read(text, done) {
      reading.abort();
      reading = new AbortController();
      const { signal } = reading;
      const reply = readInWorker(jobs, "readImport", [text], { signal }).catch(() => null);
      reply.then((bytes) => signal.aborted || done(bytes));
    },
    /**
     * After those before it.
     * @param {Uint8Array} handout @param {string | undefined} mediaType @param {(written: unknown) => void} done
     */
    write(handout, mediaType, done) {
      writing = writing
        .then(() => jobs.once([{ call: "writeHandout", bytes: handout, name: mediaType }], {}))
        .catch(() => null)
        .then(done)
        .catch(reportError);
    },
  };
}
