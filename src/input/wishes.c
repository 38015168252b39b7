#include "input/wishes.h"

#include "core/error.h"
#include "input/input.h"
#include "kiln/input.h"

#include <string.h>

InputWishes input_wishes;
bool input_wishes_changed;
InputTarget touch_buttons[TOUCH_BUTTON_COUNT];

static bool read_controls[CONTROL_COUNT];
static bool sticks_chosen;

void input_wish(bool *wish, bool value) {
    input_wishes_changed |= *wish != value;
    *wish = value;
}

void input_note_read(uint8_t control) {
    input_wish(&read_controls[control], true);
    if (control >= CONTROL_LEFT_STICK && control < CONTROL_RIGHT_STICK && !sticks_chosen)
        input_wish(&input_wishes.sticks[0], true);
}

bool input_wishes_refresh(void) {
    if (!input_wishes_changed) return false;
    input_wishes_changed = false;
    memcpy(input_wishes.wanted, read_controls, sizeof read_controls);
    for (const Action *action = actions; action < actions + action_count; action++)
        for (const Binding *binding = action->players; binding < action->players + PLAYER_COUNT; binding++)
            for (int i = 0; i < 2 * BINDING_CONTROLS && !binding->disabled; i++)
                input_wishes.wanted[binding->controls[i & 1][i / 2]] = true;
    return true;
}

void input_want_pointer_lock(bool lock) {
    input_wish(&input_wishes.pointer_lock, lock);
}

void kiln_input_lock_pointer(bool lock) {
    input_want_pointer_lock(lock);
}

void kiln_input_touch_sticks(bool left, bool right) {
    sticks_chosen = true;
    input_wish(&input_wishes.sticks[0], left);
    input_wish(&input_wishes.sticks[1], right);
}

void kiln_input_touch_button(const char *name, const char *label) {
    InputTarget target;
    if (!input_target(name, &target)) return;
    label = label ? label : "";
    if (strlen(label) >= TOUCH_LABEL_SIZE) {
        fail("the label \"%s\" is too long: the limit is %d bytes", label, TOUCH_LABEL_SIZE - 1);
        return;
    }
    // Its own place if it has had one, or else the first that is free.
    int place = -1;
    for (int i = TOUCH_BUTTON_COUNT - 1; i >= 0; i--)
        if (!input_wishes.labels[i][0]) place = i;
    for (int i = 0; i < TOUCH_BUTTON_COUNT; i++)
        if (touch_buttons[i].action == target.action && touch_buttons[i].control == target.control) place = i;
    if (place < 0) {
        if (*label) fail("too many touch buttons: the limit is %d", TOUCH_BUTTON_COUNT);
        return;
    }
    if (!strcmp(input_wishes.labels[place], label)) return;
    input_release_button((uint16_t)place);
    touch_buttons[place] = target;
    strncpy(input_wishes.labels[place], label, TOUCH_LABEL_SIZE);
    input_wishes_changed = true;
}
