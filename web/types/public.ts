// The element's public types. The package ships this file as lib/kiln.d.ts.

export interface KilnStats {
  /** Simulation steps so far. */
  steps: number;
  /** Frames drawn so far. */
  frames: number;
  /** The engine's time for the last frame, or for the last step and its drawing, in milliseconds. */
  cpuMs: number;
  /** In the last frame. */
  drawCalls: number;
  /** In the last frame. */
  triangles: number;
  objects: number;
  /** The size of the WebAssembly memory. */
  memoryBytes: number;
  /** How much of that the engine is using. */
  heapBytes: number;
  /** The engine's allocations so far. */
  allocations: number;
  /** Sixteen hexadecimal digits that cover the whole simulation and nothing of the display. */
  stateHash: string;
}

export type KilnValue = null | boolean | number | string | KilnValue[] | { [key: string]: KilnValue };

export interface KilnReplayOptions {
  /** Plays at the game's own speed, and leaves it running. Otherwise it goes as fast as it can, and leaves it paused. */
  watch?: boolean;
}

export interface KilnReplayResult {
  steps: number;
  /** After the last step. */
  stateHash: string;
  /** Whether that is the hash that was recorded. */
  matches: boolean;
}

/** All of them bubble. */
export interface KilnEventMap {
  /** Bytes of the pack and runtime; `total` grows as files are announced. `fraction` only rises, and ends at 1. */
  "kiln-progress": CustomEvent<{ loaded: number; total: number; fraction: number }>;
  "kiln-message": CustomEvent<{ name: string; value: KilnValue }>;
  "kiln-error": CustomEvent<{ message: string }>;
  /** A line that the game printed. */
  "kiln-log": CustomEvent<{ text: string }>;
}

export interface KilnGameElement extends HTMLElement {
  src: string;
  poster: string;
  /** The game's name, for assistive technology. */
  label: string;
  /** The controls hint, such as "W A S D: move; Space: jump". */
  controls: string;
  seed: string;
  autoplay: boolean;
  muted: boolean;
  /** Reads whether the game is stopped. Setting it sets the attribute. */
  paused: boolean;
  /** Resolves when the first frame is drawn, and rejects if that fails. Each load has its own. */
  readonly ready: Promise<void>;
  /** Loads the game if need be and runs it. It does not take the focus. */
  play(): Promise<void>;
  pause(): void;
  /** Pauses, runs `count` steps and draws the result. */
  step(count?: number): Promise<void>;
  /** The picture, as a PNG. */
  capture(): Promise<Blob>;
  stats(): Promise<KilnStats>;
  /** Gives the game a message at its next step. */
  send(name: string, value?: KilnValue): void;
  /** Downloads the game again and starts it afresh. */
  load(): Promise<void>;
  /** Downloads a pack again and swaps its assets into the game. Starts afresh if the game has failed. */
  remount(file?: string): Promise<void>;
  /** Stops the game under a message, or takes the message away. */
  showError(message: string | null): void;
  /** Starts the game afresh and records the play. */
  record(): Promise<void>;
  /** The play so far, as a replay file. */
  recording(): Promise<Blob>;
  /** Starts the game afresh and plays a recording through. */
  replay(recording: Blob | BufferSource, options?: KilnReplayOptions): Promise<KilnReplayResult>;
  /** Runs a command of the runtime by name. */
  command(name: string, ...values: unknown[]): Promise<unknown>;
}

declare global {
  interface HTMLElementTagNameMap {
    "kiln-game": KilnGameElement;
  }
  interface GlobalEventHandlersEventMap extends KilnEventMap {}
}
