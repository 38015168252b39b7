// Smaller forms of a few of Emscripten's GL functions. Its own also cover explicit uniform locations and queries that
// WebGL lacks, and ask the driver about every uniform of a program, which stalls the start.
addToLibrary({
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
