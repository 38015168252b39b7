// The mouse, the wheel and fingers. The first finger also acts as the mouse.
import {
  type Input,
  KEYBOARD,
  listener,
  MOUSE_LEFT,
  MOUSE_LOOK,
  POINTER,
  TOUCH,
  TOUCH_SCREEN,
  WHEEL,
  WISH_CONTROLS,
  WISH_WHEEL,
} from "./events.ts";
import type { Lock } from "./lock.ts";

const MOUSE_BUTTONS = 5;
const TAP_PIXELS = 8;
// A thumb covers less ground than a mouse.
const FINGER_LOOK_GAIN = 2;

interface Drag {
  id: number;
  x: number;
  y: number;
  travel: number;
  /** It stands in for a locked pointer, so its main button only clicks, and only if it has not moved. */
  looks: boolean;
}

/** Where a pointer is in the picture: from 0 to 1, rightwards and downwards. */
function locate(surface: HTMLElement, { clientX, clientY }: MouseEvent): [x: number, y: number] {
  const box = surface.getBoundingClientRect();
  const { width: across, height: down } = surface.querySelector<HTMLCanvasElement>(".letterbox") ?? box;
  const width = Math.min(box.width, (box.height * across) / down);
  const height = (width * down) / across;
  return [0.5 + (clientX - box.x - box.width / 2) / width, 0.5 + (clientY - box.y - box.height / 2) / height];
}

/** Returns a function that forgets whatever is down. */
export function pointers(input: Input, lock: Lock) {
  const { link, send, set } = input;
  const listen = listener(link);
  const fingers: (number | undefined)[] = [];
  let drag: Drag | undefined;

  function track(event: PointerEvent) {
    // The on-screen controls have taken those that are prevented.
    if (!input.active || event.defaultPrevented) return;
    const { pointerId: id, clientX: x, clientY: y, buttons } = event;
    const begins = event.type === "pointerdown";
    const ends = event.type === "pointerup";
    const mouse = event.pointerType === "mouse";
    const source = mouse ? KEYBOARD : TOUCH_SCREEN;
    const place = locate(link.surface, event);
    const locked = mouse && lock.held();

    if (begins) {
      if (!lock.held()) link.surface.setPointerCapture(id);
      if (!drag || drag.id === id) drag = { id, x, y, travel: 0, looks: !locked && lock.wanted() };
      if (!mouse) fingers[[...fingers, undefined].indexOf(undefined)] = id;
    }
    const finger = fingers.indexOf(id);
    if (finger >= 0) send(TOUCH, finger, +!ends, ...place);
    if (finger >= 0 && ends) fingers[finger] = undefined;

    if (locked && !begins && !ends) lock.move(event.movementX, event.movementY);
    if (!locked && (mouse || drag?.id === id)) send(POINTER, 0, 0, ...place);
    if (drag?.id !== id) return;

    const gain = mouse ? 1 : FINGER_LOOK_GAIN;
    const distance = Math.hypot(x - drag.x, y - drag.y);
    if (!locked && distance) send(MOUSE_LOOK, 0, 0, (x - drag.x) * gain, (y - drag.y) * gain);
    drag = { ...drag, x, y, travel: drag.travel + distance };
    // A click that won the lock is no shot.
    if (drag.looks && ends && !event.button && !locked && drag.travel < TAP_PIXELS) set(source, MOUSE_LEFT, 1);
    for (let button = 0; button < MOUSE_BUTTONS; button++)
      set(source, MOUSE_LEFT + button, drag.looks && !button ? 0 : (buttons >> button) & 1);
    if (ends) drag = undefined;
  }

  listen("pointerdown", track);
  listen("pointermove", track);
  listen("pointerup", track);
  listen("pointercancel", () => input.active && input.releaseAll());
  listen("contextmenu", (event) => {
    if (input.active && (input.wishes[WISH_CONTROLS + MOUSE_LEFT + 1] || fingers.length)) event.preventDefault();
  });
  // The side buttons would leave the page.
  listen("mouseup", (event) => {
    if (input.active && event.button > 2 && input.wishes[WISH_CONTROLS + MOUSE_LEFT + event.button])
      event.preventDefault();
  });
  listen("wheel", (event) => {
    if (!input.active || !input.wishes[WISH_WHEEL] || event.ctrlKey) return;
    event.preventDefault();
    send(WHEEL, 0, 0, 0, event.deltaY / [100, 3, 1][event.deltaMode]);
  });

  return () => {
    drag = undefined;
    fingers.length = 0;
  };
}
