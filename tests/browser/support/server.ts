// A static host on loopback, as plain as the plainest: no caching, and no MIME types but those that every host has.
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
};

export type Handler = (response: ServerResponse) => unknown;

export class Site {
  /** The path of every request so far. */
  readonly requests: string[] = [];
  /** Sent with every response. */
  readonly headers: Record<string, string> = {};
  origin = "";
  #folders = new Map<string, string>();
  #handlers = new Map<string, Handler>();
  #server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
    this.requests.push(path);
    for (const [name, value] of Object.entries({ "cache-control": "no-store", ...this.headers }))
      response.setHeader(name, value);
    const file = path.endsWith("/") ? `${path}index.html` : path;
    response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
    const handler = this.#handlers.get(path);
    if (handler) handler(response);
    else this.#sendFile(file, response);
  });

  static async start(): Promise<Site> {
    const site = new Site();
    await new Promise<void>((resolve) => site.#server.listen(0, "127.0.0.1", resolve));
    site.origin = `http://127.0.0.1:${(site.#server.address() as AddressInfo).port}`;
    site.put("/favicon.ico", "");
    return site;
  }

  /** Serves a folder at a path that ends in a slash, and returns that path. A folder keeps the path it first got. */
  mount(folder: string, at?: string): string {
    const path =
      at ?? [...this.#folders].find(([, known]) => known === folder)?.[0] ?? `/game-${this.#folders.size + 1}/`;
    this.#folders.set(path, folder);
    return path;
  }

  /** Answers one path with these contents or by this handler; with neither, as usual again. Returns its address. */
  put(path: string, answer?: string | Uint8Array | Handler): string {
    if (answer === undefined) this.#handlers.delete(path);
    else this.#handlers.set(path, typeof answer === "function" ? answer : (response) => response.end(answer));
    return this.origin + path;
  }

  async #sendFile(path: string, response: ServerResponse): Promise<void> {
    const [prefix, folder] = [...this.#folders].findLast(([prefix]) => path.startsWith(prefix)) ?? [];
    const contents =
      prefix && folder && (await readFile(join(folder, path.slice(prefix.length))).catch(() => undefined));
    if (!contents) response.statusCode = 404;
    response.end(contents);
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
