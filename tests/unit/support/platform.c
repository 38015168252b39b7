// A page that ignores everything. A test that wants to listen defines the function itself.
#include "platform/platform.h"

#define FAKE __attribute__((weak))

FAKE void platform_log(const char *text) {
    (void)text;
}

FAKE double platform_milliseconds(void) {
    return 0;
}

FAKE void platform_post(const char *channel, const void *bytes, uint32_t size) {
    (void)channel, (void)bytes, (void)size;
}

FAKE void platform_set_display(float max_rate, float scale, uint32_t width, uint32_t height) {
    (void)max_rate, (void)scale, (void)width, (void)height;
}

FAKE void platform_fetch_pack(const char *file, bool wait) {
    (void)file, (void)wait;
}
