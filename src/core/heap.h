// A priority queue of numbers, which gives the least first. All zeroes is an empty one.
#pragma once

#include "core/array.h"

typedef ARRAY(uint64_t) Heap;

void heap_push(Heap *heap, uint64_t key);
// Not for an empty one.
uint64_t heap_pop(Heap *heap);
