// Who runs in which part of the benchmark.
import { COMMANDS, FRAME_CASES } from "./width/cases.js";

const KILN = ["kiln-c", "kiln-lua"];
const ORDINARY = ["three", "playcanvas"];
const TUNED = ["three-tuned", "playcanvas-tuned"];

function contestants(kind, scenes, engines, scales = [1]) {
  return scenes.flatMap((scene) =>
    engines.flatMap((engine) =>
      scales.map((scale) => {
        const name = `${scene}-${engine}${scale === 1 ? "" : `-x${scale}`}`;
        return { name, kind, scene, engine, scale, kiln: KILN.includes(engine) };
      }),
    ),
  );
}

const pages = contestants("page", ["hello", "showcase", "game"], [...KILN, ...ORDINARY]);

export const PARTS = {
  swarm: contestants("frame", ["swarm"], [...KILN, ...ORDINARY, ...TUNED]),
  city: contestants("frame", ["city"], [...KILN, ...ORDINARY, ...TUNED]),
  crowd: contestants("frame", ["crowd"], [...KILN, ...ORDINARY]),
  shadows: contestants("frame", ["shadows"], [...KILN, ...ORDINARY, ...TUNED]),
  particles: contestants("frame", ["particles"], [...KILN, ...ORDINARY, "babylon"]),
  blobs: contestants("frame", ["blobs"], ["kiln-lua"]),
  pile: contestants("pile", ["pile"], [...KILN, "ammo", "rapier", "havok"]),
  games: [
    ...contestants("game", ["skyrail"], ["kiln-c"]),
    ...contestants("game", ["breach", "duel", "firefly"], ["kiln-lua"]),
  ],
  size: pages,
  start: pages,
  scale: contestants("frame", ["swarm", "city", "particles"], KILN, [1, 10]),
  width: [
    // The cases share one game in each language.
    ...contestants("frame", Object.keys(FRAME_CASES), KILN).map((each) => ({ ...each, site: `width-${each.engine}` })),
    ...Object.entries(COMMANDS).flatMap(([name, { engines }]) => contestants("command", [name], engines)),
  ],
};
