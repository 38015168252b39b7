// Typed text. Only a game that reads it links this file, and with it the page's part.
#include "input/wishes.h"
#include "kiln/input.h"
#include "platform/platform.h"

void kiln_input_inject_text(const char *text) {
    for (; text && *text; text++) input_queue((InputEvent){.kind = INPUT_TEXT, .code = (uint8_t)*text});
}

PLATFORM_EXPORT uint32_t input_typed(const void *bytes, uint32_t size) {
    kiln_input_inject_text(bytes);
    return size;
}

const char *kiln_input_text(void) {
    static ARRAY(char) typed;
    typed.count = 0;
    array_reserve(&typed, 64);
    input_events_each(event, &input_step_events) {
        if (event->kind == INPUT_TEXT) *array_push(&typed) = (char)event->code;
    }
    array_push(&typed);
    return typed.items;
}

void kiln_input_set_typing(bool typing) {
    if (input_wishes.typing == typing) return;
    input_wish(&input_wishes.typing, typing);
    actions_update(false);
}
