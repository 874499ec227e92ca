import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../../..");
export const DIST = path.join(ROOT, "dist");

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** Serves a folder under a sub-path of a loopback port, with no CORS headers, and pages that a test makes up. */
export async function serve(folder = DIST, prefix = "/course/knightly/") {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const page = pages.get(pathname);
    const name = pathname.slice(prefix.length) || "index.html";
    const fromFolder = () => (pathname.startsWith(prefix) ? readFile(path.join(folder, name)).catch(() => null) : null);
    const body = page?.body ?? (await fromFolder());
    const type = page ? "text/html" : (TYPES[path.extname(name)] ?? "application/octet-stream");
    const status = body ? 200 : pathname === "/favicon.ico" ? 204 : 404;
    response
      .writeHead(status, { "content-type": type.replace(/^text.*/, "$&; charset=utf-8"), ...page?.headers })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  /** The address of a new file with these bytes. */
  function file(body, headers) {
    const pathname = `/pages/${pages.size}.html`;
    pages.set(pathname, { body, headers });
    return origin + pathname;
  }
  return {
    origin,
    home: origin + prefix,
    file,
    /** The address of a new page with this body. */
    page: (body, headers) => file(`<!doctype html><html lang="en"><title>Host</title>${body}`, headers),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
