// Runs a peer's scene on the page's thread, for measure.js.
import { STEP } from "../scenes/data.js";
import { countCalls, finish, watchContext } from "./gl.js";

export async function open(create, options) {
  watchContext(HTMLCanvasElement);
  const canvas = document.querySelector("canvas");
  const scene = await create({ canvas, ...options });
  let frames = 0;
  const frame = () => scene.frame(++frames * STEP);
  return {
    async time(count, drawn) {
      const samples = [];
      while (samples.length < count) {
        if (drawn) await new Promise(requestAnimationFrame);
        const start = performance.now();
        frame();
        const cpu = performance.now() - start;
        if (drawn) finish();
        samples.push({ cpu, whole: performance.now() - start });
      }
      return samples;
    },
    inspect() {
      const stop = countCalls();
      frame();
      return { ...stop(), picture: canvas.toDataURL() };
    },
    heights: scene.heights,
  };
}
