// Applies each step's events, and answers for what is not an action: looking, the pointer and fingers.
#include "input/input.h"

#include "core/values.h"
#include "input/wishes.h"
#include "kiln/input.h"
#include "platform/platform.h"
#include "world/system.h"

#define RADIANS_PER_PIXEL 0.0022f
#define STICK_RADIANS_PER_SECOND 2.8f

bool (*input_claim)(const InputEvent *event);

static kiln_vec2 pointer, mouse_look;
static kiln_vec2 turns[PLAYER_COUNT];
static kiln_vec2 look_speeds[PLAYER_COUNT] = {{1, 1}, {1, 1}, {1, 1}, {1, 1}};
static float wheel;
static kiln_touch touches[INPUT_FINGER_COUNT]; // `finger` is 0 in those that are up
static uint32_t connected_gamepads;
static kiln_device last_device;
static bool buttons_held[TOUCH_BUTTON_COUNT];

__attribute__((weak)) void kiln_on_control(const char *, bool) {}

static void set_control(uint32_t source, uint8_t control, float value, bool announce) {
    InputState *state = &control_states[source][control];
    value = MAX(value, 0);
    if (state->value == value) return;
    bool flipped = input_state_set(state, value), held = input_state_held(state);
    if (flipped && held)
        last_device = source == SOURCE_KEYBOARD ? KILN_DEVICE_KEYBOARD
                      : source == SOURCE_TOUCH  ? KILN_DEVICE_TOUCH
                                                : KILN_DEVICE_GAMEPAD;
    actions_update(announce);
    if (flipped && announce) {
        char name[CONTROL_NAME_SIZE];
        control_name(control, name);
        kiln_on_control(name, held);
    }
}

static void set_button(uint16_t button, bool held, bool announce) {
    if (button >= TOUCH_BUTTON_COUNT || buttons_held[button] == held || (held && !input_wishes.labels[button][0]))
        return;
    InputTarget target = touch_buttons[button];
    buttons_held[button] = held;
    last_device = KILN_DEVICE_TOUCH;
    if (target.action) {
        target.action->players[0].injected = held;
        actions_update(announce);
    } else {
        set_control(SOURCE_TOUCH, target.control, held, announce);
    }
}

void input_release_button(uint16_t button) {
    set_button(button, false, false);
}

// What a bot injected into an action stays: it has not lost the focus.
static void release_all(void) {
    for (uint16_t button = 0; button < TOUCH_BUTTON_COUNT; button++) set_button(button, false, true);
    for (uint32_t source = 0; source < SOURCE_COUNT; source++)
        for (uint32_t control = 1; control < CONTROL_COUNT; control++) set_control(source, (uint8_t)control, 0, true);
    for (kiln_touch *touch = touches; touch < touches + INPUT_FINGER_COUNT; touch++) touch->ended = true;
}

static void apply(const InputEvent *event) {
    kiln_vec2 point = {event->x, event->y};
    switch (event->kind) {
    case INPUT_CONTROL: set_control(event->source, (uint8_t)event->code, event->x, true); break;
    case INPUT_ACTION:
        if (event->code < action_count) actions[event->code].players[event->source].injected = event->x;
        actions_update(true);
        break;
    case INPUT_MOUSE_LOOK:
    case INPUT_TURN: {
        kiln_vec2 *sum = event->kind == INPUT_TURN ? &turns[event->source] : &mouse_look;
        *sum = (kiln_vec2){sum->x + point.x, sum->y + point.y};
        break;
    }
    case INPUT_POINTER: pointer = point; break;
    case INPUT_WHEEL: wheel += event->y; break;
    case INPUT_TOUCH: {
        kiln_touch *touch = &touches[event->source];
        *touch = (kiln_touch){event->source + 1u, point,
                              touch->began || !touch->finger || (touch->ended && event->code), !event->code};
        last_device = KILN_DEVICE_TOUCH;
        break;
    }
    case INPUT_GAMEPADS: connected_gamepads = event->code; break;
    case INPUT_RELEASE_ALL: release_all(); break;
    case INPUT_BUTTON: set_button(event->code, event->x > 0, true); break;
    default:
        if (input_readers[event->kind]) input_readers[event->kind](event);
    }
}

static void begin_step(void) {
    // Only the last step's events can have left marks.
    static bool marked;
    if (marked) {
        for (uint32_t source = 0; source < SOURCE_COUNT; source++)
            for (InputState *state = control_states[source]; state < control_states[source] + CONTROL_COUNT; state++)
                *state = (InputState){.value = state->value};
        actions_begin_step();
        for (kiln_touch *touch = touches; touch < touches + INPUT_FINGER_COUNT; touch++)
            *touch = touch->ended ? (kiln_touch){} : (kiln_touch){.finger = touch->finger, .position = touch->position};
        memset(turns, 0, sizeof turns);
        mouse_look = (kiln_vec2){};
        wheel = 0;
    }
    input_take_queue();
    marked = input_step_events.count;
    input_events_each(event, &input_step_events) {
        if (!input_claim || !input_claim(event)) apply(event);
    }
}

static void tell_page(void) {
    if (input_wishes_refresh()) platform_post("input", &input_wishes, sizeof input_wishes);
}

// The page gives positions as fractions of the picture.
PLATFORM_EXPORT uint32_t input_from_page(const void *bytes, uint32_t size) {
    if (size != sizeof(InputEvent)) return false;
    InputEvent event = *(const InputEvent *)bytes;
    if (event.kind == INPUT_POINTER || event.kind == INPUT_TOUCH) {
        event.x *= (float)world_canvas.width / world_canvas.pixel_ratio;
        event.y *= (float)world_canvas.height / world_canvas.pixel_ratio;
    }
    input_queue(event);
    return true;
}

void input_init(void) {
    static System system = {.order = SYSTEM_INPUT, .begin_step = begin_step, .submit = tell_page};
    if (system.added) return;
    system_add(&system);
    actions_bind_defaults();
    platform_post("input.names", control_names, (uint32_t)strlen(control_names));
    array_reserve(&input_queued, 64);
    array_reserve(&input_step_events, 64);
    // The start-up code sees the stored settings and the save. There is no game yet to hear a player.
    input_take_queue();
    input_events_each(event, &input_step_events) {
        if (input_readers[event->kind]) apply(event);
    }
    input_step_events.count = 0;
}

static kiln_vec2 look(uint32_t player, kiln_vec2 pixels, float seconds, kiln_vec2 radians) {
    const Binding *across = &actions[ACTION_LOOK_X].players[player], *down = &actions[ACTION_LOOK_Y].players[player];
    float per_pixel = player ? 0 : RADIANS_PER_PIXEL, per_tilt = STICK_RADIANS_PER_SECOND * seconds;
    float x = (pixels.x * per_pixel + input_state_value(&across->state) * per_tilt) * look_speeds[player].x + radians.x;
    float y = (pixels.y * per_pixel + input_state_value(&down->state) * per_tilt) * look_speeds[player].y + radians.y;
    return (kiln_vec2){across->disabled ? 0 : x, down->disabled ? 0 : y};
}

kiln_vec2 input_look(uint32_t player) {
    return input_player(&player) ? look(player, mouse_look, world_clock.dt, turns[player]) : (kiln_vec2){};
}

kiln_vec2 input_mouse_look(uint32_t player) {
    return input_player(&player) ? look(player, mouse_look, 0, (kiln_vec2){}) : (kiln_vec2){};
}

kiln_vec2 input_pending_look(uint32_t player) {
    kiln_vec2 pixels = {}, none = {};
    if (!input_player(&player) || input_replaying) return none;
    input_events_each(event, &input_queued) {
        if (event->kind == INPUT_MOUSE_LOOK) pixels = (kiln_vec2){pixels.x + event->x, pixels.y + event->y};
    }
    return look(player, pixels, 0, none);
}

kiln_vec2 kiln_input_look(uint32_t player) {
    return input_look(player);
}

void kiln_input_set_look_speed(kiln_vec2 speed, uint32_t player) {
    if (input_player(&player) && check_range("the look speed", speed.x, -100, 100) &&
        check_range("the look speed", speed.y, -100, 100))
        look_speeds[player] = speed;
}

kiln_vec2 input_pointer(void) {
    return pointer;
}

InputState input_pointer_button(void) {
    return control_state(CONTROL_MOUSE_LEFT, 0);
}

kiln_vec2 kiln_input_pointer(void) {
    return pointer;
}

float kiln_input_wheel(void) {
    input_wish(&input_wishes.wheel, true);
    return wheel;
}

uint32_t kiln_input_touches(kiln_touch *out_touches, uint32_t capacity) {
    uint32_t count = 0;
    for (const kiln_touch *touch = touches; out_touches && touch < touches + INPUT_FINGER_COUNT; touch++)
        if (touch->finger && count < capacity) out_touches[count++] = *touch;
    return count;
}

kiln_device kiln_input_device(void) {
    return last_device;
}

uint32_t kiln_input_gamepads(uint32_t *out_gamepads, uint32_t capacity) {
    uint32_t count = 0;
    for (uint32_t index = 0; out_gamepads && index < INPUT_GAMEPAD_COUNT; index++)
        if (connected_gamepads >> index & 1 && count < capacity) out_gamepads[count++] = index + 1;
    return count;
}
