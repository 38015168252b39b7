// <kiln-game>: what it should be doing, given its attributes, the page round it and the visitor.

import type { KilnGameElement, KilnValue } from "../types/public.ts";
import { listen } from "./activation.ts";
import { fileName } from "./file-name.ts";
import { expectedRuntimes, Run } from "./run.ts";
import { Surroundings } from "./surroundings.ts";
import { View } from "./view.ts";

const TEXTS = ["src", "poster", "label", "controls", "seed"] as const;
const FLAGS = ["autoplay", "muted", "paused"] as const;
const MESSAGE_MAX_LENGTH = 160_000;

/** A promise for the next first frame. Nobody need listen to it. */
function expectFrame() {
  let settle!: (error?: Error) => void;
  const promise = new Promise<void>((resolve, reject) => {
    settle = (error) => (error ? reject(error) : resolve());
  });
  promise.catch(() => {});
  return { promise, settle };
}

/** A number, or else a hash of the text, so that a date or a word will do. */
const seedOf = (text: string) =>
  /^\s*\d+\s*$/.test(text) ? Number(text) >>> 0 : [...text].reduce((hash, c) => (hash * 31 + c.charCodeAt(0)) >>> 0, 0);

// A server that renders the page has no HTMLElement, but may still import this.
export class KilnGame extends (globalThis.HTMLElement ?? Object) implements KilnGameElement {
  static observedAttributes = [...TEXTS, ...FLAGS];

  static {
    for (const name of KilnGame.observedAttributes) {
      const isFlag = FLAGS.includes(name as never);
      Object.defineProperty(KilnGame.prototype, name, {
        get(this: KilnGame) {
          if (name === "paused") return !this.#playing;
          return isFlag ? this.hasAttribute(name) : (this.getAttribute(name) ?? "");
        },
        set(this: KilnGame, value) {
          // Templates write a bare attribute as an empty string.
          if (isFlag) this.toggleAttribute(name, !!value || value === "");
          else if (value == null) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  /** Called by the last line of a built game's kiln.js, which saves that game a round trip. */
  static expectRuntime(pack: URL, runtime: string): void {
    expectedRuntimes.set(pack.href, runtime);
  }

  declare src: string;
  declare poster: string;
  declare label: string;
  declare controls: string;
  declare seed: string;
  declare autoplay: boolean;
  declare muted: boolean;
  declare paused: boolean;

  #view = new View(this);
  #firstFrame = expectFrame();
  #connection?: AbortController;
  #surroundings?: Surroundings;
  #run?: Run;
  #error?: Error;
  #shownError?: string;
  #playing = false;
  #autoplayed = false;
  #active = false;
  #visitorPaused = false;
  #unsent: [name: string, json: string][] = [];
  /** What the session was last told. */
  #told = { size: "", state: "" };

  constructor() {
    super();
    listen(this.#view, {
      activate: (play) => this.#activate(play),
      setActive: (active) => this.#setActive(active),
      release: () => this.#release(),
      gesture: () => this.#active && this.#run?.session?.gesture(),
      togglePlaying: () => {
        if (!this.#playing) this.#activate(true);
        // On a touch screen this is the only Esc.
        else if (this.#active) this.#release();
        else this.#pauseForVisitor();
      },
      toggleMuted: () => this.toggleAttribute("muted"),
      toggleFullscreen: () => {
        // The pointer lock comes first, as going fullscreen uses the gesture up.
        if (!this.#view.isFullscreen) this.#activate();
        (this.#view.isFullscreen ? document.exitFullscreen() : this.requestFullscreen()).catch(() => {});
      },
      retry: () => {
        this.load();
        this.#activate();
      },
    });
    this.addEventListener("fullscreenchange", () => this.#update());
  }

  get ready(): Promise<void> {
    return this.#firstFrame.promise;
  }

  connectedCallback(): void {
    // Properties that were set before the element was defined hide the real ones.
    for (const name of KilnGame.observedAttributes) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && delete this[name as never]) Object.assign(this, { [name]: early.value });
    }
    if (!this.#connection) {
      this.#connection = new AbortController();
      this.#surroundings = new Surroundings(this.#view.surface, this.#connection.signal, () => this.#update());
    }
    this.#setActive(false);
    this.#updateSoon();
  }

  disconnectedCallback(): void {
    // A move within the page is a removal and an insertion in one go, and the game plays on through it.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = this.#surroundings = undefined;
      this.#reset();
      this.#playing = this.#autoplayed = this.#active = false;
    });
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "src" && (this.#run || this.#error)) {
      this.#reset();
      this.#playing = this.#autoplayed = this.#active = false;
    }
    if (name === "paused" && this.#run) this.#playing = now === null;
    this.#updateSoon();
  }

  play(): Promise<void> {
    this.#playing = this.#autoplayed = true;
    this.#begin();
    return this.ready;
  }

  pause(): void {
    this.#playing = false;
    this.#autoplayed = true;
    this.#update();
  }

  async step(count = 1): Promise<void> {
    if (!Number.isSafeInteger(count) || count < 0) throw new RangeError(`step takes a whole number, not ${count}`);
    this.#visitorPaused = false;
    this.pause();
    return (await (await this.#loaded()).drawing()).step(count);
  }

  async capture(): Promise<Blob> {
    return (await (await this.#loaded()).drawing()).capture();
  }

  async stats() {
    return (await (await this.#loaded()).ready).stats();
  }

  async command(name: string, ...values: unknown[]): Promise<unknown> {
    return (await (await this.#loaded()).drawing()).command(name, values);
  }

  record() {
    return this.command("record") as ReturnType<KilnGameElement["record"]>;
  }

  recording() {
    return this.command("recording") as ReturnType<KilnGameElement["recording"]>;
  }

  replay(...values: unknown[]) {
    return this.command("replay", ...values) as ReturnType<KilnGameElement["replay"]>;
  }

  send(name: string, value?: KilnValue): void {
    const json = JSON.stringify(value) ?? "null";
    if (!name || typeof name !== "string") throw new TypeError("send needs a name");
    if (name.length + json.length > MESSAGE_MAX_LENGTH)
      throw new RangeError(`send: a message may take ${MESSAGE_MAX_LENGTH} characters at most`);
    if (this.#run?.session) this.#run.session.send(name, json);
    else this.#unsent.push([name, json]);
  }

  load(): Promise<void> {
    const again = !!(this.#run || this.#error);
    if (this.#error) this.#autoplayed = false;
    this.#reset();
    this.#begin(again ? "no-cache" : undefined);
    return this.ready;
  }

  async remount(file = fileName(new URL(this.src, this.baseURI))): Promise<void> {
    const run = this.#run;
    if (!run) return this.load();
    try {
      await run.remount(file);
      this.showError(null);
    } catch (error) {
      if (run === this.#run) this.#report(error as Error);
      throw error;
    }
  }

  showError(message: string | null): void {
    this.#shownError = message ?? this.#error?.message;
    this.#update();
  }

  /** Gives the game the keyboard, without starting it. */
  override focus(options?: FocusOptions): void {
    this.#view.surface.focus(options);
    this.#setActive(this.shadowRoot?.activeElement === this.#view.surface);
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  async #loaded(): Promise<Run> {
    if (!this.isConnected) throw new Error("<kiln-game> is not in a page.");
    this.#begin();
    const run = this.#run;
    await this.ready;
    if (this.#error) throw this.#error;
    return run as Run;
  }

  /** Starts loading, unless that has happened. */
  #begin(cache?: RequestCache): void {
    const surroundings = this.#surroundings;
    if (!this.#run && !this.#error && surroundings) {
      let fraction = 0;
      let bytes = { loaded: 0, total: 0 };
      const progress = (now: number) => {
        fraction = Math.max(fraction, now);
        this.#view.showProgress(fraction);
        this.#emit("kiln-progress", { ...bytes, fraction });
      };
      const run = new Run({
        element: this,
        surface: this.#view.surface,
        src: this.src,
        cache,
        seed: this.seed || this.hasAttribute("paused") ? seedOf(this.seed) : (Math.random() * 2 ** 32) >>> 0,
        size: () => surroundings.size(),
        canvas: () => this.#view.newCanvas(),
        emit: (type, detail) => this.#emit(type, detail),
        release: () => this.#release(),
        fail: (error) => this.#fail(error),
        progress: (loaded, total) => {
          bytes = { loaded, total };
          // Files are announced one by one, and some not at all, so an early total is too small.
          if (!run.session) progress((0.95 * loaded) / (total + 50_000));
        },
        need: () => (this.#active ? 4 : 0) + (surroundings.visible ? 1 + Number(this.#playing) : 0),
        parking: () => surroundings.visible && this.pause(),
      });
      this.#run = run;
      run.ready.then(
        (session) => {
          if (run !== this.#run) return;
          for (const message of this.#unsent.splice(0)) session.send(...message);
          this.#update();
          if (this.#active) session.gesture();
          this.#firstFrame.settle();
          progress(1);
        },
        () => {},
      );
    }
    this.#update();
  }

  #end(reason: Error): void {
    this.#firstFrame.settle(reason);
    this.#run?.end(reason);
    this.#run = undefined;
    this.#unsent = [];
    this.#told = { size: "", state: "" };
    this.#view.clear();
  }

  #reset(): void {
    if (this.#run || this.#error) {
      this.#end(new DOMException("The game was removed or replaced.", "AbortError"));
      this.#firstFrame = expectFrame();
    }
    this.#error = this.#shownError = undefined;
  }

  #fail(error: Error): void {
    this.#error = error;
    this.#end(error);
    this.#report(error);
  }

  #report({ message }: Error): void {
    this.showError(message);
    this.#emit("kiln-error", { message });
  }

  #activate(play?: boolean): void {
    if (this.#shownError !== undefined) return;
    this.focus({ preventScroll: true });
    if (play || !this.#held) this.play();
    this.#run?.session?.gesture();
  }

  #setActive(active: boolean): void {
    if (this.#active === active) return;
    this.#active = active;
    this.#update();
  }

  #pauseForVisitor(): void {
    this.#visitorPaused ||= this.#playing;
    this.pause();
  }

  /** Waiting for a script to step or play it, with nothing over the picture. */
  get #held(): boolean {
    return this.hasAttribute("paused") && !this.#playing && !this.#visitorPaused;
  }

  #release(): void {
    if (!this.#active) return;
    this.#active = false;
    this.#pauseForVisitor();
    this.#view.play.focus({ preventScroll: true });
  }

  /** Frameworks set attributes one by one, so wait for the last. */
  #updateSoon(): void {
    queueMicrotask(() => this.#update());
  }

  #update(): void {
    const visible = !!this.#surroundings?.visible;
    const waits = this.hasAttribute("paused");
    if (this.autoplay && visible && !waits && !this.#autoplayed) {
      this.#autoplayed = true;
      this.#playing ||= !matchMedia("(prefers-reduced-motion: reduce)").matches;
    }
    const wanted = waits || this.#playing || (this.autoplay && visible);
    if (wanted && this.src && this.#surroundings && !this.#run && !this.#error) {
      this.#begin();
      return;
    }

    const run = this.#run;
    const { label, poster, controls, muted } = this;
    const error = this.#shownError;
    const playing = this.#playing;
    const active = this.#active && error === undefined;
    const phase = run?.session ? "ready" : run ? "loading" : "idle";
    this.#view.show({ phase, playing, held: this.#held, active, muted, error, label, poster, controls });

    if (!run?.session || !this.#surroundings) return;
    const size = this.#surroundings.size();
    if (this.#told.size !== `${size}`) run.session.resize(size);
    const state = { active, running: playing && visible && error === undefined, muted };
    if (this.#told.state !== JSON.stringify(state)) {
      if (state.running) run.drawing();
      run.session.update(state);
    }
    this.#told = { size: `${size}`, state: JSON.stringify(state) };
  }
}
