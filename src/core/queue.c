#include "core/queue.h"

void queue_push(Queue *queue, uint64_t key) {
    uint32_t at = queue->count;
    array_push(queue);
    for (; at && queue->items[(at - 1) / 2] > key; at = (at - 1) / 2) queue->items[at] = queue->items[(at - 1) / 2];
    queue->items[at] = key;
}

uint64_t queue_pop(Queue *queue) {
    uint64_t *keys = queue->items, least = keys[0], last = keys[--queue->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        child += child + 1 < queue->count && keys[child + 1] < keys[child];
        if (keys[child] >= last) break;
        keys[at] = keys[child];
    }
    keys[at] = last;
    return least;
}
