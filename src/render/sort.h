#pragma once

#include <stdint.h>

typedef struct {
    uint32_t key, value;
} SortItem;

// Stable, by rising key, in linear time.
void sort_items(SortItem *items, uint32_t count);

// A key that rises with the float.
static inline uint32_t sort_key(float value) {
    union {
        float value;
        uint32_t bits;
    } number = {value};
    return number.bits >> 31 ? ~number.bits : number.bits | 0x80000000u;
}
