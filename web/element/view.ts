// The element's shadow tree. It is built without HTML text or inline styles, which a strict page forbids.
import css from "./style.css";

// Strokes on a grid of 24.
const ICONS = {
  play: "M8 5.5v13l11-6.5z",
  join: "M8 7h8a5 5 0 0 1 5 5v3a3 3 0 0 1-6 1H9a3 3 0 0 1-6-1v-3a5 5 0 0 1 5-5m0 3v3m-1.5-1.5h3m6.5 0h.1",
  pause: "M8.5 6v12m7-12v12",
  mute: "M4 10v4h3l5 4V6l-5 4zm12-.5a4 4 0 0 1 0 5m2.5-8a8 8 0 0 1 0 11",
  unmute: "M4 10v4h3l5 4V6l-5 4zm12-.5 5 5m0-5-5 5",
  fullscreen: "M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4",
  exit: "M9 5v4H5m14 0h-4V5m0 14v-4h4M5 15h4v4",
};

export interface ViewState {
  phase: "idle" | "loading" | "ready";
  playing: boolean;
  /** Waiting to be stepped, with nothing over the picture. */
  held: boolean;
  active: boolean;
  muted: boolean;
  error?: string;
  label: string;
  poster: string;
  controls: string;
}

let sheet: CSSStyleSheet | undefined;

function add<Tag extends keyof HTMLElementTagNameMap>(parent: ParentNode, tag: Tag, part?: string) {
  const child = parent.appendChild(document.createElement(tag));
  if (part) child.setAttribute("part", part);
  return child;
}

function setButton(button: HTMLButtonElement, icon: keyof typeof ICONS, label: string): void {
  const draw = (parent: Element, tag: string) =>
    parent.firstElementChild ?? parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  const svg = draw(button, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  draw(svg, "path").setAttribute("d", ICONS[icon]);
  button.setAttribute("aria-label", label);
  button.title = label;
}

export class View {
  readonly frame: HTMLElement;
  readonly surface: HTMLElement;
  readonly play: HTMLButtonElement;
  readonly pause: HTMLButtonElement;
  readonly mute: HTMLButtonElement;
  readonly fullscreen: HTMLButtonElement;
  readonly retry: HTMLButtonElement;
  #root: ShadowRoot;
  #canvas?: HTMLCanvasElement;
  #poster: HTMLImageElement;
  #progress: HTMLElement;
  #hint: HTMLElement;
  #message: HTMLElement;
  #controls = "";

  constructor(host: HTMLElement) {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [sheet];
    this.frame = add(this.#root, "div", "frame");
    this.surface = add(this.frame, "div", "surface");
    this.surface.tabIndex = -1;
    this.surface.setAttribute("role", "application");
    this.#poster = add(this.frame, "img", "poster");
    this.#poster.alt = "";
    this.#poster.loading = "lazy";
    for (const type of ["load", "error"])
      this.#poster.addEventListener(type, () => this.#poster.toggleAttribute("hidden", type === "error"));
    this.play = add(this.frame, "button", "play");
    this.#progress = add(this.frame, "div", "progress");
    this.#progress.setAttribute("role", "progressbar");
    add(this.#progress, "div", "progress-value");
    this.#hint = add(this.frame, "div", "hint");
    const bar = add(this.frame, "div", "bar");
    this.pause = add(bar, "button", "button pause");
    this.mute = add(bar, "button", "button mute");
    this.fullscreen = add(bar, "button", "button fullscreen");
    this.fullscreen.hidden = !document.fullscreenEnabled;
    const error = add(this.frame, "div", "error");
    this.#message = add(error, "pre", "error-message");
    this.#message.setAttribute("role", "alert");
    this.#message.tabIndex = 0;
    this.retry = add(error, "button", "retry");
    this.retry.textContent = "Try again";
  }

  get isFullscreen(): boolean {
    return this.#root.host.matches(":fullscreen");
  }

  newCanvas(): HTMLCanvasElement {
    this.#canvas?.remove();
    this.#canvas = add(this.surface, "canvas", "canvas");
    this.surface.prepend(this.#canvas);
    return this.#canvas;
  }

  /** Takes away the canvas, and whatever the runtime put over it. */
  clear(): void {
    this.surface.replaceChildren();
    this.#canvas = undefined;
    this.showProgress(0);
  }

  showProgress(fraction: number): void {
    this.#progress.style.setProperty("--done", `${fraction}`);
    this.#progress.setAttribute("aria-valuenow", `${Math.round(fraction * 100)}`);
  }

  show({ phase, playing, held, active, muted, error, label, poster, controls }: ViewState): void {
    const flags = Object.entries({ playing, held, active }).filter(([, on]) => on);
    this.frame.className = error === undefined ? [phase, ...flags.map(([name]) => name)].join(" ") : "failed";
    this.surface.setAttribute("aria-label", label || "Game");
    this.#progress.setAttribute("aria-label", `Loading ${label}`.trim());
    setButton(this.play, playing ? "join" : "play", `Play ${label}`.trim());
    setButton(this.pause, playing ? "pause" : "play", playing ? "Pause" : "Resume");
    setButton(this.mute, muted ? "unmute" : "mute", muted ? "Unmute" : "Mute");
    setButton(
      this.fullscreen,
      this.isFullscreen ? "exit" : "fullscreen",
      this.isFullscreen ? "Exit fullscreen" : "Fullscreen",
    );
    if (this.#message.textContent !== (error ?? "")) this.#message.textContent = error ?? "";
    if (!poster) this.#poster.removeAttribute("src");
    else if (this.#poster.getAttribute("src") !== poster) this.#poster.src = poster;
    if (controls !== this.#controls) this.#showControls(controls);
  }

  /** "W A S D: move; Space: jump" becomes key caps with captions. */
  #showControls(controls: string): void {
    this.#controls = controls;
    this.#hint.replaceChildren();
    for (const entry of controls.split(";").filter((entry) => entry.trim())) {
      const [, keys = "", caption] = /^(?:(.+?):\s)?(.*)$/s.exec(entry.trim()) as string[];
      const item = add(this.#hint, "span");
      const caps = /^(\S{1,2}\s+)+\S{1,2}$/.test(keys) ? keys.split(/\s+/) : [keys];
      for (const key of caps) if (key) add(item, "kbd", "key").textContent = key;
      item.append(` ${caption}`);
    }
  }
}
