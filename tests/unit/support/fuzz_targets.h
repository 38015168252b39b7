// The readers that are fuzzed: at length by tests/fuzz, and briefly by bake/fuzz_test.c.
#pragma once

#include "bake/blob.h"

typedef struct {
    const char *name;
    // Writes a valid input into an empty blob. False when there are no more.
    bool (*seed)(uint32_t index, Blob *input);
    // Whether the input was accepted.
    bool (*read)(const uint8_t *input, size_t size);
} FuzzTarget;

// Ends with a NULL name.
extern const FuzzTarget fuzz_targets[];
