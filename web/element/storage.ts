// A game's share of localStorage. It may be blocked or full; the engine keeps its own copy, so play goes on.
import type { Link } from "./plugin.ts";

// What is stored under this number must stay readable: a new form needs a new one, and a reader for both.
const VERSION = 1;

/** Items are separate, so that two tabs of one game overwrite only what each has changed. */
export function storage({ element, url }: Link, section: string) {
  // The pack of a single-file game has no address of its own.
  const address = element.querySelector("[data-file]") ? location : url;
  const game = element.getAttribute("storage") || `${address.host}${address.pathname}`;
  const prefix = `kiln ${VERSION} ${encodeURIComponent(game)} ${section} `;
  return {
    entries(): [key: string, value: string][] {
      try {
        const own = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
        return own.map(([key, value]): [string, string] => [key.slice(prefix.length), value]).sort();
      } catch {
        return [];
      }
    },
    /** An empty value removes the item. */
    write(key: string, value = "") {
      try {
        if (value) localStorage.setItem(prefix + key, value);
        else localStorage.removeItem(prefix + key);
      } catch {}
    },
  };
}
