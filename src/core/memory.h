// The engine's heap. It is counted, so tests can see a leak or an allocation in a steady frame.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Zeroed. Neither returns NULL: running out is fatal, with a clear message.
void *memory_alloc(size_t bytes);
// Bytes past the old size are not zeroed.
void *memory_resize(void *block, size_t bytes);
void memory_free(void *block);
// What is said on running out. The baker has a limit of its own, and so its own words.
extern const char memory_exhausted[];

extern size_t memory_bytes;         // in use now
extern uint32_t memory_allocations; // ever made
