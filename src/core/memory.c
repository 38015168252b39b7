#include "core/memory.h"

#include "core/error.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

__attribute__((weak)) const char memory_exhausted[] = "out of memory: a game may use 512 MB";
size_t memory_bytes;
uint32_t memory_allocations;

void *memory_alloc(size_t bytes) {
    return memset(memory_resize(NULL, bytes), 0, bytes);
}

void *memory_resize(void *block, size_t bytes) {
    memory_bytes -= block ? malloc_usable_size(block) : 0;
    void *resized = realloc(block, bytes ? bytes : 1);
    if (!resized) fatal(memory_exhausted);
    memory_bytes += malloc_usable_size(resized);
    memory_allocations++;
    return resized;
}

void memory_free(void *block) {
    memory_bytes -= block ? malloc_usable_size(block) : 0;
    free(block);
}
