// What a job looked at and what it made, as a run of notes. The cache stores records as they are.
#pragma once

#include "bake/blob.h"

typedef enum {
    NOTE_FIND,      // name: a path that was asked for; number: its Root; data: its spelling, if it was there
    NOTE_READ,      // name: a path; number: its Root; data: the hash of its bytes
    NOTE_LIST,      // name: a folder; number: its Root; data: the hash of its listing
    NOTE_ENTRY,     // name and number: the asset's name and kind; data: its bytes
    NOTE_REFERENCE, // name and number: the asset's name and kind; data: the path of its source
    NOTE_MENTION,   // the same, for an asset that may arrive later in a deferred pack
    NOTE_FEATURE,
    NOTE_WARNING,
} NoteType;

typedef struct {
    NoteType type;
    uint32_t number;
    const char *name;
    const uint8_t *data; // followed by a zero
    uint32_t size;
} Note;

// For whole files and records, which FNV would take eight times as long over.
uint64_t record_hash(uint64_t start, const void *data, size_t size);

void record_add(Blob *record, NoteType type, uint32_t number, const char *name, const void *data, size_t size);
// Reads the note at `*cursor`, which starts at 0, and moves on. False at the end.
bool record_next(const Blob *record, uint32_t *cursor, Note *note);
