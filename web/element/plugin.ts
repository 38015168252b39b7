// How input, sound and storage take part on the page's side. A plugin is bundled into the runtime's script, beside
// the C that it talks to, so the two cannot differ in version and a game carries only the plugins that it needs.

/** What the element offers a plugin. */
export interface Link {
  /** The `<kiln-game>`, for its attributes and for raising events. */
  readonly element: HTMLElement;
  /** Covers the picture and has the focus while active: listen here, and append overlays. It is in a shadow root. */
  readonly surface: HTMLElement;
  /** The address of the game's pack. */
  readonly url: URL;
  /** Aborts when the game ends, fails or is removed. Give it to every listener. */
  readonly signal: AbortSignal;
  /** What the game will start from. `prepare` may change it. */
  seed: number;
  /**
   * Calls `PLATFORM_EXPORT uint32_t name(const void *bytes, uint32_t size)`, between steps and in order. The bytes are
   * copied, aligned to 8, followed by a zero, and last for the call; a string goes as UTF-8. Gives undefined if the
   * game did not link that function or has ended. It never rejects.
   */
  call(name: string, bytes?: ArrayBufferView | string): Promise<number | undefined>;
  /** Downloads a file, named relative to the pack, and unzips it if `gzipped`. */
  download(file: string, gzipped?: boolean): Promise<Uint8Array<ArrayBuffer>>;
  /** Raises an event on the element. */
  emit(type: string, detail: unknown): void;
  /** Gives the input back to the page and pauses, as Esc does. For when the visitor ends a pointer lock. */
  release(): void;
}

export interface PlayState {
  /** The game has the keys, wheel and touches. Outside this, take nothing and hold nothing down. */
  active: boolean;
  /** Display frames are advancing the game: it is not paused, hidden or out of view. */
  running: boolean;
  muted: boolean;
}

/** Every hook is optional. */
export interface Plugin {
  /** Awaited once the pack is mounted and before the game starts, so what it `call`s arrives first. */
  prepare?(): unknown;
  /** Once at the start, then at every change. */
  update?(state: PlayState): void;
  /** Inside each click or key press on the element while it is active, the activating one too. */
  gesture?(): void;
  /** What the page gives to `element.send`. */
  send?(name: string, json: string): void;
  /** By channel: what C gives to `platform_post`. */
  receive?: Record<string, (bytes: Uint8Array<ArrayBuffer>) => void>;
  /** By name: what `await element.command(name, ...values)` runs, for tools. */
  commands?: Record<string, (...values: never[]) => unknown>;
}

/** A plugin's module has one of these as its default export, and a line in web/cli/runtime-script.ts. */
export type PluginFactory = (link: Link) => Plugin;
