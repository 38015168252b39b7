// All that a step sees of the outside is one list of events. Recording that list is all that a replay needs.
#pragma once

#include "core/array.h"

// Stored in replays, and known to web/element/input: add at the end only.
typedef enum {
    INPUT_CONTROL,     // `code` on `source` is now pressed by `x`
    INPUT_ACTION,      // player `source` holds the action numbered `code` at `x`
    INPUT_MOUSE_LOOK,  // CSS pixels moved
    INPUT_TURN,        // radians for player `source`
    INPUT_POINTER,     // CSS pixels from the top left
    INPUT_WHEEL,       // `y` notches
    INPUT_TOUCH,       // finger `source` is at `x`, `y`; `code` is 0 as it lifts
    INPUT_TEXT,        // `code` is a byte of UTF-8
    INPUT_GAMEPADS,    // `code` has a bit for each one that is connected
    INPUT_RELEASE_ALL, // the game has lost the focus
    INPUT_BUTTON,      // the on-screen button numbered `code` is now pressed by `x`
    INPUT_SETTING,     // the setting numbered `code` is `x`, by storage (`source` 0) or by the browser's own controls
    INPUT_CANVAS,      // only in replays: `code` is 0 for its size in pixels, 1 for its pixel ratio
    INPUT_STEPS,       // only in replays: `size` steps begin before the next events

    // These are followed by `size` bytes and at least one zero, padded to whole events.
    INPUT_PAGE = 32, // only in replays: a record of page/page.h
    INPUT_SAVE,      // a stored key, a zero and its value
    INPUT_KIND_END,
} InputKind;

#define INPUT_GAMEPAD_COUNT 4
#define INPUT_FINGER_COUNT 10
#define INPUT_DATA_MAX (16u << 20)

// Gamepads are the sources from 1 up.
enum { SOURCE_KEYBOARD, SOURCE_TOUCH = INPUT_GAMEPAD_COUNT + 1, SOURCE_COUNT };

typedef struct {
    uint8_t kind, source;
    uint16_t code;
    union {
        float x;
        uint32_t size;
    };
    float y;
} InputEvent;

typedef ARRAY(InputEvent) InputEvents;

// How many places of a list the event takes, with its data.
static inline uint32_t input_event_span(const InputEvent *event) {
    return event->kind >= INPUT_PAGE ? 2 + event->size / (uint32_t)sizeof *event : 1;
}

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument.
#define input_events_each(event, events)                                                                               \
    for (const InputEvent *event = (events)->items; event && event < (events)->items + (events)->count;                \
         event += input_event_span(event))
// NOLINTEND(bugprone-macro-parentheses)

// Whether it is of a known kind, with numbers in range.
bool input_event_valid(const InputEvent *event);

// For the next step or, before the game has started, for its start-up code. An invalid event, or one with data, is
// dropped.
void input_queue(InputEvent event);
// Both copy the bytes.
void input_queue_data(InputKind kind, const void *bytes, uint32_t size);
void input_events_add_data(InputEvents *events, InputKind kind, const void *bytes, uint32_t size);

// For kinds that are not the player's input: each is called at the start of the step that takes such an event.
extern void (*input_readers[INPUT_KIND_END])(const InputEvent *event);

extern InputEvents input_queued;
extern InputEvents input_step_events;
// Makes what is queued the step's events.
void input_take_queue(void);

// Sees the events of the start and of each step first, and may replace them.
extern void (*input_step_filter)(InputEvents *events);
// Live input is being ignored.
extern bool input_replaying;
// The game began as a replay, so its settings and save are not the visitor's.
extern bool input_from_replay;
