#include "bake/graph/packs.h"

#include "core/hash.h"
#include "core/memory.h"

#include <inttypes.h>
#include <stdlib.h>

typedef ARRAY(Note) Entries;

// What is known of each task.
enum { IN_MAIN = 1, IN_THIS_PACK = 2, LISTED_AS_DEFERRED = 4 };

static void mark_from(const Graph *graph, uint8_t *marks, uint32_t root, uint8_t pack) {
    ARRAY(uint32_t) pending = {};
    *array_push(&pending) = root;
    marks[root] |= pack;
    while (pending.count) {
        uint32_t index = pending.items[--pending.count];
        bool is_own_list = pack == IN_THIS_PACK && index == root;
        array_each(edge, &graph->tasks.items[index].edges) {
            bool waits = edge->may_wait && marks[edge->task] & LISTED_AS_DEFERRED && !is_own_list;
            if (waits || marks[edge->task] & (IN_MAIN | pack)) continue;
            marks[edge->task] |= pack;
            *array_push(&pending) = edge->task;
        }
    }
    array_free(&pending);
}

static void gather(const Graph *graph, const uint8_t *marks, uint8_t pack, Entries *entries) {
    Note note;
    for (uint32_t i = 0; i < graph->tasks.count; i++)
        for (uint32_t cursor = 0; marks[i] & pack && record_next(&graph->tasks.items[i].record, &cursor, &note);)
            if (note.type == NOTE_ENTRY) *array_push(entries) = note;
}

// By kind, so that like lies beside like for gzip.
static int compare_entries(const void *left, const void *right) {
    const Note *a = left, *b = right;
    return a->number != b->number ? (int)a->number - (int)b->number : strcmp(a->name, b->name);
}

static bool lay_out(Entries *entries, const char *pack_name, const char *runtime, Blob *pack) {
    PackHeader header = {.version = PACK_VERSION, .entry_count = entries->count};
    memcpy(header.magic, PACK_MAGIC, sizeof header.magic);
    memcpy(header.runtime, runtime, MIN(strlen(runtime), sizeof header.runtime - 1));
    if (entries->count) qsort(entries->items, entries->count, sizeof(Note), compare_entries);
    blob_append(pack, NULL, sizeof header + entries->count * sizeof(PackEntry));
    for (uint32_t i = 0; i < entries->count; i++) {
        Text name = blob_text(pack, entries->items[i].name);
        ((PackEntry *)(pack->items + sizeof header))[i].name = name;
    }
    for (uint32_t i = 0; i < entries->count; i++) {
        const Note *note = &entries->items[i];
        blob_align(pack, 16);
        if (pack->count + note->size > PACK_MAX_BYTES)
            return fail("%s would hold more than %u MB, which is a pack's limit; share its assets among the "
                        "manifest's `packs`",
                        pack_name, PACK_MAX_BYTES >> 20);
        uint32_t offset = blob_append(pack, note->data, note->size);
        PackEntry *entry = (PackEntry *)(pack->items + sizeof header) + i;
        *entry = (PackEntry){entry->name, note->number, offset, note->size};
    }
    header.size = pack->count;
    memcpy(pack->items, &header, sizeof header);
    return true;
}

// `kiln dev` starts the game again when one of these changes.
static bool is_read_once(AssetKind kind) {
    return kind == ASSET_FEATURE || kind == ASSET_SCRIPT || kind == ASSET_DATA || kind == ASSET_SETTINGS;
}

// Takes over the pack's bytes. Mounting puts them through the checks that the runtime will make.
static void deliver(const char *file, const Entries *entries, Blob *pack, Json *report) {
    host_write(ROOT_OUTPUT, file, pack->items, pack->count);
    json_open(report, NULL, '{');
    json_string(report, "file", file);
    json_open(report, "entries", '[');
    array_each(entry, entries) {
        json_open(report, NULL, '{');
        json_string(report, "name", entry->name);
        json_string(report, "kind", asset_kind_name(entry->number));
        json_number(report, "size", entry->size);
        if (is_read_once(entry->number))
            json_number(report, "hash", (uint32_t)hash_bytes(HASH_START, entry->data, entry->size));
        json_close(report, '}');
    }
    json_close(report, ']');
    json_close(report, '}');
    pack_mount(file, pack->items, pack->count);
}

typedef struct {
    Entries entries;
    Blob bytes, file;
} Pack;

bool packs_write(const Graph *graph, const char *runtime, Json *report) {
    uint8_t *marks = memory_alloc(graph->tasks.count);
    array_each(deferred, &graph->deferred) {
        array_each(edge, &graph->tasks.items[deferred->task].edges) marks[edge->task] |= LISTED_AS_DEFERRED;
    }
    array_each(root, &graph->roots) mark_from(graph, marks, *root, IN_MAIN);
    // Every effect goes first, so that no shader compiles during play.
    for (uint32_t i = 0; i < graph->tasks.count; i++)
        if (graph->tasks.items[i].builder && graph->tasks.items[i].builder->kind == ASSET_EFFECT) marks[i] |= IN_MAIN;

    Pack *packs = memory_alloc((graph->deferred.count + 1) * sizeof *packs), *pack = packs;
    gather(graph, marks, IN_MAIN, &packs->entries);
    array_each(deferred, &graph->deferred) {
        pack++;
        mark_from(graph, marks, deferred->task, IN_THIS_PACK);
        gather(graph, marks, IN_THIS_PACK, &pack->entries);
        for (uint32_t i = 0; i < graph->tasks.count; i++) marks[i] &= ~IN_THIS_PACK;
        lay_out(&pack->entries, deferred->name, "", &pack->bytes);
        uint64_t hash = hash_bytes(HASH_START, pack->bytes.items, pack->bytes.count);
        blob_format(&pack->file, "%s-%012" PRIx64 ".kiln", deferred->name, hash >> 16);
        *array_push(&packs->entries) =
            (Note){NOTE_ENTRY, ASSET_PACK, deferred->name, pack->file.items, pack->file.count + 1};
    }
    blob_format(&packs->file, "game.kiln");
    lay_out(&packs->entries, "game.kiln", runtime, &packs->bytes);

    json_open(report, "packs", '[');
    for (pack = packs; pack <= packs + graph->deferred.count; pack++) {
        if (error_pending)
            array_free(&pack->bytes);
        else
            deliver(blob_string(&pack->file), &pack->entries, &pack->bytes, report);
    }
    json_close(report, ']');
    for (pack = packs; pack <= packs + graph->deferred.count; pack++) {
        array_free(&pack->entries);
        array_free(&pack->file);
    }
    memory_free(packs);
    memory_free(marks);
    return !error_pending;
}
