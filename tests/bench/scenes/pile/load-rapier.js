// The package imports its wasm as a module, which esbuild cannot bundle: peers.js leaves that to this function.
import * as glue from "@dimforge/rapier3d-simd/rapier_wasm3d_bg.js";
import wasm from "@dimforge/rapier3d-simd/rapier_wasm3d_bg.wasm";

export { ColliderDesc, RigidBodyDesc, World } from "@dimforge/rapier3d-simd";

export async function loadRapier() {
  const { instance } = await WebAssembly.instantiateStreaming(fetch(wasm), { "./rapier_wasm3d_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
}
