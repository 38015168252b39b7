// ./build.sh bench: see docs/benchmark.md.
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { writeAssets } from "./assets.js";
import { PARTS } from "./contestants.js";
import { buildKiln } from "./kiln.js";
import { measureFrames, measureGame, measurePile, measureStart } from "./measure.js";
import { PICTURES, ROOT, SITE } from "./paths.js";
import { buildPeer } from "./peers.js";
import { pictureDifference } from "./pictures.js";
import { report } from "./report.js";
import { downloadSize } from "./size.js";
import { medians } from "./statistics.js";
import { measureWidth } from "./width/measure.js";

const METHODS = {
  pile: { runs: 3, measure: measurePile },
  games: { runs: 1, measure: measureGame },
  size: { runs: 1, measure: ({ name }) => downloadSize(join(SITE, name)) },
  start: { runs: 5, measure: measureStart },
  width: { runs: 1, measure: measureWidth },
};
const FRAME_METHOD = { runs: 3, measure: measureFrames };

function refuse(message) {
  console.error(`error: ${message}\nusage: ./build.sh bench [SCENE...] [--only ENGINE,...] [--json] [--quick]`);
  process.exit(2);
}

function readArguments() {
  const flag = { type: "boolean" };
  const options = { only: { type: "string", multiple: true, default: [] }, json: flag, quick: flag };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    refuse(error.message);
  }
}

/** The parts to run, each with its contestants. "hello" stands for its rows of size and start. */
function choose(names, only) {
  const pages = [...new Set([...PARTS.size, ...PARTS.games, ...PARTS.width].map(({ scene }) => scene))];
  const known = [...Object.keys(PARTS), ...pages];
  for (const name of names) if (!known.includes(name)) refuse(`no scene is called ${name}; try ${known.join(", ")}`);
  const wanted = (part, { scene }) =>
    names.length === 0
      ? !["scale", "width"].includes(part)
      : names.includes(part) || (pages.includes(scene) && names.includes(scene));
  const parts = Object.entries(PARTS).map(([part, all]) => [part, all.filter((each) => wanted(part, each))]);

  const engines = [...new Set(parts.flatMap(([, all]) => all.map(({ engine }) => engine)))];
  for (const name of only) if (!engines.includes(name)) refuse(`${name} does not run here; try ${engines.join(", ")}`);
  return parts
    .map(([part, all]) => [part, all.filter(({ engine }) => only.length === 0 || only.includes(engine))])
    .filter(([, all]) => all.length > 0);
}

const built = new Set();
const failed = new Set();

// One contestant's failure does not lose the others' results.
async function attempt({ name }, doing, work) {
  if (failed.has(name)) return;
  console.error(`${name}: ${doing}`);
  try {
    await work();
  } catch (error) {
    console.error(`error: ${name}: ${error.message}`);
    failed.add(name);
    process.exitCode = 1;
  }
}

async function runPart(part, contestants, quick) {
  for (const each of contestants.filter(({ kind }) => kind !== "command")) {
    const { site = each.name } = each;
    const game = each.site ? { ...each, name: site, scene: part } : each;
    if (!built.has(site))
      await attempt(each, "building", () => (each.kiln ? buildKiln : buildPeer)(game, join(SITE, site)));
    built.add(site);
  }
  const method = METHODS[part] ?? FRAME_METHOD;
  const runs = quick ? 1 : method.runs;
  const length = quick ? { warmUp: 20, frames: 20 } : { warmUp: 60, frames: 100 };
  const results = new Map(contestants.map((each) => [each, []]));
  for (let run = 1; run <= runs; run++) {
    for (const [each, list] of results) {
      await attempt(each, `${part}, run ${run} of ${runs}`, async () => list.push(await method.measure(each, length)));
    }
  }
  const finished = contestants.filter(({ name }) => !failed.has(name));
  const reference = method === FRAME_METHOD && finished.find(({ engine }) => engine === "three");
  return finished.map((each) => ({
    scene: each.scene,
    engine: each.engine,
    ...(part === "scale" && { scale: each.scale }),
    ...medians(results.get(each)),
    ...(reference && { unlikeThree: pictureDifference(each, reference) }),
  }));
}

const { values, positionals } = readArguments();
const parts = choose(
  positionals,
  values.only.flatMap((names) => names.split(",")),
);
await writeAssets(join(SITE, "assets"));
const rows = [];
for (const [part, contestants] of parts) {
  const results = await runPart(part, contestants, values.quick);
  rows.push(...results);
  if (!values.json) console.log(report(part, results));
}
if (values.json) console.log(JSON.stringify(rows, null, 2));
console.error(`Pictures are in ${relative(ROOT, PICTURES)}`);
