// The host drives the engine. It knows the page only by messages, so it runs alike in a worker or on the page's thread.
import type { Bytes } from "../types/data.ts";
import {
  check,
  type Engine,
  type EngineFactory,
  type Hooks,
  instantiate,
  pass,
  passText,
  readStats,
  toFailure,
} from "./engine.ts";
import { FrameLoop } from "./loop.ts";
import { type Commands, invoke, type Notices, type Port, type Report, sleep } from "./messages.ts";
import { Output } from "./output.ts";
import { type Images, mount } from "./packs.ts";
import { Screen } from "./screen.ts";

/** A long run of steps lets messages through this often. */
const SLICE_MS = 100;

type Async<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Result | Promise<Result>
    : never;
};

export function serve(port: Port, factory: EngineFactory): void {
  const report: Report = (name, ...values) => port.postMessage([0, name, ...values]);
  const output = new Output(report);
  const images: Images = new Map();
  const screen = new Screen(report, () => started && enqueue(0, refresh));
  const loop = new FrameLoop(frame);
  const fetched = new Set<string>();
  const fetching = new Map<string, { holdsFrames: boolean }>();
  let packArrived = () => {};
  let queue = Promise.resolve();
  let engine: Engine;
  let started = false;
  let dead = false;
  let cpuMs = 0;

  const hooks: Hooks = {
    log: (text) => output.log(text),
    post: (channel, bytes) => output.post(channel, bytes),
    image: (name) => images.get(name),
    display(maxRate, scale, width, height) {
      loop.cap(maxRate);
      screen.setResolution(scale, width, height);
    },
    fetchPack(file, wait) {
      if (fetched.has(file)) return void engine._page_pack_mounted(passText(engine, file));
      if (!fetching.has(file)) report("fetch", file);
      fetching.set(file, { holdsFrames: !!wait || !!fetching.get(file)?.holdsFrames });
    },
  };

  /** Does the work after all earlier work, and answers the command `id`, if there is one. */
  function enqueue(id: number, work: () => unknown, mendable = false): void {
    queue = queue.then(async () => {
      try {
        const result = await (dead || work());
        output.flush();
        if (id) report("done", id, result);
      } catch (error) {
        output.flush();
        if (mendable) report("done", id, 0, toFailure(error));
        else die(error);
      }
    });
  }

  function die(error: unknown): void {
    output.flush();
    report("fail", toFailure(error));
    notices.close();
  }

  function frame(seconds: number): void {
    if (!screen.drawable) return;
    if (fetching.size && [...fetching.values()].some((pack) => pack.holdsFrames)) return;
    try {
      const begun = performance.now();
      screen.fit(engine);
      engine._app_frame(seconds);
      cpuMs = performance.now() - begun;
      check(engine);
      output.flush();
    } catch (error) {
      die(error);
    }
  }

  /** Returns the milliseconds that it took. */
  function draw(): number {
    const taken = screen.drive(() => {
      const begun = performance.now();
      screen.fit(engine);
      engine._app_draw();
      return performance.now() - begun;
    });
    check(engine);
    return taken;
  }

  async function refresh(): Promise<void> {
    if (!started || !screen.live) return;
    await screen.prepare(engine);
    draw();
  }

  async function mountMore(file: string, pack: Bytes): Promise<void> {
    await mount(engine, images, file, pack);
    screen.assetsChanged();
    await screen.prepare(engine);
  }

  const commands: Async<Commands> = {
    async load(wasm, file, pack) {
      engine = await mount(instantiate(factory, wasm, hooks), images, file, pack);
    },
    async start(seed) {
      await screen.prepare(engine);
      screen.fit(engine);
      engine._app_start(seed);
      check(engine);
      cpuMs = draw();
      started = true;
    },
    call(name, bytes) {
      const result = engine[`_${name}`]?.(pass(engine, bytes), bytes.length);
      check(engine);
      return result;
    },
    resize(size) {
      if (screen.resize(size) && !loop.running) return refresh();
    },
    run: (running) => loop.run(running),
    async step(count) {
      let stepMs = 0;
      if (!screen.drawable) await screen.prepare(engine);
      for (let sliceBegun = performance.now(); count-- > 0 && !dead;) {
        while (fetching.size)
          await new Promise<void>((resolve) => {
            packArrived = resolve;
          });
        const begun = performance.now();
        screen.fit(engine);
        engine._app_step();
        stepMs = performance.now() - begun;
        check(engine);
        if (count && begun + stepMs - sliceBegun > SLICE_MS) {
          output.flush();
          await sleep(0);
          sliceBegun = performance.now();
        }
      }
      if (!screen.drawable) await screen.prepare(engine);
      cpuMs = stepMs + draw();
    },
    async capture() {
      await screen.prepare(engine);
      draw();
      return screen.drive(() => screen.capture());
    },
    stats: () => readStats(engine, cpuMs),
    async park() {
      const picture = await commands.capture();
      screen.release();
      return picture;
    },
    async remount(file, pack) {
      await mountMore(file, pack);
      draw();
    },
  };

  const notices: Async<Notices> = {
    attach: (canvas) => screen.attach(canvas),
    async pack(file, pack) {
      await mountMore(file, pack);
      fetching.delete(file);
      fetched.add(file);
      engine._page_pack_mounted(passText(engine, file));
      packArrived();
    },
    ping: () => report("alive", false),
    close() {
      dead = true;
      loop.run(false);
      screen.release();
      for (const image of images.values()) image.close();
    },
  };

  port.onmessage = ({ data: [id, name, ...values] }) => {
    // A reloaded asset can be mended; anything else ends the game.
    if (id) enqueue(id, () => invoke(commands, name, values), name === "remount");
    else new Promise((resolve) => resolve(invoke(notices, name, values))).catch(die);
  };
  report("hello", "WebGL2RenderingContext" in globalThis);
}
