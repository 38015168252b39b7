// Notices a game that is stuck in a loop in its worker.
import { fileName } from "../file-name.ts";
import type { Stage } from "../protocol.ts";

const DEFAULT_SECONDS = 10;
const TICKS_A_SECOND = 2;
/** How many times longer the graphics driver may take, as when it compiles shaders. */
const DRIVER_PATIENCE = 12;

/** Returns what to call at each sign of life. It counts ticks, not time, so a sleeping computer is not blamed. */
export function watch({ element, signal, url, fail }: Stage, ping: () => void): (driver: boolean) => void {
  let silence = 0;
  let patience = 1;
  const timer = setInterval(() => {
    const limit = Number(element.getAttribute("timeout") ?? DEFAULT_SECONDS) * patience;
    if (limit > 0 && silence++ > limit * TICKS_A_SECOND)
      fail(new Error(`${fileName(url)} was stopped: it has not answered for ${limit} s, and may be stuck in a loop.`));
    else ping();
  }, 1000 / TICKS_A_SECOND);
  signal.addEventListener("abort", () => clearInterval(timer));
  return (driver) => {
    silence = 0;
    patience = driver ? DRIVER_PATIENCE : 1;
  };
}
