#include "controls.h"

void controls_start(void) {
    kiln_input_bind_axis("climb", "KeyC ShiftLeft ShiftRight LeftStickDown", "Space LeftStickUp", 1);
    kiln_input_bind("ahead", "KeyW PadRightBumper RightStickUp", 1);
    kiln_input_bind("back", "KeyS PadLeftBumper RightStickDown", 1);
    kiln_input_bind("fire", "MouseLeft PadRightTrigger PadA", 1);
    kiln_input_bind("blast", "MouseRight PadLeftTrigger PadX", 1);
    kiln_input_bind("start", "Enter MouseLeft PadA", 1);
    kiln_input_bind("demo", "KeyB PadY", 1);
    kiln_input_bind("restart", "KeyR PadBack", 1);
    kiln_input_bind("pause", "KeyP PadStart", 1);
    // The free camera's.
    kiln_input_bind_axis("rise", "KeyC PadLeftBumper", "Space PadRightBumper", 1);
    kiln_input_bind("run", "ShiftLeft ShiftRight PadLeftStick", 1);
}

void controls_update(void) {
    bool fighting = game.phase == PHASE_FIGHT, flying = fighting && !kiln_paused();
    kiln_input_touch_sticks(fighting || kiln_paused(), false);
    kiln_input_touch_button("fire", flying ? "Fire" : NULL);
    kiln_input_touch_button("blast", flying ? "Blast" : NULL);
    kiln_input_touch_button("back", flying ? "Back" : NULL);
    kiln_input_touch_button("ahead", flying ? "Ahead" : NULL);
    kiln_input_touch_button("pause", kiln_paused() ? "Resume" : fighting ? "Pause" : NULL);
}

kiln_vec3 controls_steering(void) {
    return vec3(kiln_input_axis("move_x", 1), kiln_input_axis("climb", 1),
                kiln_input_axis("back", 1) - kiln_input_axis("ahead", 1));
}
