import Ammo from "ammojs3/dist/ammo.wasm.js";
import wasm from "ammojs3/dist/ammo.wasm.wasm";

// The module assigns to `this.Ammo`.
export const loadAmmo = () => Ammo.call({}, { locateFile: () => wasm });
