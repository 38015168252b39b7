// Starts the host: in a worker if the page allows one, and otherwise on the page's own thread.
import type { Message, Port } from "../../host/messages.ts";

export type Host = (port: Port) => void;

export interface Thread {
  port: Port;
  inWorker: boolean;
}

/**
 * The worker's script is the function's own text. That needs no second download, which a preload hint could not
 * serve, and works when the runtime comes from another origin.
 */
async function startWorker(host: Host, signal: AbortSignal): Promise<Port | undefined> {
  const url = URL.createObjectURL(new Blob([`(${host})(self)`], { type: "text/javascript" }));
  try {
    const worker = new Worker(url, { name: "kiln" });
    const hasWebGL2 = await new Promise((resolve) => {
      signal.addEventListener("abort", () => {
        worker.terminate();
        resolve(false);
      });
      worker.onmessage = (hello) => resolve(hello.data[2]);
      worker.onerror = () => resolve(false);
    });
    if (hasWebGL2) return worker as Port;
    worker.terminate();
  } catch {
    // Some browsers refuse a worker by throwing.
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Unlike a MessageChannel, it can carry a canvas element. */
function startHere(host: Host): Port {
  const end = (other: () => Port): Port => ({
    onmessage: null,
    postMessage: (data: Message) => queueMicrotask(() => other().onmessage?.({ data })),
  });
  const near: Port = end(() => far);
  const far: Port = end(() => near);
  host(far);
  return near;
}

export async function startThread(host: Host, signal: AbortSignal): Promise<Thread> {
  const worker = "transferControlToOffscreen" in HTMLCanvasElement.prototype && (await startWorker(host, signal));
  signal.throwIfAborted();
  if (worker) return { port: worker, inWorker: true };
  const port = startHere(host);
  signal.addEventListener("abort", () => port.postMessage([0, "close"]));
  return { port, inWorker: false };
}
