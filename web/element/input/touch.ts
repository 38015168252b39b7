// On-screen sticks and buttons. They show while the game is active and a finger was the last thing used.
import type { PluginFactory } from "../plugin.ts";
import {
  BUTTON,
  CONTROL,
  LEFT_STICK,
  listener,
  sender,
  stickControls,
  TOUCH_SCREEN,
  WISH_LABELS,
  WISH_STICKS,
} from "./events.ts";

const BUTTON_COUNT = 8;
const LABEL_BYTES = 24;

// Sizes are in ems, which follow the element's shorter side. It is a sheet so that a page's ::part() rules can win.
const STYLE =
  "[part=touch]{position:absolute;inset:0;container-type:size;pointer-events:none;-webkit-user-select:none;user-select:none}" +
  "[part^=touch-]{position:absolute;display:grid;place-content:center;place-items:center;box-sizing:border-box;width:5em;height:5em;" +
  "border:2px solid #fff7;border-radius:50%;background:#0005;color:#fff;overflow:hidden;pointer-events:auto;" +
  "font:600 clamp(9px,3.4cqmin,15px)/1 system-ui,sans-serif;text-align:center;touch-action:none}" +
  "[part=touch-stick]{width:10em;height:10em;bottom:1em;overflow:visible}" +
  "[part=touch-knob],[part~=pressed]{background:#fff6}[part^=touch][hidden]{display:none}";

const touch: PluginFactory = (link) => {
  const listen = listener(link);
  const send = sender(link);
  const root = link.surface.getRootNode() as ShadowRoot;
  const sheet = new CSSStyleSheet();
  const add = (parent: HTMLElement, part: string) => {
    const child = parent.appendChild(document.createElement("div"));
    child.part = part;
    return child;
  };
  const overlay = add(link.surface, "touch");
  const resets: (() => void)[] = [];
  let active = false;
  let byTouch = matchMedia("(pointer:coarse)").matches;

  /** Follows one finger at a time. `change` gets no event when it has gone. */
  function grip(control: HTMLElement, change: (event?: PointerEvent) => void) {
    let finger: number | undefined;
    const reset = () => {
      if (finger !== undefined) change();
      finger = undefined;
    };
    const follow = (event: PointerEvent) => {
      event.preventDefault();
      if (event.type === "pointerdown") finger ??= event.pointerId;
      if (event.pointerId === finger) change(event);
    };
    listen("pointerdown", follow, control);
    listen("pointermove", follow, control);
    listen("lostpointercapture", (event) => event.pointerId === finger && reset(), control);
    control.hidden = true;
    resets.push(reset);
    return control;
  }

  const sticks = ["left", "right"].map((side, index) => {
    const stick = add(overlay, "touch-stick");
    const knob = add(stick, "touch-knob");
    stick.style.setProperty(side, "1em");
    return grip(stick, (event) => {
      const box = stick.getBoundingClientRect();
      const reach = box.width * 0.35;
      const x = event ? (event.clientX - box.x - box.width / 2) / reach : 0;
      const y = event ? (event.clientY - box.y - box.height / 2) / reach : 0;
      const shown = reach / Math.max(1, Math.hypot(x, y));
      knob.style.translate = `${x * shown}px ${y * shown}px`;
      stickControls(x, y).forEach((value, way) => {
        send(CONTROL, TOUCH_SCREEN, LEFT_STICK + index * 4 + way, value);
      });
    });
  });

  const buttons = Array.from({ length: BUTTON_COUNT }, (_, index) => {
    const button = add(overlay, "touch-button");
    return grip(button, (event) => send(BUTTON, 0, index, +button.part.toggle("pressed", !!event)));
  });

  function show() {
    overlay.hidden = !(active && byTouch);
    if (overlay.hidden) for (const reset of resets) reset();
  }

  const notice = (event: Event) => {
    // A phone's own keyboard names no key.
    if ((event as KeyboardEvent).code === "") return;
    byTouch = (event as PointerEvent).pointerType === "touch";
    show();
  };
  listen("pointerdown", notice, link.element);
  listen("keydown", notice);
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  link.signal.addEventListener("abort", () => {
    overlay.remove();
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });

  return {
    update(state) {
      active = state.active;
      show();
    },
    receive: {
      input(wishes) {
        sticks.forEach((stick, index) => {
          stick.hidden = !wishes[WISH_STICKS + index];
        });
        // Two rows that fill leftwards from the right thumb.
        let place = 0;
        buttons.forEach((button, index) => {
          const label = wishes.subarray(WISH_LABELS + index * LABEL_BYTES).subarray(0, LABEL_BYTES);
          button.textContent = new TextDecoder().decode(label).split("\0")[0];
          button.hidden = !label[0];
          if (button.hidden) return;
          button.style.right = `${(sticks[1].hidden ? 1 : 11.5) + (place >> 1) * 5.5}em`;
          button.style.bottom = `${1 + (place++ & 1) * 5.5}em`;
        });
      },
    },
  };
};

export default touch;
