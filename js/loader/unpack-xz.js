import { XzReadableStream } from "xz-decompress";
import { nextTask } from "../shared/next-task.js";
import { fromBase64 } from "./unpack.js";

/** A chunk to a task, as the whole would hold the page up. @param {string} text Bytes packed by xz, in base64. */
export function unpackXz(text) {
  const packed = /** @type {ReadableStream<Uint8Array>} */ (new Response(fromBase64(text)).body);
  const paced = new TransformStream({ transform: (chunk, out) => nextTask().then(() => out.enqueue(chunk)) });
  return new Response(new XzReadableStream(packed).pipeThrough(paced)).arrayBuffer();
}
