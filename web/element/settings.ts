// Keeps the visitor's settings, and makes fullscreen and its setting follow each other.
import { listener, SETTING, sender } from "./input/events.ts";
import type { PluginFactory } from "./plugin.ts";
import { storage } from "./storage.ts";

// As in src/settings/format.h.
const SETTING_FULLSCREEN = 8;

const settings: PluginFactory = (link) => {
  const { element } = link;
  const stored = storage(link, "setting");
  const send = sender(link);
  const filling = () => element.matches(":fullscreen");
  // What the engine last said, and what is yet to be brought about.
  let said = false;
  let owed = false;
  let active = false;

  function enter() {
    if (owed && active && navigator.userActivation?.isActive !== false) element.requestFullscreen?.().catch(() => {});
  }

  function report() {
    owed = false;
    send(SETTING, 1, SETTING_FULLSCREEN, +filling());
  }
  listener(link)("fullscreenchange", report, element);

  return {
    prepare() {
      for (const [setting, value] of stored.entries()) send(SETTING, 0, +setting, +value);
      if (filling()) send(SETTING, 0, SETTING_FULLSCREEN, 1);
    },
    update(state) {
      if (active === state.active) return;
      active = state.active;
      enter();
    },
    gesture: enter,
    receive: {
      setting(bytes) {
        const [setting, value] = new Float32Array(bytes.buffer);
        stored.write(`${setting}`, Number.isNaN(value) ? "" : `${value}`);
      },
      fullscreen(bytes) {
        if (said === bytes.some(Boolean)) return;
        said = !said;
        owed = said && !filling();
        if (!said && filling()) document.exitFullscreen();
        enter();
      },
    },
  };
};

export default settings;
