// kiln.js: defines <kiln-game>. A page may load it more than once, say from each game's folder.
import { KilnGame } from "./game-element.ts";

if (globalThis.customElements && !customElements.get("kiln-game")) customElements.define("kiln-game", KilnGame);
