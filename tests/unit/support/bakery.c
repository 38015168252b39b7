#define _XOPEN_SOURCE 700
#include "support/bakery.h"

#include "bake/bake.h"
#include "bake/graph/packs.h"
#include "core/memory.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#define ENGINE "assets/engine/"

typedef struct {
    Blob path, bytes;
} StoredFile;

static ARRAY(StoredFile) roots[ROOT_OUTPUT + 1];
static Json report;
bool bakery_debug;
const char *bakery_baker_id;

static StoredFile *stored(Root root, const char *path) {
    array_each(file, &roots[root]) {
        if (strcasecmp(blob_string(&file->path), path) == 0) return file;
    }
    return NULL;
}

static void clear(Root root) {
    array_each(file, &roots[root]) {
        array_free(&file->path);
        array_free(&file->bytes);
    }
    roots[root].count = 0;
}

void host_write(Root root, const char *name, const void *data, size_t size) {
    StoredFile *file = stored(root, name);
    if (!file) blob_format(&(file = array_push(&roots[root]))->path, "%s", name);
    file->bytes.count = 0;
    blob_append(&file->bytes, data, size);
}

static void *copy_of(const Blob *blob) {
    return memcpy(memory_alloc(blob->count + 1), blob_string(blob), blob->count);
}

char *host_find(Root root, const char *path) {
    return stored(root, path) ? copy_of(&stored(root, path)->path) : NULL;
}

uint8_t *host_read(Root root, const char *path, size_t *size) {
    const StoredFile *file = stored(root, path);
    *size = file ? file->bytes.count : 0;
    return file ? copy_of(&file->bytes) : NULL;
}

static int compare_files(const void *a, const void *b) {
    return strcmp(blob_string(&((const StoredFile *)a)->path), blob_string(&((const StoredFile *)b)->path));
}

char *host_list(Root root, const char *folder) {
    Blob listing = {};
    blob_append(&listing, NULL, 0);
    size_t length = strlen(folder);
    qsort(roots[root].items, roots[root].count, sizeof(StoredFile), compare_files);
    array_each(file, &roots[root]) {
        const char *path = blob_string(&file->path);
        if (!length || (strncasecmp(path, folder, length) == 0 && path[length] == '/'))
            blob_format(&listing, "%s\n", path);
    }
    return (char *)listing.items;
}

void host_include(const char *) {}

void host_progress(const char *, const char *, float) {}

static int load_engine_file(const char *path, const struct stat *status, int type) {
    FILE *file = type == FTW_F ? fopen(path, "rb") : NULL;
    if (!file) return 0;
    uint8_t *bytes = memory_alloc((size_t)status->st_size);
    host_write(ROOT_ENGINE, path + strlen(ENGINE), bytes, fread(bytes, 1, (size_t)status->st_size, file));
    memory_free(bytes);
    return fclose(file);
}

int bakery_reset(void **) {
    clear(ROOT_PROJECT);
    clear(ROOT_CACHE);
    bakery_debug = false;
    bakery_baker_id = "first";
    bakery_put("main.lua", "");
    return roots[ROOT_ENGINE].count ? 0 : ftw(ENGINE, load_engine_file, 8);
}

void bakery_put_bytes(const char *path, const void *bytes, size_t size) {
    host_write(ROOT_PROJECT, path, bytes, size);
}

void bakery_put(const char *path, const char *text) {
    bakery_put_bytes(path, text, strlen(text));
}

void bakery_spoil_cache(void) {
    array_each(file, &roots[ROOT_CACHE]) file->bytes.items[file->bytes.count / 2] ^= 1;
}

const char *bakery_build(void) {
    Graph graph = {.debug = bakery_debug, .baker = bakery_baker_id};
    clear(ROOT_OUTPUT);
    report.text.count = 0;
    if (bake_project(&graph, &report)) packs_write(&graph, "runtime", &report);
    graph_free(&graph);
    return error_take();
}

const char *bakery_build_file(const char *path, const char *text) {
    char manifest[256];
    (void)snprintf(manifest, sizeof manifest, "return { assets = { '%s' } }", path);
    bakery_put(MANIFEST_PATH, manifest);
    if (text) bakery_put(path, text);
    return bakery_build();
}

const char *bakery_report(void) {
    return blob_string(&report.text);
}

const char *bakery_rebuilt(void) {
    static char list[4096];
    const char *start = strchr(strstr(bakery_report(), "\"built\":"), '[');
    (void)snprintf(list, sizeof list, "%.*s", (int)strcspn(start, "]") + 1, start);
    return list;
}

const Blob *bakery_pack(const char *name) {
    array_each(file, &roots[ROOT_OUTPUT]) {
        if (strncmp(blob_string(&file->path), name, strlen(name)) == 0) return &file->bytes;
    }
    return NULL;
}

const void *bakery_entry(const char *pack, AssetKind kind, const char *name, uint32_t *size) {
    const PackHeader *header = (const PackHeader *)bakery_pack(pack)->items;
    const PackEntry *entries = (const PackEntry *)(header + 1);
    for (const PackEntry *entry = entries; entry < entries + header->entry_count; entry++) {
        if (entry->kind != kind || strcmp(asset_text(header, entry->name), name) != 0) continue;
        if (size) *size = entry->size;
        return (const uint8_t *)header + entry->offset;
    }
    return NULL;
}
