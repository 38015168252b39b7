// Keyboard, mouse, fingers and gamepads: they reach the game only while it is active.
import type { PluginFactory } from "../plugin.ts";
import { CONTROL, type Input, KEYBOARD, listener, RELEASE_ALL, sender, WISH_CONTROLS } from "./events.ts";
import { gamepads } from "./gamepads.ts";
import { pointerLock } from "./lock.ts";
import { pointers } from "./pointers.ts";

const input: PluginFactory = (link) => {
  const listen = listener(link);
  const send = sender(link);
  const values = new Map<number, number>();
  let names: string[] = [];

  const state: Input = {
    link,
    send,
    active: false,
    wishes: new Uint8Array(),
    set(source, control, value) {
      const key = source * 256 + control;
      if (value !== (values.get(key) ?? 0)) send(CONTROL, source, control, value);
      values.set(key, value);
    },
    releaseAll() {
      values.clear();
      forgetPointers();
      send(RELEASE_ALL);
    },
  };
  const lock = pointerLock(state);
  const forgetPointers = pointers(state, lock);
  const pollGamepads = gamepads(state);

  const wanted = (code: string) => state.wishes[WISH_CONTROLS + names.indexOf(code)];

  listen("keydown", (event) => {
    const control = names.indexOf(event.code);
    if (!state.active || control < 0 || event.metaKey) return;
    state.set(KEYBOARD, control, 1);
    // Shortcuts stay the browser's unless the game has taken their modifier; a text field keeps what it is typed.
    const shortcut = (event.ctrlKey && !wanted("ControlLeft")) || (event.altKey && !wanted("AltLeft"));
    if (wanted(event.code) && !shortcut && event.target === link.surface) event.preventDefault();
  });
  listen("keyup", (event) => {
    // macOS reports no key that came up while Command was held.
    if (event.key === "Meta") state.releaseAll();
    else state.set(KEYBOARD, names.indexOf(event.code), 0);
  });
  listen("focusout", (event) => link.surface.contains(event.relatedTarget as Node) || state.releaseAll());
  listen("visibilitychange", () => state.active && state.releaseAll(), document);

  return {
    update({ active }) {
      if (active === state.active) return;
      state.active = active;
      if (active) pollGamepads();
      else state.releaseAll();
      if (!active) lock.follow();
    },
    gesture: lock.follow,
    receive: {
      "input.names"(bytes) {
        names = new TextDecoder().decode(bytes).trim().split(" ");
      },
      input(bytes) {
        const before = lock.wanted();
        state.wishes = bytes;
        if (lock.wanted() !== before) lock.follow();
      },
    },
  };
};

export default input;
