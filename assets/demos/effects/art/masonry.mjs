// Paints the masonry's colour and normal maps: node assets/demos/effects/art/masonry.mjs
import { hash, paint, smoothstep, tiledNoise } from "../../../../scripts/paint.mjs";

const [COURSES, BLOCKS] = [4, 2];
const wrap = (value) => value - Math.floor(value);

/** How far a place is inside its block, from 0 in the joint to 1, and a number for that block. */
function block(u, v) {
  const course = Math.floor(wrap(v) * COURSES);
  const along = wrap(u + course * 0.27) * BLOCKS;
  const inside = (place, count) => (0.5 - Math.abs(wrap(place) - 0.5)) / count;
  const edge = Math.min(inside(along, BLOCKS), inside(v * COURSES, COURSES)) + (tiledNoise(u, v, 16) - 0.5) * 0.012;
  return { face: smoothstep(0.002, 0.035, edge), number: hash(Math.floor(along), course) };
}

const height = (u, v) => block(u, v).face * (0.018 + tiledNoise(u, v, 8) * 0.012 + tiledNoise(u, v, 24) * 0.004);
const file = (name) => new URL(`../textures/${name}.png`, import.meta.url);

paint(file("masonry"), 128, (u, v) => {
  const { face, number } = block(u, v);
  const shade = (0.6 + 0.4 * face) * (0.78 + 0.16 * number + 0.08 * tiledNoise(u, v, 8));
  return [0.72, 0.66, 0.62 + 0.05 * number].map((channel) => channel * shade);
});

paint(file("masonry_normal"), 192, (u, v) => {
  const step = 1 / 384;
  const normal = [height(u - step, v) - height(u + step, v), height(u, v + step) - height(u, v - step), 2 * step];
  return normal.map((part) => 0.5 + part / Math.hypot(...normal) / 2);
});
