// A priority queue of numbers, which gives the least first. All zeroes is an empty one.
#pragma once

#include "core/array.h"

typedef ARRAY(uint64_t) Queue;

void queue_push(Queue *queue, uint64_t key);
// Not for an empty one.
uint64_t queue_pop(Queue *queue);
