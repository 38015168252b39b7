// Lays a scene of scenes/kiln out as an ordinary project, and builds it with the CLI.
import { execFile } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { writeAssets } from "./assets.js";
import { writeFiles } from "./files.js";
import { BENCH, OUTPUT, ROOT } from "./paths.js";
import { writePage } from "./peers.js";
import { HEIGHT, list, materialColor, prism, WIDTH } from "./scenes/data.js";
import { WIDTH_PROJECT } from "./width/projects.js";

const STAGE = ["shadows", "point_shadows", "bloom"];

const lit = (uniforms) => ({ effect: "effects/lit", uniforms });

function prismAsset(k) {
  const { positions, normals, indices } = prism(k);
  return { positions, normals, indices: indices.map((index) => index + 1) };
}

const prismsAndPaints = (prisms, paints) =>
  Object.fromEntries([
    ...list(prisms, (k) => [`meshes/prism${k}.mesh.lua`, prismAsset(k)]),
    ...list(paints, (m) => [`materials/paint${m}.material.lua`, lit({ color: materialColor(m) })]),
  ]);

const FLOOR = { positions: [-30, 0, -30, -30, 0, 30, 30, 0, 30, 30, 0, -30], indices: [1, 2, 3, 1, 3, 4] };

const SPARKS = {
  life: 1,
  velocity: [
    [-2, 4, -2],
    [2, 6, 2],
  ],
  gravity: [0, -9.81, 0],
  size: 0.03,
  // (0.08, 0.04, 0.02) in linear light.
  color: [0.313, 0.221, 0.152],
  blend: "additive",
};

// `shared` names further sources and `assets` the generated files. `luaAssets` holds values by path, `more` makes files.
const PROJECTS = {
  swarm: { shared: ["bench", "movers"], luaAssets: prismsAndPaints(4, 8) },
  city: { shared: ["bench"], luaAssets: prismsAndPaints(50, 20) },
  crowd: { shared: ["bench"], assets: ["rig.glb"] },
  shadows: {
    shared: ["bench", "movers"],
    luaAssets: { ...prismsAndPaints(4, 8), "meshes/floor.mesh.lua": FLOOR },
    features: ["point_shadows"],
  },
  particles: { shared: ["bench"], luaAssets: { "emitters/sparks.emitter.lua": SPARKS } },
  blobs: { shared: ["bench"], features: ["blobs"] },
  pile: { shared: ["bench"], features: ["physics"] },
  hello: {
    assets: ["checker.png"],
    luaAssets: { "materials/checker.material.lua": lit({ color_map: "checker.png" }) },
  },
  showcase: { shared: ["stage"], assets: ["rig.glb", "tone.wav"], features: STAGE },
  game: { shared: ["stage"], assets: ["rig.glb", "tone.wav"], features: [...STAGE, "physics"] },
  width: { shared: ["bench"], ...WIDTH_PROJECT },
};

async function writeProject({ scene, engine, scale }, folder) {
  const { shared = [], assets = [], luaAssets, more, features = [] } = PROJECTS[scene];
  const source = (name) => readFileSync(join(BENCH, "scenes/kiln", name), "utf8");
  const values = { ...luaAssets };
  const files = more?.() ?? {};
  const listed = [...assets, ...Object.keys(files)];
  if (engine === "kiln-c") {
    files["main.c"] = `#define SCALE ${scale}\n${source(`${scene}.c`)}`;
    for (const name of shared) files[`${name}.h`] = source(`${name}.h`);
  } else {
    files["main.lua"] = source(`${scene}.lua`);
    for (const name of shared) files[`${name}.lua`] = source(`${name}.lua`);
    if (shared.includes("bench")) values["scale.lua"] = scale;
  }
  values["AssetsToBuild.lua"] = { assets: [...listed, ...Object.keys(values)], features };
  writeFiles(folder, { ...files, ...values });
  await writeAssets(folder, assets);
}

export async function buildKiln(contestant, folder) {
  const isDemo = contestant.kind === "game";
  const project = isDemo ? join(ROOT, "assets/demos", contestant.scene) : join(OUTPUT, "projects", contestant.name);
  if (!isDemo) await writeProject(contestant, project);
  rmSync(folder, { recursive: true, force: true });
  await promisify(execFile)(process.execPath, [
    join(ROOT, "lib/cli.js"),
    "build",
    project,
    "-o",
    folder,
    "--no-poster",
  ]);
  // Like the peers' pages it has no preload hints.
  const style = `display:block;width:${WIDTH}px;height:${HEIGHT}px`;
  writePage(folder, "kiln.js", `<kiln-game src="game.kiln" style="${style}" timeout="0" paused></kiln-game>`);
}
