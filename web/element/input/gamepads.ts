// Gamepads raise no events for their buttons, so they are polled: while the game is active and one is connected.
import { GAMEPADS, type Input, LEFT_STICK, PAD_FIRST, stickControls } from "./events.ts";

/** Returns a function that starts the polling. */
export function gamepads(input: Input) {
  // The browser's index for each of the game's four. One that is unplugged does not renumber the rest.
  const slots = [-1, -1, -1, -1];
  let connected = 0;
  let frame = 0;

  function poll() {
    cancelAnimationFrame(frame);
    if (!input.active || input.link.signal.aborted) return;
    let pads: (Gamepad | null)[];
    try {
      pads = navigator.getGamepads();
    } catch {
      return; // The frame's permissions policy forbids them.
    }
    for (const pad of pads) if (pad && !slots.includes(pad.index)) slots[slots.indexOf(-1)] = pad.index;
    let present = 0;
    slots.forEach((index, slot) => {
      const pad = pads[index];
      if (pad) present |= 1 << slot;
      else slots[slot] = -1;
      const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad?.axes ?? [];
      const buttons = Array.from({ length: LEFT_STICK - PAD_FIRST }, (_, button) => pad?.buttons[button]?.value ?? 0);
      [...buttons, ...stickControls(leftX, leftY), ...stickControls(rightX, rightY)].forEach((value, control) => {
        input.set(slot + 1, PAD_FIRST + control, value);
      });
    });
    if (present !== connected) input.send(GAMEPADS, 0, present);
    connected = present;
    if (present) frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", poll, { signal: input.link.signal });
  return poll;
}
