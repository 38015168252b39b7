// host.h, passed on to the Host that web/cli/bake/baker.ts gives the module.
addToLibrary({
  $hostBytes: (bytes) => {
    if (!bytes) return 0;
    const pointer = _baker_alloc(bytes.length + 1) >>> 0;
    HEAPU8.set(bytes, pointer);
    return pointer;
  },

  host_find__deps: ["$hostBytes"],
  host_find__sig: "pip",
  host_find: (root, path) => {
    const found = Module.host.find(root, UTF8ToString(path));
    return hostBytes(found && Buffer.from(found));
  },

  host_read__deps: ["$hostBytes"],
  host_read__sig: "pipp",
  host_read: (root, path, size) => {
    const bytes = Module.host.read(root, UTF8ToString(path));
    const pointer = hostBytes(bytes);
    HEAPU32[size >>> 2] = bytes?.length ?? 0;
    return pointer;
  },

  host_list__deps: ["$hostBytes"],
  host_list__sig: "pip",
  host_list: (root, folder) => {
    const paths = Module.host.list(root, UTF8ToString(folder));
    return hostBytes(Buffer.from(paths.map((path) => `${path}\n`).join("")));
  },

  host_write__sig: "vippp",
  host_write: (root, name, data, size) => Module.host.write(root, UTF8ToString(name), HEAPU8.slice(data, data + size)),

  host_include__sig: "vp",
  host_include: (folder) => Module.host.include(UTF8ToString(folder)),

  host_progress__sig: "vppf",
  host_progress: (path, activity, fraction) => Module.host.progress(UTF8ToString(path), UTF8ToString(activity), fraction),

  host_fatal__sig: "vp",
  host_fatal: (message) => {
    throw new Error(`the baker stopped: ${UTF8ToString(message)}`);
  },
});
