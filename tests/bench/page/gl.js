// Watches the WebGL context of a page or of a worker from the outside.

let gl;
const pixel = new Uint8Array(4);

/** Call this before the engine loads. */
export function watchContext(Canvas) {
  const { getContext } = Canvas.prototype;
  Canvas.prototype.getContext = function (type, ...rest) {
    const context = getContext.call(this, type, ...rest);
    if (type === "webgl2" && context) gl = context;
    return context;
  };
}

/** Returns once the GPU has done all that it was given. */
export function finish() {
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  if (bound) gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  if (bound) gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
}

function multi(counts, countsAt, draws, instances, instancesAt) {
  let vertices = 0;
  for (let i = 0; i < draws; i++) vertices += counts[countsAt + i] * (instances?.[instancesAt + i] ?? 1);
  return vertices;
}

// The vertices of each kind of draw, from its arguments.
const DRAWS = {
  drawArrays: (a) => a[2],
  drawElements: (a) => a[1],
  drawRangeElements: (a) => a[3],
  drawArraysInstanced: (a) => [a[2], a[3]],
  drawElementsInstanced: (a) => [a[1], a[4]],
  multiDrawArraysWEBGL: (a) => multi(a[3], a[4], a[5]),
  multiDrawElementsWEBGL: (a) => multi(a[1], a[2], a[6]),
  multiDrawArraysInstancedWEBGL: (a) => multi(a[3], a[4], a[7], a[5], a[6]),
  multiDrawElementsInstancedWEBGL: (a) => multi(a[1], a[2], a[8], a[6], a[7]),
};

function primitives(mode, drawn) {
  const [vertices, instances = 1] = [drawn].flat();
  if (mode === gl.TRIANGLES) return (vertices / 3) * instances;
  if (mode === gl.TRIANGLE_STRIP || mode === gl.TRIANGLE_FAN) return (vertices - 2) * instances;
  return vertices * instances;
}

/** Starts counting calls, and returns the function that stops it and gives the counts. */
export function countCalls() {
  const counts = { drawCalls: 0, glCalls: 0, primitives: 0 };
  const wrapped = [];
  for (const owner of [gl, gl.getExtension("WEBGL_multi_draw") ?? {}]) {
    for (const name in owner) {
      const method = owner[name];
      if (typeof method !== "function") continue;
      wrapped.push([owner, name, method]);
      owner[name] = (...args) => {
        counts.glCalls++;
        if (name in DRAWS) {
          counts.drawCalls++;
          counts.primitives += primitives(args[0], DRAWS[name](args));
        }
        return method.apply(owner, args);
      };
    }
  }
  return () => {
    for (const [owner, name, method] of wrapped) owner[name] = method;
    const result = { ...counts };
    const error = gl.getError();
    if (error) throw new Error(`GL error 0x${error.toString(16)}`);
    return result;
  };
}
