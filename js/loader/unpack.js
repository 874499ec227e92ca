/** @param {string} text Gzipped bytes, in base64. */
export function unpack(text) {
  return new Response(new Response(fromBase64(text)).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} payload */
export function fromBase64(payload) {
  // Ten times as fast, where there is one.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(payload);
  const text = atob(payload);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
