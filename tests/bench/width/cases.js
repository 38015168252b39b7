// The cases of `width`, each with its usual size.

// `work` and `triangles` are the least that the game must report and draw in a step, for each unit of size.
export const FRAME_CASES = {
  spawn: { size: 1000, work: 1, triangles: 1 },
  "spawn-bodies": { size: 200, work: 1, triangles: 1 },
  "spawn-models": { size: 200, work: 1, triangles: 2 },
  "spawn-materials": { size: 200, work: 1, triangles: 1 },
  "spawn-meshes": { size: 10_000 },
  deep: { size: 1000, work: 1, triangles: 1 },
  reparent: { size: 1000, work: 1, triangles: 1 },
  wide: { size: 10_000 },
  transparent: { size: 1000, triangles: 1 },
  materials: { size: 1000, triangles: 1 },
  textures: { size: 50, triangles: 4 },
  lights: { size: 100 },
  viewports: { size: 500, triangles: 4 },
  hud: { size: 100, triangles: 32 },
  rays: { size: 500, work: 1 },
  patrols: { size: 100, work: 1 },
  contacts: { size: 200, work: 1 },
  shots: { size: 200, work: 1 },
  scenes: { size: 1000, work: 1, triangles: 1 },
  "kept-scenes": { size: 1000, work: 1, triangles: 1 },
};

const [C, LUA] = ["kiln-c", "kiln-lua"];

export const COMMANDS = {
  "cli-start": { engines: ["kiln"] },
  "bake-cold": { size: 100, engines: [C, LUA] },
  "bake-unchanged": { size: 100, engines: [C, LUA] },
  "bake-material": { size: 100, engines: [C, LUA] },
  "bake-code": { size: 100, engines: [C, LUA] },
  "dev-material": { size: 100, engines: [LUA] },
  "model-glb": { size: 100_000, engines: ["kiln"] },
  "model-obj": { size: 100_000, engines: ["kiln"] },
};
