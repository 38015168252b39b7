// Typed text. While the game asks for it, an unseen field takes the keys: only a field gets dead keys, input methods,
// pasting and a phone's keyboard.
import type { PluginFactory } from "../plugin.ts";
import { listener, WISH_TYPING } from "./events.ts";

// Phones report no Backspace in an empty field.
const FILLER = "\u200b";

const text: PluginFactory = (link) => {
  const listen = listener(link);
  const field = document.createElement("input");
  const type = (typed: string) => link.call("input_typed", typed);
  let active = false;
  let typing = false;

  field.ariaLabel = "Text for the game";
  field.autocapitalize = field.autocomplete = "off";
  field.tabIndex = -1;
  field.style.cssText = "position:absolute;top:0;left:0;width:1px;opacity:0;pointer-events:none;font-size:16px";

  function follow() {
    if (active && typing) {
      if (!field.isConnected) link.surface.append(field);
      field.value = FILLER;
      field.focus({ preventScroll: true });
    } else {
      if (active && field.isConnected) link.surface.focus({ preventScroll: true });
      field.remove();
    }
  }

  function take(event: Event) {
    if ((event as InputEvent).isComposing) return;
    type(field.value ? field.value.replace(FILLER, "") : "\b");
    field.value = FILLER;
  }

  listen("input", take, field);
  listen("compositionend", take, field);
  listen("click", () => typing && follow());
  listen("keydown", (event) => {
    const { key } = event;
    if (!active || event.isComposing || event.metaKey || (event.ctrlKey && !event.altKey)) return;
    if (key === "Enter") type("\n");
    else if (event.target === field) return;
    else if (key === "Backspace") type("\b");
    else if ([...key].length === 1) type(key);
  });
  link.signal.addEventListener("abort", () => field.remove());

  return {
    update(state) {
      if (active === state.active) return;
      active = state.active;
      follow();
    },
    receive: {
      input(wishes) {
        if (typing === !!wishes[WISH_TYPING]) return;
        typing = !typing;
        follow();
      },
    },
  };
};

export default text;
