#include "bake/graph/cache.h"

#include "bake/host.h"
#include "core/hash.h"
#include "core/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[32];
} FileName;

static FileName file_name(const char *key) {
    FileName name;
    (void)snprintf(name.text, sizeof name.text, "%016" PRIx64 ".job", hash_bytes(HASH_START, key, strlen(key)));
    return name;
}

// Ends the file, so that a half-written one, or another baker's, is never believed.
static uint64_t seal(const char *key, const char *baker, const uint8_t *record, size_t size) {
    uint64_t hash = hash_bytes(HASH_START, key, strlen(key) + 1);
    return record_hash(hash_bytes(hash, baker, strlen(baker) + 1), record, size);
}

static bool hashes_to(const Note *note, void *bytes, size_t size) {
    uint64_t hash = record_hash(HASH_START, bytes, bytes ? size : 0);
    bool same = bytes && memcmp(&hash, note->data, sizeof hash) == 0;
    memory_free(bytes);
    return same;
}

static bool still_holds(const Note *note) {
    if (note->type == NOTE_FIND) {
        char *spelling = host_find(note->number, note->name);
        bool same = strcmp(spelling ? spelling : "", (const char *)note->data) == 0;
        memory_free(spelling);
        return same;
    }
    if (note->type == NOTE_READ) {
        size_t size = 0;
        uint8_t *bytes = host_read(note->number, note->name, &size);
        return hashes_to(note, bytes, size);
    }
    if (note->type == NOTE_LIST) {
        char *listing = host_list(note->number, note->name);
        return hashes_to(note, listing, strlen(listing));
    }
    return true;
}

bool cache_load(const char *key, const char *baker, Blob *record) {
    size_t size = 0;
    uint8_t *bytes = host_read(ROOT_CACHE, file_name(key).text, &size);
    bool valid = bytes && size >= sizeof(uint64_t);
    Blob stored = {bytes, (uint32_t)(size - sizeof(uint64_t)), (uint32_t)size};
    if (valid) {
        uint64_t expected = seal(key, baker, bytes, stored.count);
        valid = memcmp(&expected, bytes + stored.count, sizeof expected) == 0;
    }
    Note note;
    for (uint32_t cursor = 0; valid && record_next(&stored, &cursor, &note);) valid = still_holds(&note);
    if (valid)
        *record = stored;
    else
        memory_free(bytes);
    return valid;
}

void cache_store(const char *key, const char *baker, Blob *record) {
    uint64_t sum = seal(key, baker, record->items, record->count);
    uint32_t size = blob_append(record, &sum, sizeof sum);
    host_write(ROOT_CACHE, file_name(key).text, record->items, record->count);
    record->count = size;
}
