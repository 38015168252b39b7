// The engine's imports, as an Emscripten library. The work is done by the `Hooks` of web/host/engine.ts.
addToLibrary({
  $kilnExpose__deps: ["$GL"],
  $kilnExpose__postset: "kilnExpose();",
  $kilnExpose: () => {
    Module.heap = () => HEAPU8;
    Module.text = (at) => UTF8ToString(at);
    // Emscripten never reuses a name, so start its tables afresh along with the context.
    Module.adopt = (context) => {
      for (const table of Object.values(GL)) table.length = 0;
      GLctx = context;
      // A restored context is the same object, with what webgl.js noted on it.
      GLctx.unpacksBuffer = 0;
    };
  },

  // By a fifth at least, if the browser allows it. The module itself declares the most that it may have.
  emscripten_resize_heap__deps: [],
  emscripten_resize_heap: (wanted) => {
    for (const spare of [1.2, 1]) {
      try {
        wasmMemory.grow(Math.ceil((Math.max(wanted >>> 0, HEAPU8.length * spare) - HEAPU8.length) / 65536));
        updateMemoryViews();
        return true;
      } catch {}
    }
  },

  platform_log__deps: ["$UTF8ToString"],
  platform_log: (text) => Module.hooks.log(UTF8ToString(text)),

  platform_milliseconds: () => performance.now(),

  platform_gl_extension: (name) => {
    name = UTF8ToString(name);
    const extension = GLctx.getExtension(name);
    if (name === "WEBGL_multi_draw") GLctx.multiDrawWebgl = extension;
    return !!extension;
  },

  platform_post: (channel, bytes, size) => Module.hooks.post(UTF8ToString(channel), HEAPU8.slice(bytes, bytes + size)),
  platform_set_display: (rate, scale, width, height) => Module.hooks.display(rate, scale, width, height),
  platform_fetch_pack: (file, wait) => Module.hooks.fetchPack(UTF8ToString(file), wait),

  host_upload_image: (name) =>
    GLctx.texSubImage2D(GLctx.TEXTURE_2D, 0, 0, 0, GLctx.RGBA, GLctx.UNSIGNED_BYTE, Module.hooks.image(UTF8ToString(name))),

  host_fatal__deps: ["$kilnExpose", "$UTF8ToString"],
  host_fatal: (message) => {
    throw new Error(UTF8ToString(message));
  },
  host_note_stack: () => Module.hooks.noteStack(),
});
