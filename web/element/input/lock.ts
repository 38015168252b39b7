// Pointer lock, and the mouse movement that it gives.
import { type Input, listener, MOUSE_LOOK, WISH_LOCK } from "./events.ts";

const SPIKE_PIXELS = 300;
// Chrome refuses a new lock for a little over a second after Esc.
const COOLDOWN_MS = 2000;

export type Lock = ReturnType<typeof pointerLock>;

export function pointerLock(input: Input) {
  const { link, send } = input;
  const { surface } = link;
  const listen = listener(link);
  let locked = false;
  let asking = false;
  let leaving = false;
  let unadjusted = true;
  let byTouch = matchMedia("(pointer:coarse)").matches;
  let escapedAt = -COOLDOWN_MS;
  let lastDistance = 0;
  let suspect: [number, number] | undefined;

  const wanted = () => input.active && !link.signal.aborted && !!input.wishes[WISH_LOCK];

  /** Takes or gives up the lock, as the game wants. A refusal is left for the next gesture, and dragging looks. */
  async function follow() {
    if (locked && !wanted()) {
      leaving = true;
      document.exitPointerLock();
    }
    if (locked || asking || byTouch || !wanted()) return;
    asking = true;
    try {
      await surface.requestPointerLock({ unadjustedMovement: unadjusted });
    } catch (error) {
      if (unadjusted && (error as Error).name === "NotSupportedError") {
        unadjusted = asking = false;
        return follow();
      }
      if (performance.now() - escapedAt < COOLDOWN_MS) link.release();
    }
    asking = false;
  }

  listen("pointerdown", (event) => (byTouch = event.pointerType !== "mouse"), link.element);
  listen(
    "pointerlockchange",
    () => {
      const was = locked;
      locked = (surface.getRootNode() as ShadowRoot).pointerLockElement === surface;
      if (was && !locked && !leaving) {
        escapedAt = performance.now();
        link.release();
      } else if (was !== locked) {
        // The game may have changed its mind while the browser was answering.
        leaving = false;
        follow();
      }
    },
    document,
  );
  link.signal.addEventListener("abort", follow);

  return {
    wanted,
    follow,
    held: () => locked,
    /** Accelerated movement sometimes has one wild jump in it. A fast turn lasts longer than one event. */
    move(x: number, y: number) {
      const distance = Math.hypot(x, y);
      if (suspect && distance > SPIKE_PIXELS / 4) send(MOUSE_LOOK, 0, 0, ...suspect);
      suspect = !unadjusted && distance >= SPIKE_PIXELS && lastDistance < SPIKE_PIXELS / 4 ? [x, y] : undefined;
      lastDistance = distance;
      if (!suspect) send(MOUSE_LOOK, 0, 0, x, y);
    },
  };
}
