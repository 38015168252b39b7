// An index from hashes to numbers, by open addressing. The caller keeps the items and compares them.
#pragma once

#include <stdint.h>

typedef struct {
    struct TableCell *cells;
    uint32_t count, capacity;
} Table;

typedef bool (*TableMatch)(uint32_t value, const void *key);

// The value with this hash for which `matches` holds, or 0.
uint32_t table_find(const Table *table, uint32_t hash, TableMatch matches, const void *key);
// `value` must not be 0.
void table_add(Table *table, uint32_t hash, uint32_t value);
// Keeps its memory.
void table_clear(Table *table);
