// Paints the stock particle textures: node scripts/particle-textures.mjs
import { paint, smoothstep, tiledNoise } from "./paint.mjs";

const FOLDER = new URL("../assets/engine/textures/particles/", import.meta.url);
const radiusAt = (u, v) => Math.hypot(u - 0.5, v - 0.5) * 2;

paint(new URL("dot.png", FOLDER), 32, (u, v) => {
  const radius = radiusAt(u, v);
  return [1, 1, 1, Math.exp(-5 * radius * radius) * smoothstep(0.97, 0.6, radius)];
});

const billows = (u, v) => [1, 2, 4, 8].reduce((sum, n) => sum + (tiledNoise(u, v, 4 * n) - 0.5) / n, 0);
paint(new URL("smoke.png", FOLDER), 64, (u, v) => {
  const radius = radiusAt(u, v);
  const density = smoothstep(0.95, 0.1, radius - 0.4 * billows(u, v)) * smoothstep(0.98, 0.7, radius);
  const shade = 0.88 + 0.16 * billows(u + 0.37, v + 0.21);
  return [shade, shade, shade, density * (0.85 + 0.3 * billows(v, u))];
});
