#include "core/table.h"

#include "core/memory.h"

typedef struct TableCell {
    uint32_t hash, value;
} TableCell;

uint32_t table_find(const Table *table, uint32_t hash, TableMatch matches, const void *key) {
    for (uint32_t i = hash; table->count; i++) {
        TableCell cell = table->cells[i & (table->capacity - 1)];
        if (!cell.value || (cell.hash == hash && matches(cell.value, key))) return cell.value;
    }
    return 0;
}

static void place(Table *table, TableCell cell) {
    uint32_t i = cell.hash;
    while (table->cells[i & (table->capacity - 1)].value) i++;
    table->cells[i & (table->capacity - 1)] = cell;
}

void table_add(Table *table, uint32_t hash, uint32_t value) {
    if (++table->count * 2 > table->capacity) {
        Table old = *table;
        table->capacity = old.capacity ? old.capacity * 2 : 64;
        table->cells = memory_alloc(table->capacity * sizeof(TableCell));
        for (uint32_t i = 0; i < old.capacity; i++)
            if (old.cells[i].value) place(table, old.cells[i]);
        memory_free(old.cells);
    }
    place(table, (TableCell){hash, value});
}

void table_clear(Table *table) {
    for (uint32_t i = 0; i < table->capacity; i++) table->cells[i].value = 0;
    table->count = 0;
}
