// Injected before any page's own scripts, so that it costs no download.
import { finish, watchContext } from "./gl.js";
import { ask, loadedGame, open, probeWorkers } from "./kiln.js";

probeWorkers(WORKER_PROBE);
watchContext(HTMLCanvasElement);
globalThis.openKiln = open;

const longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });

async function report(submitted, startMs) {
  // A long task is reported some time after it ends.
  await new Promise((resolve) => setTimeout(resolve, 200));
  const excess = (task) => Math.max(0, Math.min(task.duration, submitted - task.startTime) - 50);
  return { startMs, blockingMs: longTasks.reduce((sum, task) => sum + excess(task), 0) };
}

globalThis.started = new Promise((resolve, reject) => {
  globalThis.frameDone = () => {
    globalThis.frameDone = () => {};
    const submitted = performance.now();
    finish();
    resolve(report(submitted, performance.now()));
  };
  globalThis.awaitKilnFrame = () =>
    loadedGame()
      .then(async () => report(performance.now(), (await ask("finish")) - performance.timeOrigin))
      .then(resolve, reject);
});
