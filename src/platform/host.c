// What the host calls besides app.h, and the part of platform.h that is not in platform.js.
#include "core/error.h"
#include "core/memory.h"
#include "pack/pack.h"
#include "platform/platform.h"

// In platform.js.
void host_upload_image(const char *name);
void host_fatal(const char *message);
void host_note_stack(void);

__attribute__((constructor(101))) static void report_to_host(void) {
    fatal_handler = host_fatal;
#ifdef KILN_DEBUG
    error_observer = host_note_stack;
#endif
}

void platform_upload_image(uint32_t asset) {
    host_upload_image(asset_get(asset)->name);
}

// Room for what the host passes in, with a zero after it. It is kept, so that input allocates nothing.
PLATFORM_EXPORT char *host_scratch(uint32_t size) {
    static char *scratch;
    static uint32_t capacity;
    if (size >= capacity) {
        capacity = size + 4096;
        scratch = memory_resize(scratch, capacity);
    }
    scratch[size] = 0;
    return scratch;
}
