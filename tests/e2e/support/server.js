import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
const FOLDER = "/games/nim/";
/** Shared by every server, since zipping the wasm takes longer than most tests do. */
const zipped = new Map();

/**
 * Serves `root` gzipped from a subfolder on loopback, with no cache headers, as a plain host would.
 * Tests may set `site.root`, `movedTo`, `movedStatus`, `headers` and `cacheControl`. `site.tamper` may
 * alter a file, drop it with null, or put a page in its place with `{ html }`, and `site.status` may
 * give an error for a path. `site.requests` lists what has been asked for.
 */
export async function serve(root) {
  const site = { root, movedStatus: 301, headers: {}, status: () => null, tamper: (_path, body) => body };
  site.requests = [];
  const read = (path) => {
    try {
      return site.tamper(path, readFileSync(join(site.root, path)));
    } catch {
      return null;
    }
  };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (site.movedTo)
      return response
        .writeHead(site.movedStatus, { Location: request.url.replace(FOLDER, site.movedTo) })
        .end();
    const path = pathname.slice(FOLDER.length).replace(/(^|\/)$/, "$1index.html");
    site.requests.push(`${request.method} ${path}`);
    if (site.status(path)) return response.writeHead(site.status(path)).end("error");
    for (const header of Object.entries(site.headers)) response.setHeader(...header);
    const body = pathname.startsWith(FOLDER) ? read(path) : null;
    if (!body) return response.writeHead(404).end();
    if (site.cacheControl && path.startsWith("v-")) response.setHeader("Cache-Control", site.cacheControl);
    if (body.html) return response.writeHead(200, { "Content-Type": TYPES[".html"] }).end(body.html);
    if (!zipped.get(path)?.body.equals(body)) zipped.set(path, { body, bytes: gzipSync(body, { level: 9 }) });
    const { bytes } = zipped.get(path);
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "text/plain",
      "Content-Encoding": "gzip",
    });
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
