#include "replay/format.h"

#include "core/error.h"

#include <string.h>

static bool canvas_valid(const InputEvent *event) {
    return event->code ? event->x > 0 : event->x >= 0 && event->y >= 0;
}

static bool events_valid(const InputEvents *events, uint32_t total_steps) {
    uint64_t steps = 0;
    for (uint32_t at = 0; at < events->count;) {
        const InputEvent *event = &events->items[at];
        if (!input_event_valid(event) || input_event_span(event) > events->count - at) return false;
        if (event->kind >= INPUT_PAGE && ((const char *)(event + 1))[event->size]) return false;
        if (event->kind == INPUT_CANVAS && !canvas_valid(event)) return false;
        if (event->kind == INPUT_STEPS) steps += event->size;
        at += input_event_span(event);
    }
    return steps <= total_steps;
}

bool replay_read(const void *bytes, size_t size, ReplayHeader *header, InputEvents *events) {
    if (size < sizeof *header || memcmp(bytes, REPLAY_MAGIC, sizeof header->magic) != 0)
        return fail("this is not a Kiln replay");
    memcpy(header, bytes, sizeof *header);
    if (header->version > REPLAY_VERSION)
        return fail("the replay is of version %u, from a newer Kiln; this one reads up to version %d", header->version,
                    REPLAY_VERSION);
    if (size > REPLAY_MAX_BYTES) return fail("the replay is larger than %u MB", REPLAY_MAX_BYTES >> 20);
    InputEvents read = {};
    bool whole = size - sizeof *header == (uint64_t)header->event_count * sizeof(InputEvent);
    if (whole)
        memcpy(array_extend(&read, header->event_count), (const char *)bytes + sizeof *header, size - sizeof *header);
    if (!whole || !header->version || !events_valid(&read, header->steps)) {
        array_free(&read);
        return fail("the replay is damaged");
    }
    array_free(events);
    *events = read;
    return true;
}
