// A plain file server on the loopback address, for `./dev serve` and the browser tests.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * Answers with the file at a URL path below a folder, gzipped as static hosts do.
 * @param {string} folder
 * @param {string} urlPath
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
export async function sendFile(folder, urlPath, request, response) {
  try {
    const below = path.normalize(`/${decodeURIComponent(urlPath)}`);
    const file = path.join(folder, below, below.endsWith(path.sep) ? "index.html" : "");
    const [body, type] = [await readFile(file), TYPES[path.extname(file)]];
    const compress = type !== undefined && request.headers["accept-encoding"]?.includes("gzip");
    response.writeHead(200, {
      "Content-Type": type ?? "application/octet-stream",
      "Access-Control-Allow-Origin": "*",
      ...(compress && { "Content-Encoding": "gzip" }),
    });
    response.end(compress ? await promisify(gzip)(body) : body);
  } catch {
    response.writeHead(404).end("Not found");
  }
}

if (process.argv[1] === import.meta.filename) {
  const [folder, port] = process.argv.slice(2);
  createServer((request, response) => sendFile(folder, (request.url ?? "/").split("?")[0], request, response)).listen(
    Number(port),
    "127.0.0.1",
    () => console.log(`Sojourn is at http://localhost:${port}/`),
  );
}
