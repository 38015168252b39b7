// What Kiln aims for, and how a run's rows compare with it.
import { PARTS } from "./contestants.js";

/** kB of gzip, without the scene's assets. */
export const SIZE_BUDGETS = [
  { scene: "hello", engine: "kiln-c", kB: 45 },
  { scene: "showcase", engine: "kiln-c", kB: 80 },
  { scene: "showcase", engine: "kiln-lua", kB: 170 },
  { scene: "game", engine: "kiln-lua", kB: 320 },
];

const PEERS = {
  "best ordinary peer": (engine) => !/^kiln|-tuned$/.test(engine),
  "best tuned peer": (engine) => engine.endsWith("-tuned"),
  "best peer": (engine) => !engine.startsWith("kiln"),
  "best particle system": (engine) => ["playcanvas", "babylon"].includes(engine),
  PlayCanvas: (engine) => engine === "playcanvas",
  Ammo: (engine) => engine === "ammo",
};

const [C, LUA, BOTH] = [["kiln-c"], ["kiln-lua"], ["kiln-c", "kiln-lua"]];

// Scene, engines, field, peer, and how many times less than the peer's Kiln's figure should be.
const RATIOS = [
  ["swarm", C, "cpuMs", "best ordinary peer", 15],
  ["swarm", C, "cpuMs", "best tuned peer", 2],
  ["swarm", LUA, "cpuMs", "best ordinary peer", 4],
  ["city", BOTH, "cpuMs", "best ordinary peer", 10],
  ["city", C, "cpuMs", "best tuned peer", 2],
  ["crowd", BOTH, "cpuMs", "best peer", 15],
  ["shadows", BOTH, "cpuMs", "best ordinary peer", 3],
  ["shadows", C, "cpuMs", "best tuned peer", 2],
  ["particles", BOTH, "cpuMs", "best peer", 2],
  ["particles", BOTH, "cpuMs", "best particle system", 2],
  ["particles", BOTH, "frameMs", "PlayCanvas", 1],
  ["pile", BOTH, "cpuMs", "Ammo", 1.3],
  ["hello", C, "startMs", "best peer", 1.4],
  ["showcase", C, "startMs", "best peer", 1.4],
  ["game", LUA, "startMs", "best peer", 2],
];

const find = (rows, scene, engine) => rows.find((row) => row.scene === scene && row.engine === engine);
const atLeast = (row, figure, value, limit) => ({ ...row, figure, value, target: `>= ${limit}`, met: value >= limit });
const atMost = (row, figure, value, limit) => ({ ...row, figure, value, target: `<= ${limit}`, met: value <= limit });

function* ratios(rows) {
  for (const [scene, engines, field, against, limit] of RATIOS) {
    const peers = rows.filter((row) => row.scene === scene && field in row && PEERS[against](row.engine));
    const [peer] = peers.sort((a, b) => a[field] - b[field]);
    for (const ours of engines.map((engine) => find(rows, scene, engine))) {
      if (!peer || !ours) continue;
      yield atLeast(ours, `${field}: times less than ${against}`, peer[field] / ours[field], limit);
      if (field === "cpuMs") yield atLeast(ours, "p99Ms: times less than that peer", peer.p99Ms / ours.p99Ms, 1);
    }
  }
}

function* limits(rows) {
  for (const { scene, engine, kB } of SIZE_BUDGETS) {
    const row = find(rows, scene, engine);
    if (row?.gzipBytes) yield atMost(row, "gzip kB", row.gzipBytes / 1000, kB);
  }
  for (const row of rows.filter(({ engine }) => engine.startsWith("kiln"))) {
    if ("blockingMs" in row) yield atMost(row, "page thread blocked, ms", row.blockingMs, 0);
    if (row.scene === "hello" && row.memoryBytes) yield atMost(row, "wasm memory, MB", row.memoryBytes / 2 ** 20, 16);
    const isGame = PARTS.games.some(({ scene }) => scene === row.scene);
    if (isGame) yield atMost(row, "wasm memory, MB", row.memoryBytes / 2 ** 20, 64);
    if (isGame || row.scene === "blobs") yield atMost(row, "cpuMs", row.cpuMs, 2);
    if ("allocations" in row) yield atMost(row, "allocations in a steady frame", row.allocations, 0);
    if (!row.scale) continue;
    const base = find(rows, row.scene, row.engine);
    if (!base || base === row) continue;
    const flat = row.scene === "particles";
    yield atMost(row, "cpuMs: times that of a tenth of the load", row.cpuMs / base.cpuMs, flat ? 1.5 : 12);
    if (flat || row.engine !== "kiln-c") continue;
    yield atMost(row, "bytes per object", (row.heapBytes - base.heapBytes) / (row.objects - base.objects), 256);
  }
}

export const verdicts = (rows) => [...ratios(rows), ...limits(rows)];
