// A lesson in an address: `#lesson=2.` and then its JSON, deflated, in base64url. Deflate's checksum catches damage.

import { LESSON_HASH } from "../address.js";
import { fromBase64Url, packed } from "../packing.js";
import { checked, checkLimit, DAMAGED } from "./lesson.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

const VERSION = 2;
const MAX_LINK = 100_000;
/** More than any lesson within the limits, so that a small link cannot unpack without end. */
const MAX_BYTES = 8_000_000;

/** @param {Lesson} lesson */
export function hashOf(lesson) {
  const hash = `${LESSON_HASH}${VERSION}.${packed(lesson)}`;
  checkLimit("Use the HTML or the file, as a link would be too long. Its characters", hash.length, MAX_LINK);
  return hash;
}

/** Of any text that has such a hash in it. What follows the hash, as mail and chat add, is left out. @param {string} text */
export async function readHash(text) {
  const [hash, version, body] = text.match(new RegExp(`${LESSON_HASH}(\\d+)\\.([\\w-]*)`)) ?? [];
  if (!hash) throw new Error(DAMAGED);
  if (Number(version) > VERSION) throw new Error("A newer Knightly made this lesson. Open it where it was made.");
  checkLimit("Characters in the lesson's link", hash.length, MAX_LINK);
  return checked(await unpacked(body).catch(() => undefined));
}

/** @param {string} body */
async function unpacked(body) {
  const bytes = fromBase64Url(body);
  let length = 0;
  const bounded = new TransformStream({
    transform(chunk, stream) {
      length += chunk.length;
      if (length > MAX_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
  ).json();
}
