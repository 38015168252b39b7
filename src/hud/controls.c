// Buttons, sliders and fields.
#include "core/utf8.h"
#include "core/values.h"
#include "hud/focus.h"
#include "input/input.h"
#include "kiln/input.h"
#include "world/system.h"

#define SLIDER_NUDGE 0.05f
#define DEFAULT_MAX_LENGTH 64

static uint32_t submitted_step = UINT32_MAX;

bool kiln_hud_button(const char *label, const kiln_hud_desc *desc) {
    Element element;
    if (!element_make(&element, ELEMENT_BUTTON, desc)) return false;
    label = label ? label : "";
    Interaction interaction = focus_interact(&element, label);
    element.look = interaction.look;
    element_add(&element, label);
    return interaction.chosen;
}

float kiln_hud_slider(float value, const kiln_hud_desc *desc) {
    Element element;
    if (!check_numbers("the value", value) || !element_make(&element, ELEMENT_SLIDER, desc)) return 0;
    Interaction interaction = focus_interact(&element, "");
    const Placement *at = &interaction.placement;
    if (interaction.dragged)
        value =
            (input_pointer().x * world_canvas.pixel_ratio - at->x - at->height / 2) / MAX(at->width - at->height, 1);
    if (interaction.nudge) value = (roundf(value / SLIDER_NUDGE) + (float)interaction.nudge) * SLIDER_NUDGE;
    element.fraction = MIN(MAX(value, 0), 1);
    element.look = interaction.look;
    element_add(&element, "");
    return element.fraction;
}

static ARRAY(char) edited;

// Applies what was typed in this step.
static void type_into_edited(uint32_t max_length) {
    uint32_t length = 0;
    array_each(byte, &edited) length += !utf8_continues(*byte);
    for (const char *next = kiln_input_text(); *next;) {
        const char *start = next;
        uint32_t character = utf8_next(&next);
        if (character == '\n') {
            submitted_step = world_clock.steps;
            focus_stop_editing();
            return;
        }
        if (character == '\b' && length) {
            while (utf8_continues(edited.items[--edited.count])) continue;
            length--;
        } else if (character >= ' ' && character != UTF8_REPLACEMENT && length < max_length) {
            memcpy(array_extend(&edited, (uint32_t)(next - start)), start, next - start);
            length++;
        }
    }
}

const char *kiln_hud_field(const char *text, const kiln_hud_desc *desc) {
    Element element;
    submitted_step = UINT32_MAX;
    if (!element_make(&element, ELEMENT_FIELD, desc)) return "";
    // A C game may hand back the text that it was given, which then does not move.
    uint32_t size = text ? (uint32_t)strlen(text) : 0;
    array_reserve(&edited, size + 1);
    memmove(edited.items, size ? text : "", size);
    edited.count = size;

    const char *placeholder = element.style.placeholder ? element.style.placeholder : "";
    Interaction interaction = focus_interact(&element, placeholder);
    // The key that starts the editing is no part of the text.
    if (interaction.look & LOOK_EDITING && !interaction.chosen)
        type_into_edited(element.style.max_length ? element.style.max_length : DEFAULT_MAX_LENGTH);
    array_push(&edited);

    bool prompting = !edited.items[0] && !(interaction.look & LOOK_EDITING);
    element.look = interaction.look | (prompting ? LOOK_FAINT : 0);
    element_add(&element, prompting ? placeholder : edited.items);
    return edited.items;
}

bool kiln_hud_submitted(void) {
    return submitted_step == world_clock.steps;
}
