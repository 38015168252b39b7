// The page's side of a runtime: starts the host, speaks to it for the element, and runs the plugins.
import { type Commands, type Failure, invoke, type Message, type Notices, type Reports } from "../../host/messages.ts";
import { fileName } from "../file-name.ts";
import type { Link, PlayState, Plugin, PluginFactory } from "../plugin.ts";
import type { Session, Stage } from "../protocol.ts";
import { type Host, startThread } from "./thread.ts";
import { watch } from "./watchdog.ts";

export const launcher = (host: Host, factories: PluginFactory[]) => (stage: Stage) => launch(host, factories, stage);

function launch(host: Host, factories: PluginFactory[], stage: Stage): Session {
  const { signal, fail } = stage;
  const file = fileName(stage.url);
  const pending = new Map<number, [resolve: (result: never) => void, reject: (error: unknown) => void]>();
  let plugins: Plugin[] = [];
  let state: PlayState = { active: false, running: false, muted: false };
  let canvas: HTMLCanvasElement | undefined;
  let letterboxed = false;
  let started = false;
  let lastId = 0;
  let alive: Reports["alive"] | undefined;

  const explain = async (failure: Failure) =>
    new Error(KILN_DEBUG ? await (await import("./stack.ts")).withCallStack(stage, failure) : failure.message);
  const letterbox = () => canvas?.classList.toggle("letterbox", letterboxed);

  const reports: Reports = {
    hello() {},
    done(id, result, failure) {
      const [resolve, reject] = pending.get(id) ?? [];
      pending.delete(id);
      if (failure) explain(failure).then(reject);
      else resolve?.(result as never);
    },
    fail: (failure) => explain(failure).then(fail),
    output(lines, posts) {
      for (const text of lines) {
        console.log(text);
        stage.emit("kiln-log", { text });
      }
      for (const [channel, bytes] of posts) for (const plugin of plugins) plugin.receive?.[channel]?.(bytes);
    },
    fetch: (name) => stage.download(name, true).then((pack) => notify("pack", [name, pack], [pack.buffer]), fail),
    needCanvas: attach,
    letterbox(on) {
      letterboxed = on;
      letterbox();
    },
    alive: (driver) => alive?.(driver),
  };

  const thread = startThread(host, signal).then((thread) => {
    thread.port.onmessage = ({ data: [, name, ...values] }) => {
      try {
        if (!signal.aborted) invoke(reports, name, values);
      } catch (error) {
        fail(error as Error);
      }
    };
    if (thread.inWorker) alive = watch(stage, () => notify("ping", []));
    return thread;
  });

  function post(message: Message, transfer?: Transferable[]): void {
    thread.then(({ port }) => port.postMessage(message, transfer)).catch(fail);
  }

  function notify<Name extends keyof Notices>(
    name: Name,
    values: Parameters<Notices[Name]>,
    transfer?: Transferable[],
  ) {
    post([0, name, ...values], transfer);
  }

  function ask<Name extends keyof Commands>(name: Name, values: Parameters<Commands[Name]>, transfer?: Transferable[]) {
    const answer = new Promise<ReturnType<Commands[Name]>>((resolve, reject) => {
      signal.throwIfAborted();
      pending.set(++lastId, [resolve, reject]);
      post([lastId, name, ...values], transfer);
    });
    // The element has reported the failure already, so a caller need not listen.
    answer.catch(() => {});
    return answer;
  }

  signal.addEventListener("abort", () => {
    for (const [, reject] of pending.values()) reject(signal.reason);
  });

  function attach(): void {
    thread
      .then(({ inWorker }) => {
        signal.throwIfAborted();
        canvas = stage.canvas();
        letterbox();
        const offscreen = inWorker && canvas.transferControlToOffscreen();
        notify("attach", [offscreen || canvas], offscreen ? [offscreen] : []);
      })
      .catch(fail);
  }

  const link: Link = {
    ...stage,
    call(name, bytes = "") {
      const copy =
        typeof bytes === "string"
          ? new TextEncoder().encode(bytes)
          : new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice();
      return ask("call", [name, copy]).catch(() => undefined);
    },
  };

  function update(next: PlayState): void {
    state = next;
    if (!started) return;
    ask("run", [state.running]);
    for (const plugin of plugins) plugin.update?.(state);
  }

  async function start(): Promise<void> {
    const [wasm, pack] = await Promise.all([stage.wasm, stage.pack]);
    ask("resize", [stage.size()]);
    ask("load", [wasm, file, pack], [pack.buffer]);
    signal.throwIfAborted();
    plugins = factories.map((factory) => factory(link));
    await Promise.all(plugins.map((plugin) => plugin.prepare?.()));
    await ask("start", [link.seed]);
    started = true;
    update(state);
  }

  return {
    ready: start(),
    attach,
    update,
    async park() {
      const picture = await createImageBitmap(await ask("park", []));
      signal.throwIfAborted();
      canvas = stage.canvas();
      letterbox();
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
    },
    resize: (size) => ask("resize", [size]),
    gesture() {
      for (const plugin of plugins) plugin.gesture?.();
    },
    step: (count) => ask("step", [count]),
    capture: () => ask("capture", []),
    stats: () => ask("stats", []),
    send(name, json) {
      for (const plugin of plugins) plugin.send?.(name, json);
    },
    remount: (name, pack) => ask("remount", [name, pack], [pack.buffer]),
    command(name, values) {
      const commands = plugins.find((plugin) => Object.hasOwn(plugin.commands ?? {}, name))?.commands;
      if (!commands) throw new Error(`${file} has no command "${name}"`);
      return invoke(commands, name, values);
    },
  };
}
