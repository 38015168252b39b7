// Lets files.c call `plainGltf` of web/cli/gltf/plain.ts.
addToLibrary({
  host_plain_gltf__deps: ["$hostBytes"],
  host_plain_gltf__sig: "ppppp",
  host_plain_gltf: (job, data, size, sizeOut) => {
    const text = (string) => hostBytes(Buffer.from(string));
    const result = Module.host.plainGltf(Buffer.from(HEAPU8.slice(data, data + size).buffer), {
      read: (uri) => {
        const bytes = _gltf_read(job, text(uri), sizeOut) >>> 0;
        return bytes ? HEAPU8.slice(bytes, bytes + HEAPU32[sizeOut >>> 2]) : undefined;
      },
      warn: (warning) => _gltf_warn(job, text(warning)),
    });
    const failed = typeof result === "string";
    HEAPU32[sizeOut >>> 2] = failed ? 0 : result.length;
    return failed ? text(result) : hostBytes(result);
  },
});
