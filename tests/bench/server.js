// Serves the benchmark's pages: cross-origin isolated for a fine clock, gzipped, and on request over a slow link.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const LATENCY_MS = 150;
const BYTES_PER_SECOND = 200_000;
const CHUNK_BYTES = 4000;

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".png": "image/png" };
const COMPRESSED = [".kiln", ".png"];

const responses = new Map();

function prepare(path) {
  const headers = {
    "content-type": TYPES[extname(path)] ?? "application/octet-stream",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
    "cache-control": "max-age=600",
  };
  let body = readFileSync(path);
  if (!COMPRESSED.includes(extname(path))) {
    body = gzipSync(body, { level: 9 });
    headers["content-encoding"] = "gzip";
  }
  return { body, headers: { ...headers, "content-length": body.length } };
}

export async function serve(root, slow) {
  let linkFreeAt = 0;
  const server = createServer(async (request, response) => {
    const arrived = performance.now();
    const path = join(root, new URL(request.url, "http://localhost").pathname);
    if (!existsSync(path)) return response.writeHead(404).end();
    if (!responses.has(path)) responses.set(path, prepare(path));
    const { body, headers } = responses.get(path);
    if (!slow) return response.writeHead(200, headers).end(body);

    // Times are kept on the link's own schedule, so that late timers do not add up.
    let due = arrived + LATENCY_MS;
    await sleep(Math.max(0, due - performance.now()));
    response.writeHead(200, headers);
    for (let at = 0; at < body.length; at += CHUNK_BYTES) {
      const chunk = body.subarray(at, at + CHUNK_BYTES);
      due = linkFreeAt = Math.max(linkFreeAt, due) + (1000 * chunk.length) / BYTES_PER_SECOND;
      await sleep(Math.max(0, due - performance.now()));
      response.write(chunk);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
