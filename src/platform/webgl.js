// Smaller forms of a few of Emscripten's GL functions. Its own also cover explicit uniform locations and queries that
// WebGL lacks, and ask the driver about every uniform of a program, which stalls the start.
addToLibrary({
  // Without the making of contexts, which is the host's job.
  $GL: {
    buffers: [],
    programs: [],
    framebuffers: [],
    renderbuffers: [],
    textures: [],
    shaders: [],
    vaos: [],
    queries: [],
    samplers: [],
    transformFeedbacks: [],
    syncs: [],
    unpackAlignment: 4,
    unpackRowLength: 0,
    recordError: () => {},
    // Name 0 stays null.
    getNewId: (table) => table.push(null) - 1 || table.push(null) - 1,
    genObject: (count, out, create, table) => {
      for (let i = 0; i < count; i++) table[(HEAP32[(out >> 2) + i] = GL.getNewId(table))] = GLctx[create]();
    },
    getSource: (shader, count, texts, lengths) => {
      let source = "";
      for (let i = 0; i < count; i++)
        source += UTF8ToString(HEAPU32[(texts >> 2) + i], lengths ? HEAPU32[(lengths >> 2) + i] : undefined);
      return source;
    },
  },

  $stringToUTF8__deps: [],
  $stringToUTF8: (text, out, room) => {
    const { written } = new TextEncoder().encodeInto(text, HEAPU8.subarray(out, out + room - 1));
    HEAPU8[out + written] = 0;
    return written;
  },

  glTexSubImage2D__deps: ["$heapObjectForWebGLType"],
  glTexSubImage2D: (target, level, x, y, width, height, format, type, pixels) => {
    const heap = heapObjectForWebGLType(type);
    if (GLctx.currentPixelUnpackBufferBinding) GLctx.texSubImage2D(target, level, x, y, width, height, format, type, pixels);
    else GLctx.texSubImage2D(target, level, x, y, width, height, format, type, heap, pixels / heap.BYTES_PER_ELEMENT);
  },

  // For parameters of one number only.
  glGetIntegerv__deps: [],
  glGetIntegerv: (name, out) => {
    HEAP32[out >> 2] = GLctx.getParameter(name);
  },
  // Not for the lengths of names and logs.
  glGetProgramiv: (program, name, out) => {
    HEAP32[out >> 2] = GLctx.getProgramParameter(GL.programs[program], name);
  },
  glGetShaderiv: (shader, name, out) => {
    HEAP32[out >> 2] = GLctx.getShaderParameter(GL.shaders[shader], name);
  },

  glCreateProgram: () => {
    const name = GL.getNewId(GL.programs);
    GL.programs[name] = GLctx.createProgram();
    return name;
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
