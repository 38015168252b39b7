// Keeps the game's save. Each byte is stored as one character, so any text comes back as it was.
import type { PluginFactory } from "./plugin.ts";
import { storage } from "./storage.ts";

const save: PluginFactory = (link) => {
  const stored = storage(link, "save");
  return {
    prepare() {
      for (const entry of stored.entries())
        link.call(
          "save_restore",
          Uint8Array.from(entry.join("\0"), (character) => character.charCodeAt(0)),
        );
    },
    receive: {
      save(bytes) {
        const [key, value] = Array.from(bytes, (byte) => String.fromCharCode(byte))
          .join("")
          .split("\0");
        if (key) stored.write(key, value);
        else for (const [old] of stored.entries()) stored.write(old);
      },
    },
  };
};

export default save;
