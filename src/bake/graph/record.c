#include "bake/graph/record.h"

#include <string.h>

typedef struct {
    uint32_t type, number, name_size, data_size;
} NoteHeader;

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
