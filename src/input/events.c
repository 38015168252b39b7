#include "input/events.h"

#include "input/input.h"

#include <math.h>
#include <string.h>

void (*input_readers[INPUT_KIND_END])(const InputEvent *event);
void (*input_step_filter)(InputEvents *events);
InputEvents input_queued, input_step_events;
bool input_replaying, input_from_replay;

// Whatever uses the queue needs the system that drains it, and the app refers to that only weakly.
__attribute__((used)) static void (*const linked)(void) = input_init;

// Motion at the end of the queue is merged, so that a 1000 Hz mouse adds at most two events to a step.
static uint32_t trailing_motions;

bool input_event_valid(const InputEvent *event) {
    if (event->kind >= INPUT_PAGE) return event->kind < INPUT_KIND_END && event->size <= INPUT_DATA_MAX;
    if (event->kind >= INPUT_STEPS) return event->kind == INPUT_STEPS && event->size;
    if (!(fabsf(event->x) <= 1e6f && fabsf(event->y) <= 1e6f)) return false;
    switch (event->kind) {
    case INPUT_CONTROL: return event->source < SOURCE_COUNT && event->code && event->code < CONTROL_COUNT;
    case INPUT_ACTION:
    case INPUT_TURN: return event->source < PLAYER_COUNT;
    case INPUT_TOUCH: return event->source < INPUT_FINGER_COUNT;
    default: return true;
    }
}

static bool is_motion(InputKind kind) {
    return kind == INPUT_MOUSE_LOOK || kind == INPUT_POINTER;
}

void input_queue(InputEvent event) {
    if (event.kind >= INPUT_CANVAS || !input_event_valid(&event)) return;
    for (uint32_t i = input_queued.count - trailing_motions; i < input_queued.count; i++) {
        InputEvent *earlier = &input_queued.items[i];
        if (earlier->kind != event.kind) continue;
        if (event.kind == INPUT_MOUSE_LOOK) {
            event.x += earlier->x;
            event.y += earlier->y;
        }
        if (input_event_valid(&event)) *earlier = event;
        return;
    }
    *array_push(&input_queued) = event;
    trailing_motions = is_motion(event.kind) ? trailing_motions + 1 : 0;
}

void input_take_queue(void) {
    InputEvents spent = input_step_events;
    input_step_events = input_queued;
    input_queued = spent;
    input_queued.count = trailing_motions = 0;
    if (input_step_filter) input_step_filter(&input_step_events);
}

void input_events_add_data(InputEvents *events, InputKind kind, const void *bytes, uint32_t size) {
    InputEvent header = {.kind = kind, .size = size};
    InputEvent *added = array_extend(events, input_event_span(&header));
    *added = header;
    if (size) memcpy(added + 1, bytes, size);
}

void input_queue_data(InputKind kind, const void *bytes, uint32_t size) {
    trailing_motions = 0;
    input_events_add_data(&input_queued, kind, bytes, size);
}
