// Serves files from memory, to this machine alone. It never reads the disk.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { mimeType } from "./page.ts";

export type Route = (request: IncomingMessage, response: ServerResponse) => unknown;

export interface Server {
  origin: string;
  close(): void;
}

const LOOPBACK = "127.0.0.1";

/** Another site can point its own name at this machine, or post to it from a visitor's browser. */
function isFromOwnPage({ headers }: IncomingMessage): boolean {
  const isLocal = /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? "");
  return isLocal && (!headers.origin || headers.origin === `http://${headers.host}`);
}

/** `routes` are named like "POST /path". Port 0 is any that is free. */
export async function serve(
  file: (name: string) => Uint8Array | undefined,
  routes: Record<string, Route> = {},
  port = 0,
): Promise<Server> {
  const server = createServer(async (request, response) => {
    if (!isFromOwnPage(request)) return response.writeHead(403).end();
    const path = (request.url ?? "/").split("?")[0];
    const route = routes[`${request.method} ${path}`];
    const name = path.slice(1) || "index.html";
    try {
      if (route) return await route(request, response);
      const bytes = file(name);
      if (!bytes) return response.writeHead(404).end();
      const headers = { "content-type": mimeType(name), "content-length": bytes.length, "cache-control": "no-store" };
      response.writeHead(200, headers).end(bytes);
    } catch (error) {
      response.writeHead(500).end((error as Error).message);
    }
  });
  await new Promise<void>((listening, failed) => server.once("error", failed).listen(port, LOOPBACK, listening));
  return {
    origin: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
