#include "core/heap.h"

void heap_push(Heap *heap, uint64_t key) {
    uint32_t at = heap->count;
    array_push(heap);
    for (; at && heap->items[(at - 1) / 2] > key; at = (at - 1) / 2) heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = key;
}

uint64_t heap_pop(Heap *heap) {
    uint64_t *keys = heap->items, least = keys[0], last = keys[--heap->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && keys[child + 1] < keys[child];
        if (keys[child] >= last) break;
        keys[at] = keys[child];
    }
    keys[at] = last;
    return least;
}
