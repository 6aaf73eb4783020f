// A static file server as plain as the plainest host: gzip, folder redirects, 404.html, no rewrites.
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
export const FOLDER = "/games/arcade/";

const TYPES = {
  ".course": "text/plain; charset=utf-8",
  ".css": "text/css",
  ".ghosts": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};
const ALREADY_COMPRESSED = [".png", ".woff2"];

/**
 * Serves directories on the loopback interface.
 *
 * `mounts` maps a URL folder to a directory; assign to it later to deploy another build.
 * `url` is the address of the first folder. `log` has `{ path, status, bytes }` for each response.
 * While `offline` is set, every connection is dropped. `fallback` is the page for unknown addresses.
 * Unless `keepsAddress` is set, pages lose their public address, so that their share links lead back here.
 * `tamper(path, reply, response)` may change a reply, or return true if it has answered by itself.
 *
 * @param {{ mounts?: Record<string, string>, port?: number }} [options] Port 0 is any free one.
 */
export async function serve({ mounts = { [FOLDER]: DIST }, port = 0 } = {}) {
  const server = http.createServer(async (request, response) => {
    if (site.offline) return request.socket.destroy();
    const reply = await answer(request, site);
    if (site.tamper?.(request.url, reply, response) === true) return;
    const { status, headers, body } = reply;
    site.log.push({ path: request.url, status, bytes: body?.length ?? 0 });
    response.writeHead(status, headers).end(body);
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    origin,
    url: origin + Object.keys(mounts)[0],
    mounts,
    log: [],
    offline: false,
    fallback: "404.html",
    keepsAddress: false,
    tamper: null,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  return site;
}

async function answer(request, { mounts, fallback, keepsAddress }) {
  // Parsing also resolves `..`, so that no path leads out of a directory.
  const { pathname, search } = new URL(`http://host${request.url}`);
  const folder = Object.keys(mounts)
    .filter((folder) => `${pathname}/`.startsWith(folder))
    .sort((a, b) => b.length - a.length)[0];
  if (!folder) return { status: 404 };

  let file = path.join(mounts[folder], pathname.slice(folder.length));
  if ((await stat(file).catch(() => null))?.isDirectory()) {
    if (!pathname.endsWith("/")) return { status: 301, headers: { Location: `${pathname}/${search}` } };
    file = path.join(file, "index.html");
  }
  const sendFallback = () => send(request, path.join(mounts[folder], fallback), fallback === "404.html" ? 404 : 200, keepsAddress);
  return (await send(request, file, 200, keepsAddress)) ?? (await sendFallback()) ?? { status: 404 };
}

async function send(request, file, status, keepsAddress) {
  let body = await readFile(file).catch(() => null);
  if (!body) return null;
  const extension = path.extname(file);
  if (extension === ".html" && !keepsAddress) body = Buffer.from(`${body}`.replace(/ data-address="[^"]*"/, ""));
  const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
  const headers = { "Content-Type": TYPES[extension] ?? "application/octet-stream", Vary: "Accept-Encoding" };
  if (status === 200) {
    // Ten minutes, as on GitHub Pages: long enough for stale files to be a real risk.
    Object.assign(headers, { ETag: etag, "Cache-Control": "max-age=600" });
    if (request.headers["if-none-match"] === etag) return { status: 304, headers };
  }
  if (ALREADY_COMPRESSED.includes(extension) || !request.headers["accept-encoding"]?.includes("gzip")) {
    return { status, headers, body };
  }
  return { status, headers: { ...headers, "Content-Encoding": "gzip" }, body: gzipped(etag, body) };
}

// Hosts compress ahead of time, so compressing must not add to every load measured here.
const compressed = new Map();

function gzipped(etag, body) {
  if (!compressed.has(etag)) compressed.set(etag, gzipSync(body));
  return compressed.get(etag);
}
