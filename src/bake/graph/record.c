#include "bake/graph/record.h"

#include "core/hash.h"

#include <string.h>

typedef struct {
    uint32_t type, number, name_size, data_size;
} NoteHeader;

uint64_t record_hash(uint64_t start, const void *data, size_t size) {
    const uint8_t *bytes = data;
    uint64_t hash = hash_bytes(start, &size, sizeof size), word;
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        word *= 0xbf58476d1ce4e5b9u;
        hash = (hash ^ word ^ word >> 29) * 0x9e3779b97f4a7c15u;
        hash ^= hash >> 32;
    }
    return hash_bytes(hash, bytes, size);
}

void record_add(Blob *record, NoteType type, uint32_t number, const char *name, const void *data, size_t size) {
    NoteHeader header = {type, number, (uint32_t)strlen(name) + 1, (uint32_t)size};
    blob_append(record, &header, sizeof header);
    blob_text(record, name);
    blob_append(record, data, size);
    blob_append(record, NULL, 1);
}

bool record_next(const Blob *record, uint32_t *cursor, Note *note) {
    if (*cursor >= record->count) return false;
    NoteHeader header;
    memcpy(&header, record->items + *cursor, sizeof header);
    const uint8_t *name = record->items + *cursor + sizeof header;
    *note = (Note){header.type, header.number, (const char *)name, name + header.name_size, header.data_size};
    *cursor += sizeof header + header.name_size + header.data_size + 1;
    return true;
}
