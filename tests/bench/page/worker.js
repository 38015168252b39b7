// Runs in Kiln's worker, around the engine's own script. It times the whole handling of each "step" message:
// game code, the step, culling and GL submission.
import { countCalls, finish, watchContext } from "./gl.js";

let samples = null;
let drawn = false;
let start = 0;
let stopCounting;

const commands = {
  record(withFinish) {
    samples = [];
    drawn = withFinish;
  },
  collect() {
    const result = samples;
    samples = null;
    return result;
  },
  count() {
    stopCounting = countCalls();
  },
  counts: () => stopCounting(),
  finish() {
    finish();
    return performance.timeOrigin + performance.now();
  },
};

watchContext(OffscreenCanvas);

// Answering the harness is no part of a frame.
const { postMessage } = self;
self.postMessage = (...args) => {
  const before = performance.now();
  postMessage(...args);
  start += performance.now() - before;
};

// Added after the engine's listener, so it runs once that and its promises are done.
function afterEngine({ data: [, name] }) {
  if (name !== "step") return;
  const cpu = performance.now() - start;
  if (drawn) finish();
  samples.push({ cpu, whole: performance.now() - start });
}

addEventListener("message", (event) => {
  const command = commands[event.data?.benchmark];
  if (!command) {
    start = performance.now();
    return;
  }
  event.stopImmediatePropagation();
  removeEventListener("message", afterEngine);
  event.ports[0].postMessage(command(event.data.argument));
  if (samples) addEventListener("message", afterEngine);
});
