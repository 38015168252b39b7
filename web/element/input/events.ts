// The page's half of src/input/events.h, controls.h and wishes.h.
import type { Link } from "../plugin.ts";

export const CONTROL = 0;
export const MOUSE_LOOK = 2;
export const POINTER = 4;
export const WHEEL = 5;
export const TOUCH = 6;
export const GAMEPADS = 8;
export const RELEASE_ALL = 9;
export const BUTTON = 10;
export const SETTING = 11;

export const KEYBOARD = 0;
export const TOUCH_SCREEN = 5;

export const PAD_FIRST = 1;
export const LEFT_STICK = 18;
export const MOUSE_LEFT = 26;
const CONTROL_COUNT = 138;

// Offsets in InputWishes.
export const WISH_LOCK = 0;
export const WISH_WHEEL = 1;
export const WISH_TYPING = 2;
export const WISH_STICKS = 3;
export const WISH_CONTROLS = 5;
export const WISH_LABELS = WISH_CONTROLS + CONTROL_COUNT;

export type Send = (kind: number, source?: number, code?: number, x?: number, y?: number) => void;

export const sender =
  (link: Link): Send =>
  (kind, source = 0, code = 0, x = 0, y = 0) => {
    const event = new Float32Array([0, x, y]);
    new Uint32Array(event.buffer)[0] = kind | (source << 8) | (code << 16);
    link.call("input_from_page", event);
  };

type Events = HTMLElementEventMap & DocumentEventMap;

/** Listens for as long as the game lasts. */
export const listener =
  ({ surface, signal }: Link) =>
  <Type extends keyof Events>(type: Type, handle: (event: Events[Type]) => void, target: EventTarget = surface) =>
    target.addEventListener(type, handle as EventListener, { signal, passive: false });

/** A stick as its four controls (left, right, up, down), with a round dead zone. */
export function stickControls(x: number, y: number): number[] {
  const length = Math.hypot(x, y);
  const gain = length > 0.2 ? Math.min(1, (length - 0.2) / 0.75) / length : 0;
  return [-x, x, -y, y].map((side) => Math.max(0, Math.round(side * gain * 128) / 128));
}

/** What the parts of the input plugin share. */
export interface Input {
  link: Link;
  send: Send;
  active: boolean;
  wishes: Uint8Array;
  /** Sends a control's value if it has changed. */
  set(source: number, control: number, value: number): void;
  releaseAll(): void;
}
