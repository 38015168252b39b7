// Growable arrays. All zeroes is an empty one.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof(fixed_array)[0])
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): types are arguments, and items may be pointers.
#define ARRAY(type)                                                                                                    \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        uint32_t count, capacity;                                                                                      \
    }

// Makes room for `total` items without changing the count. Pointers into the array may go stale.
#define array_reserve(array, total) array_reserve_items(array, sizeof *(array)->items, total)
// Appends `n` zeroed items and returns the first.
#define array_extend(array, n) ((typeof((array)->items))array_extend_items(array, sizeof *(array)->items, n))
#define array_push(array) array_extend(array, 1)
// The item at `index`, with the array first extended to hold it.
#define array_reach(array, index) ((typeof((array)->items))array_reach_item(array, sizeof *(array)->items, index))
// Keeps the order of the rest.
#define array_remove(array, index) array_remove_item(array, sizeof *(array)->items, index)
#define array_each(item, array)                                                                                        \
    for (typeof(*(array)->items) *item = (array)->items; item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression)

void array_reserve_items(void *array, size_t item_size, uint32_t total);
void *array_extend_items(void *array, size_t item_size, uint32_t n);
void *array_reach_item(void *array, size_t item_size, uint32_t index);
void array_remove_item(void *array, size_t item_size, uint32_t index);
void array_free(void *array);
