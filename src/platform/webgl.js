// Smaller forms of a few of Emscripten's GL functions. Its own also cover explicit uniform locations and queries that
// WebGL lacks, and ask the driver about every uniform of a program, which stalls the start.
addToLibrary({
  $GLctx__internal: false,
  // Without the making of contexts, which is the host's job. Name 0 stays null.
  $GL: {
    buffers: [],
    programs: [],
    framebuffers: [],
    renderbuffers: [],
    textures: [],
    shaders: [],
    vaos: [],
    samplers: [],
  },
  $glName: (table, object) => {
    table[0] = null;
    return table.push(object) - 1;
  },
  $glCreate__deps: ["$glName"],
  $glCreate: (count, names, table, method) => {
    for (names >>= 2; count--; ) HEAP32[names++] = glName(table, GLctx[method]());
  },
  $glDelete: (name, table, method) => {
    if (table[name]) GLctx[method](table[name]);
    table[name] = null;
  },
  $glDeleteAll__deps: ["$glDelete"],
  $glDeleteAll: (count, names, table, method) => {
    for (names >>= 2; count--; ) glDelete(HEAP32[names++], table, method);
  },

  glCreateProgram__deps: ["$glName"],
  glCreateProgram: () => glName(GL.programs, GLctx.createProgram()),
  glCreateShader__deps: ["$glName"],
  glCreateShader: (type) => glName(GL.shaders, GLctx.createShader(type)),
  glDeleteProgram__deps: ["$glDelete"],
  glDeleteProgram: (name) => glDelete(name, GL.programs, "deleteProgram"),
  glDeleteShader__deps: ["$glDelete"],
  glDeleteShader: (name) => glDelete(name, GL.shaders, "deleteShader"),

  glBindBuffer: (target, name) => {
    if (target === 0x88ec /* PIXEL_UNPACK_BUFFER */) GLctx.unpacksBuffer = name;
    GLctx.bindBuffer(target, GL.buffers[name]);
  },

  // Each part needs its length.
  glShaderSource: (shader, count, texts, lengths) => {
    let source = "";
    for (let i = 0; i < count; i++) source += UTF8ToString(HEAP32[(texts >> 2) + i], HEAP32[(lengths >> 2) + i]);
    GLctx.shaderSource(GL.shaders[shader], source);
  },
  // They do not tell the length.
  glGetShaderInfoLog__deps: ["$stringToUTF8"],
  glGetShaderInfoLog: (shader, room, length, out) =>
    stringToUTF8(GLctx.getShaderInfoLog(GL.shaders[shader]) ?? "", out, room),
  glGetProgramInfoLog__deps: ["$stringToUTF8"],
  glGetProgramInfoLog: (program, room, length, out) =>
    stringToUTF8(GLctx.getProgramInfoLog(GL.programs[program]) ?? "", out, room),

  $stringToUTF8__deps: [],
  $stringToUTF8: (text, out, room) => {
    const { written } = new TextEncoder().encodeInto(text, HEAPU8.subarray(out, out + room - 1));
    HEAPU8[out + written] = 0;
    return written;
  },

  // For storage with no pixels.
  glTexImage2D__deps: [],
  glTexImage2D: (target, level, storage, width, height, border, format, type, pixels) =>
    GLctx.texImage2D(target, level, storage, width, height, border, format, type, null),
  // For pixels of type UNSIGNED_BYTE, INT, UNSIGNED_INT or FLOAT.
  glTexSubImage2D__deps: [],
  glTexSubImage2D: (target, level, x, y, width, height, format, type, pixels) => {
    const heap = type === 0x1401 ? HEAPU8 : type === 0x1404 ? HEAP32 : type === 0x1405 ? HEAPU32 : HEAPF32;
    if (GLctx.unpacksBuffer) GLctx.texSubImage2D(target, level, x, y, width, height, format, type, pixels);
    else GLctx.texSubImage2D(target, level, x, y, width, height, format, type, heap, pixels / heap.BYTES_PER_ELEMENT);
  },
  glCompressedTexSubImage2D: (target, level, x, y, width, height, format, size, blocks) =>
    GLctx.compressedTexSubImage2D(target, level, x, y, width, height, format, HEAPU8, blocks, size),

  // For parameters of one number only.
  glGetIntegerv__deps: [],
  glGetIntegerv: (name, out) => {
    HEAP32[out >> 2] = GLctx.getParameter(name);
  },
  glGetInternalformativ: (target, format, name, count, out) => {
    HEAP32[out >> 2] = GLctx.getInternalformatParameter(target, format, name)?.[0];
  },
  // Not for the lengths of names and logs.
  glGetProgramiv: (program, name, out) => {
    HEAP32[out >> 2] = GLctx.getProgramParameter(GL.programs[program], name);
  },
  glGetShaderiv: (shader, name, out) => {
    HEAP32[out >> 2] = GLctx.getShaderParameter(GL.shaders[shader], name);
  },

  glLinkProgram: (name) => {
    const program = GL.programs[name];
    program.locationsByName = new Map();
    program.locations = [];
    GLctx.linkProgram(program);
  },

  glGetUniformLocation__deps: ["$UTF8ToString"],
  glGetUniformLocation: (program, name) => {
    program = GL.programs[program];
    name = UTF8ToString(name);
    if (!program.locationsByName.has(name)) {
      const location = GLctx.getUniformLocation(program, name);
      program.locationsByName.set(name, location ? program.locations.push(location) - 1 : -1);
    }
    return program.locationsByName.get(name);
  },
  $webglGetUniformLocation: (location) => GLctx.currentProgram.locations[location],
});

for (const [kind, table] of Object.entries({
  Buffer: "buffers",
  Framebuffer: "framebuffers",
  Renderbuffer: "renderbuffers",
  Sampler: "samplers",
  Texture: "textures",
  VertexArray: "vaos",
})) {
  addToLibrary({
    [`glGen${kind}s__deps`]: ["$glCreate"],
    [`glGen${kind}s`]: `(count, names) => glCreate(count, names, GL.${table}, "create${kind}")`,
    [`glDelete${kind}s__deps`]: ["$glDeleteAll"],
    [`glDelete${kind}s`]: `(count, names) => glDeleteAll(count, names, GL.${table}, "delete${kind}")`,
  });
}
