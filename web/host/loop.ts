// Calls a function once a display frame, or less often under a cap.

/** Display frames jitter, so one this early still counts as due. */
const SLACK_MS = 1;

export class FrameLoop {
  #frame: (seconds: number) => void;
  #request = 0;
  #interval = 0;
  #due = 0;
  #last?: number;

  constructor(frame: (seconds: number) => void) {
    this.#frame = frame;
  }

  get running(): boolean {
    return !!this.#request;
  }

  cap(rate: number): void {
    this.#interval = rate > 0 ? 1000 / rate : 0;
    this.#due = 0;
  }

  /** Time spent stopped does not count. */
  run(running: boolean): void {
    if (running === this.running) return;
    cancelAnimationFrame(this.#request);
    this.#request = running ? requestAnimationFrame(this.#tick) : 0;
    this.#last = undefined;
    this.#due = 0;
  }

  #tick = (now: number) => {
    this.#request = requestAnimationFrame(this.#tick);
    if (now + SLACK_MS < this.#due) return;
    this.#due = this.#interval && (now - this.#due < this.#interval ? this.#due : now) + this.#interval;
    const seconds = (now - (this.#last ?? now)) / 1000;
    this.#last = now;
    this.#frame(seconds);
  };
}
