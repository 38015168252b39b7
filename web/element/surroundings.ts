// Watches what the page does to an element: its size, and whether anyone can see it.
import type { Size } from "../types/data.ts";

/** For an element that has no box, so that it can still be stepped and captured. */
const FALLBACK_SIZE: Size = [320, 180, 1];

export class Surroundings {
  #box: HTMLElement;
  #inView?: boolean;
  #exact?: ResizeObserverSize;

  /** Calls `changed` until `signal` aborts. */
  constructor(box: HTMLElement, signal: AbortSignal, changed: () => void) {
    this.#box = box;
    const sizes = new ResizeObserver(([entry]) => {
      this.#exact = entry.devicePixelContentBoxSize?.[0];
      changed();
    });
    sizes.observe(
      box,
      "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? { box: "device-pixel-content-box" } : {},
    );
    const views = new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)?.isIntersecting;
      changed();
    });
    views.observe(box);
    const watchRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      for (const listener of [watchRatio, changed]) query.addEventListener("change", listener, { signal, once: true });
    };
    watchRatio();
    document.addEventListener("visibilitychange", changed, { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      views.disconnect();
    });
  }

  get visible(): boolean {
    return !!this.#inView && !document.hidden && this.#box.clientWidth * this.#box.clientHeight > 0;
  }

  size(): Size {
    const { clientWidth, clientHeight } = this.#box;
    if (!clientWidth || !clientHeight) return FALLBACK_SIZE;
    const ratio = devicePixelRatio;
    // The observer's figure is exact, but it may be out of date, and it ignores an emulated pixel ratio.
    const side = (css: number, exact = 0) =>
      Math.abs(exact - css * ratio) < ratio && exact ? exact : Math.round(css * ratio);
    return [side(clientWidth, this.#exact?.inlineSize), side(clientHeight, this.#exact?.blockSize), ratio];
  }
}
