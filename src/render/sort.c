#include "render/sort.h"

#include "core/array.h"

#define FEW 64

static ARRAY(SortItem) spare;

static void insertion_sort(SortItem *items, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        SortItem item = items[i];
        uint32_t at = i;
        for (; at && items[at - 1].key > item.key; at--) items[at] = items[at - 1];
        items[at] = item;
    }
}

void sort_items(SortItem *items, uint32_t count) {
    if (count <= FEW) {
        insertion_sort(items, count);
        return;
    }
    array_reserve(&spare, count);
    SortItem *from = items, *to = spare.items;
    // An even number of passes ends where it began.
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        uint32_t starts[257] = {};
        for (uint32_t i = 0; i < count; i++) starts[(from[i].key >> shift & 255) + 1]++;
        for (uint32_t digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
        for (uint32_t i = 0; i < count; i++) to[starts[from[i].key >> shift & 255]++] = from[i];
        SortItem *sorted = to;
        to = from;
        from = sorted;
    }
}
