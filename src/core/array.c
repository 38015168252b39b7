#include "core/array.h"

#include "core/error.h"
#include "core/memory.h"

#include <string.h>

typedef struct __attribute__((may_alias)) {
    char *items;
    uint32_t count, capacity;
} AnyArray;

void array_reserve_items(void *array, size_t item_size, uint32_t total) {
    AnyArray *any = array;
    if (total <= any->capacity && any->items) return;
    uint64_t capacity = MAX(total, (uint64_t)any->capacity + any->capacity / 2 + 8);
    if (capacity * item_size > INT32_MAX) fatal(memory_exhausted);
    any->items = memory_resize(any->items, (size_t)(capacity * item_size));
    any->capacity = (uint32_t)capacity;
}

void *array_extend_items(void *array, size_t item_size, uint32_t n) {
    AnyArray *any = array;
    array_reserve_items(array, item_size, n > INT32_MAX ? n : any->count + n);
    void *first = any->items + any->count * item_size;
    any->count += n;
    return memset(first, 0, n * item_size);
}

void *array_reach_item(void *array, size_t item_size, uint32_t index) {
    AnyArray *any = array;
    if (index >= any->count) array_extend_items(array, item_size, index + 1 - any->count);
    return any->items + index * item_size;
}

void array_remove_item(void *array, size_t item_size, uint32_t index) {
    AnyArray *any = array;
    char *item = any->items + index * item_size;
    memmove(item, item + item_size, (--any->count - index) * item_size);
}

void array_free(void *array) {
    AnyArray *any = array;
    memory_free(any->items);
    *any = (AnyArray){};
}
