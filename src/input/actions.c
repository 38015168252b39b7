#include "input/actions.h"

#include "core/error.h"
#include "input/input.h"
#include "input/wishes.h"
#include "kiln/input.h"
#include "world/system.h"

#include <string.h>

Action actions[ACTION_COUNT];
uint32_t action_count;

__attribute__((weak)) void kiln_on_action(const char *, bool, uint32_t) {}

__attribute__((weak)) void kiln_on_axis(const char *, float, uint32_t) {}

bool input_player(uint32_t *player) {
    if (*player > PLAYER_COUNT) return fail("there is no player %u: they count from 1 to %d", *player, PLAYER_COUNT);
    *player -= *player > 0;
    return true;
}

static Action *action_find(const char *name) {
    for (Action *action = actions; action < actions + action_count; action++)
        if (!strcmp(action->name, name)) return action;
    return NULL;
}

static bool fail_unknown(const char *kind, const char *name, size_t length) {
    return fail("no %s is called \"%.*s\"; controls have names such as KeyW, Digit1, Space, ShiftLeft, MouseLeft, PadA",
                kind, (int)length, name);
}

bool input_target(const char *name, InputTarget *target) {
    name = name ? name : "";
    *target = (InputTarget){.action = action_find(name)};
    return target->action || (target->control = control_find(name, strlen(name))) ||
           fail_unknown("action, axis or control", name, strlen(name));
}

static bool parse_controls(const char *text, uint8_t *controls) {
    for (uint32_t count = 0; text && *text;) {
        size_t length = 0;
        while (text[length] > ' ' ? text[length] != ',' : text[length] & 0x80) length++;
        if (length && count == BINDING_CONTROLS)
            return fail("too many controls in one binding: the limit is %d", BINDING_CONTROLS);
        if (length) controls[count++] = control_find(text, length);
        if (length && !controls[count - 1]) return fail_unknown("control", text, length);
        text += length ? length : 1;
    }
    return true;
}

static void bind(const char *name, bool is_axis, const char *negative, const char *positive, uint32_t player) {
    uint8_t controls[2][BINDING_CONTROLS] = {};
    if (!input_player(&player) || !parse_controls(positive, controls[SIDE_POSITIVE]) ||
        !parse_controls(negative, controls[SIDE_NEGATIVE]))
        return;
    size_t length = name ? strlen(name) : 0;
    if (!length || length >= ACTION_NAME_SIZE) {
        fail("the name of an action must have from 1 to %d bytes", ACTION_NAME_SIZE - 1);
        return;
    }
    Action *action = action_find(name);
    if (!action && action_count == ACTION_COUNT) {
        fail("too many actions and axes: the limit is %d", ACTION_COUNT);
        return;
    }
    if (!action) {
        action = &actions[action_count++];
        memcpy(action->name, name, length);
    }
    action->is_axis = is_axis;
    memcpy(action->players[player].controls, controls, sizeof controls);
    input_wishes_changed = true;
    actions_update(false);
}

void kiln_input_bind(const char *action, const char *controls, uint32_t player) {
    bind(action, false, NULL, controls, player);
}

void kiln_input_bind_axis(const char *axis, const char *negative, const char *positive, uint32_t player) {
    bind(axis, true, negative, positive, player);
}

void actions_bind_defaults(void) {
    bind("look_x", true, "RightStickLeft", "RightStickRight", 1);
    bind("look_y", true, "RightStickUp", "RightStickDown", 1);
    bind("move_x", true, "KeyA LeftStickLeft", "KeyD LeftStickRight", 1);
    bind("move_y", true, "KeyS LeftStickDown", "KeyW LeftStickUp", 1);
    bind("rise", true, "KeyZ PadLeftBumper", "Space PadRightBumper", 1);
    bind("turn", true, "KeyQ", "KeyE", 1);
    bind("fire", false, NULL, "MouseLeft PadRightTrigger", 1);
    // The other players get only the gamepad's part.
    for (Action *action = actions; action < actions + action_count; action++)
        for (uint32_t player = 1; player < PLAYER_COUNT; player++)
            for (int side = 0; side < 2; side++) {
                const uint8_t *first = action->players[0].controls[side];
                action->players[player].controls[side][0] = first[0] < CONTROL_MOUSE_LEFT ? first[0] : first[1];
            }
}

static Binding *binding_get(const char *name, uint32_t player) {
    Action *action = name ? action_find(name) : NULL;
    if (!action) fail("no action or axis is called \"%s\": bind it first", name ? name : "");
    return action && input_player(&player) ? &action->players[player] : NULL;
}

const char *kiln_input_bindings(const char *name, bool negative, uint32_t player) {
    static char text[BINDING_CONTROLS * CONTROL_NAME_SIZE];
    const Binding *binding = binding_get(name, player);
    char *end = text;
    *end = 0;
    for (int i = 0; binding && i < BINDING_CONTROLS && binding->controls[negative][i]; i++) {
        if (i) *end++ = ' ';
        end = control_name(binding->controls[negative][i], end);
    }
    return text;
}

void kiln_input_set_enabled(const char *name, bool enabled, uint32_t player) {
    Binding *binding = binding_get(name, player);
    if (!binding || binding->disabled != enabled) return;
    binding->disabled = !enabled;
    input_wishes_changed = true;
    actions_update(false);
}

static float side_value(const uint8_t *controls, uint32_t player) {
    float strongest = 0;
    for (int i = 0; i < BINDING_CONTROLS && controls[i]; i++) {
        float value =
            input_wishes.typing && controls[i] >= CONTROL_KEY_FIRST ? 0 : control_state(controls[i], player).value;
        strongest = MAX(strongest, value);
    }
    return strongest;
}

void actions_update(bool announce) {
    for (Action *action = actions; action < actions + action_count; action++)
        for (uint32_t player = 0; player < PLAYER_COUNT; player++) {
            Binding *binding = &action->players[player];
            InputState *state = &binding->state, before = *state;
            bool flipped =
                input_state_set(state, binding->disabled ? 0
                                                         : side_value(binding->controls[SIDE_POSITIVE], player) -
                                                               side_value(binding->controls[SIDE_NEGATIVE], player) +
                                                               binding->injected);
            if (binding->disabled)
                *state = (InputState){};
            else if (!announce && flipped) // The key that was held for a rebinding is no press of its new action.
                *state = (InputState){.value = state->value};
            if (announce && action->is_axis && state->value != before.value)
                kiln_on_axis(action->name, state->value, player + 1);
            else if (announce && flipped)
                kiln_on_action(action->name, input_state_held(state), player + 1);
        }
}

void actions_begin_step(void) {
    for (Action *action = actions; action < actions + action_count; action++)
        for (Binding *binding = action->players; binding < action->players + PLAYER_COUNT; binding++)
            binding->state = (InputState){.value = binding->state.value};
}

// 1 + the last step in which the game asked about each control.
static uint32_t read_steps[CONTROL_COUNT];

bool input_was_read(uint8_t control) {
    return read_steps[control] && read_steps[control] >= world_clock.steps;
}

void input_take_press(uint8_t control) {
    for (Action *action = actions; action < actions + action_count; action++)
        for (uint32_t player = 0; player < PLAYER_COUNT; player++) {
            Binding *binding = &action->players[player];
            if (control_state(control, player).pressed && memchr(binding->controls, control, sizeof binding->controls))
                binding->state.pressed = false;
        }
    for (uint32_t source = 0; source < SOURCE_COUNT; source++) control_states[source][control].pressed = false;
}

static InputState read_state(const char *name, uint32_t player) {
    InputTarget target;
    if (!input_player(&player) || !input_target(name, &target)) return (InputState){};
    if (!target.action) {
        input_note_read(target.control);
        read_steps[target.control] = world_clock.steps + 1;
        return control_state(target.control, player);
    }
    const Binding *binding = &target.action->players[player];
    for (int i = 0; i < BINDING_CONTROLS && binding->controls[SIDE_POSITIVE][i]; i++)
        if (binding->controls[SIDE_POSITIVE][i] < CONTROL_MOUSE_LEFT && !player)
            input_note_read(binding->controls[SIDE_POSITIVE][i]);
    for (int i = 0; i < 2 * BINDING_CONTROLS && !binding->disabled; i++)
        read_steps[binding->controls[i & 1][i / 2]] = world_clock.steps + 1;
    return binding->state;
}

bool kiln_input_down(const char *name, uint32_t player) {
    InputState state = read_state(name, player);
    return state.pressed || input_state_held(&state);
}

bool kiln_input_pressed(const char *name, uint32_t player) {
    return read_state(name, player).pressed;
}

bool kiln_input_released(const char *name, uint32_t player) {
    return read_state(name, player).released;
}

float kiln_input_axis(const char *name, uint32_t player) {
    InputState state = read_state(name, player);
    return input_state_value(&state);
}

float input_axis(uint32_t player, const char *name) {
    return kiln_input_axis(name, player);
}

void kiln_input_use_gamepad(uint32_t gamepad, uint32_t player) {
    if (gamepad > INPUT_GAMEPAD_COUNT)
        fail("there is no gamepad %u: they count from 1 to %d", gamepad, INPUT_GAMEPAD_COUNT);
    else if (input_player(&player)) {
        player_gamepads[player] = (uint8_t)gamepad;
        actions_update(false);
    }
}
