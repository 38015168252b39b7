// libFuzzer's way in to the target that KILN_FUZZ_TARGET names. `./build.sh fuzz` runs it.
#include "support/fuzz_targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const FuzzTarget *target = fuzz_targets;

// The last argument is the corpus folder, which gets the target's seeds; or an input to run again.
int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    const char *name = getenv("KILN_FUZZ_TARGET");
    while (target->name && (!name || strcmp(target->name, name) != 0)) target++;
    if (!target->name) {
        (void)fputs("KILN_FUZZ_TARGET names no target\n", stderr);
        exit(2);
    }
    Blob seed = {};
    for (uint32_t i = 0; target->seed(i, &seed); i++, seed.count = 0) {
        char path[1024];
        (void)snprintf(path, sizeof path, "%s/seed-%u", (*arguments)[*count - 1], i);
        FILE *file = fopen(path, "wb");
        if (!file) break;
        (void)fwrite(seed.items, 1, seed.count, file);
        (void)fclose(file);
    }
    array_free(&seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
    target->read(input, size);
    return 0;
}
