// A page that ignores everything. A test that wants to listen defines the function itself.
#include "platform/platform.h"

#define FAKE __attribute__((weak))

FAKE void platform_log(const char *) {}

FAKE double platform_milliseconds(void) {
    return 0;
}

FAKE void platform_post(const char *, const void *, uint32_t) {}

FAKE void platform_set_display(float, float, uint32_t, uint32_t) {}

FAKE void platform_fetch_pack(const char *, bool) {}
