#include "replay/replay.h"

#include "core/memory.h"
#include "page/page.h"
#include "platform/platform.h"
#include "replay/format.h"
#include "world/system.h"
#include "world/world.h"

#include <string.h>

// Recording stops past this, which leaves room for a step's worth of messages.
#define RECORDING_MAX_EVENTS ((REPLAY_MAX_BYTES - (20u << 20)) / sizeof(InputEvent))

const char kiln_feature_replay = 1;

static ReplayHeader header;
static InputEvents tape;
static bool recording, tape_full;
static uint32_t cursor;     // the next event to replay
static uint32_t tape_steps; // how far the INPUT_STEPS up to there have counted
// What the steps see of the canvas, and, during a replayed step, the real one.
static Canvas taped_canvas, live_canvas;

static void mark_step(void) {
    if (tape_steps != world_clock.steps)
        *array_push(&tape) = (InputEvent){.kind = INPUT_STEPS, .size = world_clock.steps - tape_steps};
    tape_steps = world_clock.steps;
}

static void record_events(const InputEvent *events, uint32_t count) {
    if (!count) return;
    mark_step();
    memcpy(array_extend(&tape, count), events, count * sizeof *events);
}

static void record_page(const void *record, uint32_t size) {
    mark_step();
    input_events_add_data(&tape, INPUT_PAGE, record, size);
}

static void record_step(InputEvents *events) {
    if (world_canvas.width != taped_canvas.width || world_canvas.height != taped_canvas.height ||
        world_canvas.pixel_ratio != taped_canvas.pixel_ratio) {
        taped_canvas = world_canvas;
        InputEvent canvas[] = {{INPUT_CANVAS, .x = (float)world_canvas.width, .y = (float)world_canvas.height},
                               {INPUT_CANVAS, .code = 1, .x = world_canvas.pixel_ratio}};
        record_events(canvas, COUNT_OF(canvas));
    }
    record_events(events->items, events->count);
}

static void use_canvas(Canvas canvas) {
    canvas.brightness = world_canvas.brightness;
    world_canvas = canvas;
}

static void replay_step(InputEvents *events) {
    events->count = 0;
    for (; cursor < tape.count; cursor += input_event_span(&tape.items[cursor])) {
        const InputEvent *event = &tape.items[cursor];
        if (event->kind == INPUT_STEPS) {
            if (tape_steps + event->size > world_clock.steps) break;
            tape_steps += event->size;
        } else if (event->kind == INPUT_PAGE) {
            page_replay(event + 1, event->size);
        } else if (event->kind != INPUT_CANVAS) {
            memcpy(array_extend(events, input_event_span(event)), event, input_event_span(event) * sizeof *event);
        } else if (event->code) {
            taped_canvas.pixel_ratio = event->x;
        } else {
            taped_canvas.width = (uint32_t)event->x;
            taped_canvas.height = (uint32_t)event->y;
        }
    }
    live_canvas = world_canvas;
    use_canvas(taped_canvas);
}

static void stop(void) {
    input_step_filter = NULL;
    page_recorder = NULL;
}

static void close_header(void) {
    header.steps = world_clock.steps;
    header.event_count = tape.count;
    header.state_hash = world_hash();
}

static void step_over(void) {
    if (recording && !tape_full && tape.count > RECORDING_MAX_EVENTS) {
        tape_full = true;
        close_header();
        stop();
    }
    if (!input_replaying) return;
    use_canvas(live_canvas);
    if (world_clock.steps < header.steps) return;
    uint64_t state_hash = world_hash();
    platform_post("replay.end", &state_hash, sizeof state_hash);
    stop();
    input_replaying = false;
    page_set_replaying(false);
    input_queue((InputEvent){.kind = INPUT_RELEASE_ALL});
}

static void end_step(float) {
    step_over();
}

static System replay_system = {.order = SYSTEM_REPLAY, .started = step_over, .end_step = end_step};

PLATFORM_EXPORT uint32_t replay_record(const void *bytes, uint32_t size) {
    if (size != sizeof header.seed || replay_system.added) return false;
    header = (ReplayHeader){.version = REPLAY_VERSION, .seed = *(const uint32_t *)bytes};
    memcpy(header.magic, REPLAY_MAGIC, sizeof header.magic);
    recording = true;
    input_step_filter = record_step;
    page_recorder = record_page;
    system_add(&replay_system);
    return true;
}

PLATFORM_EXPORT uint32_t replay_play(const void *bytes, uint32_t size) {
    if (replay_system.added || !replay_read(bytes, size, &header, &tape)) return false;
    taped_canvas = (Canvas){1, 1, 1, 1};
    input_replaying = input_from_replay = true;
    input_step_filter = replay_step;
    page_set_replaying(true);
    system_add(&replay_system);
    return true;
}

PLATFORM_EXPORT uint32_t replay_take(const void *, uint32_t) {
    if (!recording) return false;
    if (!tape_full) close_header();
    size_t events_size = tape.count * sizeof(InputEvent);
    char *file = memory_alloc(sizeof header + events_size);
    memcpy(file, &header, sizeof header);
    if (events_size) memcpy(file + sizeof header, tape.items, events_size);
    platform_post("replay", file, (uint32_t)(sizeof header + events_size));
    memory_free(file);
    return true;
}
