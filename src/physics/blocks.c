#include "physics/blocks.h"

#include "core/memory.h"

#if __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size)
#define ASAN_UNPOISON_MEMORY_REGION(address, size)
#endif

// Sizes go up in steps of 64 bytes to 1 KB, and then double up to 128 KB.
enum { STEP = 64, EVEN_CLASSES = 16, CLASSES = EVEN_CLASSES + 7 };

typedef union Header {
    struct {
        union Header *next;
        uint32_t size_class;
    };
    char padding[16];
} Header;

static Header *spare[CLASSES];

static size_t class_bytes(uint32_t size_class) {
    return size_class < EVEN_CLASSES ? (size_class + 1) * STEP : (size_t)2048 << (size_class - EVEN_CLASSES);
}

void *block_alloc(size_t bytes) {
    uint32_t size_class = bytes < EVEN_CLASSES * STEP ? (uint32_t)bytes / STEP : EVEN_CLASSES;
    while (size_class < CLASSES && class_bytes(size_class) < bytes) size_class++;
    Header *header = size_class < CLASSES ? spare[size_class] : NULL;
    if (header)
        spare[size_class] = header->next;
    else
        header = memory_resize(NULL, sizeof *header + (size_class < CLASSES ? class_bytes(size_class) : bytes));
    header->size_class = size_class;
    ASAN_UNPOISON_MEMORY_REGION(header + 1, bytes);
    return header + 1;
}

void block_free(void *block) {
    if (!block) return;
    Header *header = (Header *)block - 1;
    if (header->size_class == CLASSES) {
        memory_free(header);
        return;
    }
    ASAN_POISON_MEMORY_REGION(block, class_bytes(header->size_class));
    header->next = spare[header->size_class];
    spare[header->size_class] = header;
}
