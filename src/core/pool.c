#include "core/pool.h"

#include "core/error.h"
#include "core/memory.h"

#include <string.h>

typedef struct PoolSlot {
    void *item;
    uint16_t generation, next_free;
    bool alive;
} PoolSlot;

void *pool_add(Pool *pool, uint32_t *handle) {
    uint32_t slot = pool->first_free ? pool->first_free : MAX(pool->slots.count, 1);
    if (slot > UINT16_MAX) {
        *handle = 0;
        fail("too many of kind %s: the limit is 65535", pool->noun);
        return NULL;
    }
    PoolSlot *entry = array_reach(&pool->slots, slot);
    pool->first_free = entry->next_free;
    if (!entry->item) entry->item = memory_alloc(pool->item_size);
    entry->alive = true;
    *handle = pool_handle(pool, slot);
    return memset(entry->item, 0, pool->item_size);
}

uint32_t pool_handle(const Pool *pool, uint32_t slot) {
    if (slot >= pool->slots.count || !pool->slots.items[slot].alive) return 0;
    return (uint32_t)pool->slots.items[slot].generation << 16 | slot;
}

void *pool_find(const Pool *pool, uint32_t handle) {
    return handle && pool_handle(pool, pool_slot(handle)) == handle ? pool->slots.items[pool_slot(handle)].item : NULL;
}

void *pool_get(const Pool *pool, uint32_t handle) {
    void *item = pool_find(pool, handle);
    if (!item) fail(handle ? "stale handle: this %s was destroyed" : "no %s was given", pool->noun);
    return item;
}

// Freed slots queue up, so that each generation lasts as long as it can.
void pool_remove(Pool *pool, uint32_t handle) {
    uint16_t slot = pool_slot(handle);
    PoolSlot *entry = &pool->slots.items[slot];
    entry->alive = false;
    entry->generation++;
    entry->next_free = 0;
    if (pool->first_free)
        pool->slots.items[pool->last_free].next_free = slot;
    else
        pool->first_free = slot;
    pool->last_free = slot;
}
