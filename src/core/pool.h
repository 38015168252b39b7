// Items behind generational handles. A handle is a 16-bit slot under a 16-bit generation, and is never 0.
#pragma once

#include "core/array.h"

typedef struct {
    const char *noun; // names the items in errors
    uint32_t item_size;
    ARRAY(struct PoolSlot) slots;
    uint16_t first_free, last_free;
} Pool;

#define POOL(noun_text, type) {.noun = (noun_text), .item_size = sizeof(type)}

static inline uint16_t pool_slot(uint32_t handle) {
    return (uint16_t)handle;
}

// A zeroed item whose address never changes. Fails when 65,535 are alive.
void *pool_add(Pool *pool, uint32_t *handle);
// Fails, and returns NULL, on a stale or empty handle.
void *pool_get(const Pool *pool, uint32_t handle);
// The same without an error.
void *pool_find(const Pool *pool, uint32_t handle);
// The live handle in a slot, or 0. Slots run from 1 to below `slots.count`.
uint32_t pool_handle(const Pool *pool, uint32_t slot);
void pool_remove(Pool *pool, uint32_t handle);
