// Input from tests and bots. It joins the same queue as a player's.
#include "core/error.h"
#include "core/values.h"
#include "input/actions.h"
#include "kiln/input.h"

void kiln_input_inject(const char *name, float value, uint32_t player) {
    InputTarget target;
    if (!input_player(&player) || !input_target(name, &target) || !check_finite("the value", &value, 1)) return;
    InputEvent event = {.kind = INPUT_CONTROL, .code = target.control, .x = MIN(MAX(value, -1), 1)};
    if (target.action) {
        event.kind = INPUT_ACTION;
        event.source = (uint8_t)player;
        event.code = (uint16_t)(target.action - actions);
    } else if (target.control < CONTROL_MOUSE_LEFT) {
        event.source = player_gamepads[player];
        if (!event.source) {
            fail("player %u has no gamepad to press %s on", player + 1, name);
            return;
        }
    }
    input_queue(event);
}

void kiln_input_inject_tap(const char *name, uint32_t player) {
    kiln_input_inject(name, 1, player);
    kiln_input_inject(name, 0, player);
}

static void inject_point(InputKind kind, uint32_t source, kiln_vec2 point, const char *what) {
    if (check_range(what, point.x, -1e6f, 1e6f) && check_range(what, point.y, -1e6f, 1e6f))
        input_queue((InputEvent){.kind = kind, .source = (uint8_t)source, .x = point.x, .y = point.y});
}

void kiln_input_inject_look(kiln_vec2 angles, uint32_t player) {
    if (input_player(&player)) inject_point(INPUT_TURN, player, angles, "an angle");
}

void kiln_input_inject_pointer(kiln_vec2 position) {
    inject_point(INPUT_POINTER, 0, position, "the position");
}
