// What the scenes are made of, the same for every peer. docs/benchmark.md defines it; kiln/common repeats it in C and Lua.

export const WIDTH = 320;
export const HEIGHT = 180;
export const STEP = 1 / 60;
export const CLEAR = [0.1, 0.1, 0.15];
export const SUN = [-1, -2, -2];

const TAU = 2 * Math.PI;

export const list = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function generator() {
  let state = 1;
  return (low, high) => {
    state = (Math.imul(1664525, state) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}

function unit(...vector) {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

export function prism(k) {
  const n = 3 + (k % 5);
  const ring = (radius, y) => list(n, (i) => [radius * Math.sin((TAU * i) / n), y, radius * Math.cos((TAU * i) / n)]);
  const vertices = [...ring(0.5, -0.5), ...ring(0.5 - 0.04 * Math.floor(k / 5), 0.5)];
  const sides = list(n, (i) => [i, (i + 1) % n, n + i, (i + 1) % n, n + ((i + 1) % n), n + i]);
  const caps = list(n - 2, (i) => [0, i + 2, i + 1, n, n + i + 1, n + i + 2]);
  return {
    positions: vertices.flat(),
    normals: vertices.flatMap((vertex) => unit(...vertex)),
    indices: [...sides, ...caps].flat(),
  };
}

export const materialColor = (m) => list(3, (c) => 0.55 + 0.4 * Math.cos(2.4 * m + 2.1 * c));

function movers(count, place) {
  const r = generator();
  return list(count, (i) => {
    const [x, y, z] = place(r);
    const [ax, ay, az] = unit(r(-1, 1), r(-1, 1), r(-1, 1));
    return { mesh: i % 4, material: (i >> 2) % 8, x, y, z, ax, ay, az, phase: r(0, TAU) };
  });
}

export const swarm = () => movers(10_000, (r) => [r(-124, 124), r(-20, 20), r(-80, -40)]);

export const shadowCasters = () =>
  movers(1000, (r) => {
    const [angle, distance] = [r(0, TAU), r(8, 24)];
    return [distance * Math.sin(angle), r(-7, 7), distance * Math.cos(angle)];
  });

export function city() {
  const r = generator();
  return list(20_000, (i) => {
    const [mesh, material, height] = [Math.floor(r(0, 50)), Math.floor(r(0, 20)), r(2, 10)];
    return { mesh, material, height, x: 4 * (i % 160) - 318, y: height / 2, z: 4 * Math.floor(i / 160) - 248 };
  });
}

export function crowd() {
  const r = generator();
  return list(200, (i) => ({ x: 2 * (i % 20) - 19, y: 2 * Math.floor(i / 20) - 9, phase: r(0, 1), mix: r(0.2, 0.8) }));
}

export const PILE_WALLS = [
  { position: [0, -1, 0], half: [12, 1, 12] },
  ...[-10.5, 10.5].map((x) => ({ position: [x, 15, 0], half: [1, 15, 12] })),
  ...[-10.5, 10.5].map((z) => ({ position: [0, 15, z], half: [12, 15, 1] })),
];

export function pile() {
  const r = generator();
  return list(1000, (i) => ({
    position: [1.8 * (i % 10) - 8.1, 1.8 * Math.floor(i / 100) + 2, 1.8 * (Math.floor(i / 10) % 10) - 8.1],
    rotation: unit(r(-1, 1), r(-1, 1), r(-1, 1), r(-1, 1)),
  }));
}

export const groups = (items, key) => [...Map.groupBy(items, key).values()];

/** The tuned swarm's draws: one for each pair of mesh and material. */
export const instanceGroups = (items) => groups(items, (item) => item.mesh * 8 + item.material);

/** Writes the matrices of one of those draws. */
export function writeMatrices(items, t, out) {
  for (let i = 0, at = 0; i < items.length; i++, at += 16) {
    const item = items[i];
    const s = Math.sin(t + item.phase);
    const w = Math.cos(t + item.phase);
    const x = item.ax * s;
    const y = item.ay * s;
    const z = item.az * s;
    out[at] = 1 - 2 * (y * y + z * z);
    out[at + 1] = 2 * (x * y + w * z);
    out[at + 2] = 2 * (x * z - w * y);
    out[at + 4] = 2 * (x * y - w * z);
    out[at + 5] = 1 - 2 * (x * x + z * z);
    out[at + 6] = 2 * (y * z + w * x);
    out[at + 8] = 2 * (x * z + w * y);
    out[at + 9] = 2 * (y * z - w * x);
    out[at + 10] = 1 - 2 * (x * x + y * y);
    out[at + 12] = item.x + 2 * s;
    out[at + 13] = item.y + 2 * w;
    out[at + 14] = item.z;
    out[at + 15] = 1;
  }
}

/** The tuned city: one mesh for each material and cell. */
export function mergedCity() {
  const prisms = list(50, prism);
  const cell = ({ material, x, z }) => `${material} ${Math.floor((x + 320) / 128)} ${Math.floor((z + 250) / 128)}`;
  return groups(city(), cell).map((items) => {
    const merged = { material: items[0].material, positions: [], normals: [], indices: [] };
    for (const { mesh, height, x, y, z } of items) {
      const { positions: p, normals: n, indices } = prisms[mesh];
      for (const index of indices) merged.indices.push(index + merged.positions.length / 3);
      for (let i = 0; i < p.length; i += 3) {
        merged.positions.push(3 * p[i] + x, height * p[i + 1] + y, 3 * p[i + 2] + z);
        merged.normals.push(...unit(n[i] / 3, n[i + 1] / height, n[i + 2] / 3));
      }
    }
    return merged;
  });
}
