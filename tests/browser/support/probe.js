// Runs in the page before its scripts, and in each worker before the engine. It watches WebGL, and can stand in for
// the display. The function travels as text, so it must not refer to anything outside itself.

/** @param {{ hideExtensions?: string[], manualFrames?: boolean, noWebGL?: boolean }} options */
export function installProbe(options) {
  const inWorker = typeof document === "undefined";
  const prototype = WebGL2RenderingContext.prototype;
  const { getExtension, getSupportedExtensions, getError } = prototype;
  const contexts = [];
  const counts = { glObjects: 0, shaderCompiles: 0, glCalls: 0, contexts: 0 };
  let loser;

  for (const Canvas of [OffscreenCanvas, globalThis.HTMLCanvasElement].filter(Boolean)) {
    const { getContext } = Canvas.prototype;
    Canvas.prototype.getContext = function (kind, attributes) {
      if (kind !== "webgl2") return getContext.call(this, kind, attributes);
      const gl = options.noWebGL ? null : getContext.call(this, kind, attributes);
      if (!gl) return gl;
      contexts.push(gl);
      counts.glObjects = 0;
      loser = getExtension.call(gl, "WEBGL_lose_context");
      this.addEventListener("webglcontextlost", () => {
        if (gl === contexts.at(-1)) counts.glObjects = 0;
      });
      return gl;
    };
  }

  // Asking for errors after every call would be slow: the browser's own warning names the call, and this makes sure.
  function checkErrors() {
    for (const gl of contexts) {
      const code = getError.call(gl);
      if (code && !gl.isContextLost() && code !== gl.CONTEXT_LOST_WEBGL)
        console.error(`GL error 0x${code.toString(16)}`);
    }
  }

  for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof method !== "function" || name === "constructor" || name === "isContextLost") continue;
    const change = name.startsWith("create") ? 1 : name.startsWith("delete") ? -1 : 0;
    prototype[name] = function (...values) {
      counts.glCalls++;
      if (name === "compileShader") counts.shaderCompiles++;
      if (change > 0 || values[0]) counts.glObjects += change;
      return method.apply(this, values);
    };
  }

  const hidden = options.hideExtensions ?? [];
  prototype.getExtension = function (name) {
    return hidden.includes(name) ? null : getExtension.call(this, name);
  };
  prototype.getSupportedExtensions = function () {
    return getSupportedExtensions.call(this)?.filter((name) => !hidden.includes(name));
  };

  const callbacks = new Map();
  let lastRequest = 0;
  let now = 1000;
  let pumping = false;
  let resumed = false;
  if (options.manualFrames && inWorker) {
    globalThis.requestAnimationFrame = (callback) => {
      resumed ||= !pumping;
      callbacks.set(++lastRequest, callback);
      return lastRequest;
    };
    globalThis.cancelAnimationFrame = (request) => callbacks.delete(request);
  }

  function pump(milliseconds) {
    now += milliseconds;
    const due = [...callbacks.values()];
    callbacks.clear();
    pumping = true;
    for (const callback of due) callback(now);
    pumping = false;
  }

  const until = async (condition) => {
    while (!condition()) await new Promise((resolve) => setTimeout(resolve, 1));
  };
  const event = (type) =>
    new Promise((resolve) => contexts.at(-1).canvas.addEventListener(type, resolve, { once: true }));

  globalThis.kilnProbe = {
    counts() {
      checkErrors();
      return { ...counts, contexts: contexts.filter((gl) => !gl.isContextLost()).length };
    },
    async frames({ count, hertz }) {
      await until(() => callbacks.size);
      // A loop's first frame only starts its clock.
      if (resumed) pump(0);
      resumed = false;
      for (let frame = 0; frame < count; frame++) pump(1000 / hertz);
      checkErrors();
    },
    async loseContext(restore) {
      checkErrors();
      const lost = event("webglcontextlost");
      loser.loseContext();
      await lost;
      if (!restore) return;
      // The browser must finish with the event before it will restore.
      await new Promise((resolve) => setTimeout(resolve));
      const restored = event("webglcontextrestored");
      loser.restoreContext();
      await restored;
    },
  };

  // Questions come through the page, since not every browser's driver can reach into a worker.
  if (inWorker) {
    addEventListener("message", async (message) => {
      if (!message.data.probe) return;
      message.stopImmediatePropagation();
      message.ports[0].postMessage(await globalThis.kilnProbe[message.data.probe](message.data.argument));
    });
    return;
  }

  const workers = new Set();
  globalThis.kilnProbe.askNewest = (probe, argument) => {
    const worker = [...workers].at(-1);
    if (!worker) return globalThis.kilnProbe[probe](argument);
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ probe, argument }, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
  };

  const sources = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    if (blob.type === "text/javascript") sources.set(url, blob);
    return url;
  };
  globalThis.Worker = class extends Worker {
    constructor(url, workerOptions) {
      const probe = `(${installProbe})(${JSON.stringify(options)});`;
      const source = sources.get(url);
      sources.delete(url);
      super(source ? createObjectURL(new Blob([probe, source], { type: source.type })) : url, workerOptions);
      workers.add(this);
    }

    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };
}
