// What web/cli/bake/baker.ts calls. An instance serves one build. Each call returns a JSON object, which has only an
// "error" if it failed.
#include "bake/bake.h"
#include "bake/graph/packs.h"
#include "bake/model/model.h"
#include "core/memory.h"

#include <emscripten/em_macros.h>

void host_fatal(const char *message);

const char memory_exhausted[] = "out of memory: it may use 4 GB";

static Graph graph;
static Json report;

static Json *begin(void) {
    fatal_handler = host_fatal;
    report.text.count = 0;
    report.needs_comma = false;
    json_open(&report, NULL, '{');
    return &report;
}

static const char *end(void) {
    if (error_pending) json_string(begin(), "error", error_take());
    json_close(&report, '}');
    return blob_string(&report.text);
}

EMSCRIPTEN_KEEPALIVE void *baker_alloc(size_t size) {
    return memory_alloc(size);
}

// `file` is NULL for the whole project.
EMSCRIPTEN_KEEPALIVE const char *baker_build(const char *baker, bool debug, const char *file) {
    graph = (Graph){.debug = debug, .baker = baker};
    if (file)
        bake_file(&graph, file, begin());
    else
        bake_project(&graph, begin());
    return end();
}

EMSCRIPTEN_KEEPALIVE const char *baker_pack(const char *runtime) {
    packs_write(&graph, runtime, begin());
    return end();
}

// `pack` comes from baker_alloc.
EMSCRIPTEN_KEEPALIVE const char *baker_inspect_pack(const char *file, uint8_t *pack, size_t size) {
    begin();
    if (pack_mount(file, pack, size)) inspect_all(&report);
    return end();
}

EMSCRIPTEN_KEEPALIVE const char *baker_inspect_source(const char *path, int32_t clip, float time) {
    inspect_source(path, &(InspectOptions){clip, time}, begin());
    return end();
}

EMSCRIPTEN_KEEPALIVE const char *baker_import(const char *path) {
    model_import(path, begin());
    return end();
}
