#include "input/input.h"
#include "support/stage.h"
#include "world/world.h"

#include <math.h>

static int action_events;

void kiln_on_action(const char *, bool, uint32_t) {
    action_events++;
}

static int release_all(void **) {
    input_init();
    kiln_input_bind("jump", "space, PadA\tKeyJ", 1);
    input_queue((InputEvent){.kind = INPUT_RELEASE_ALL});
    world_step();
    world_step();
    return action_events = 0;
}

static void taps_between_steps_count(void **) {
    kiln_input_inject_tap("Space", 1);
    kiln_input_inject_tap("Space", 1);
    kiln_input_inject_tap("KeyA", 1);
    world_step();
    assert_true(kiln_input_down("jump", 1) && kiln_input_pressed("jump", 1) && kiln_input_released("jump", 1));
    assert_float_equal(kiln_input_axis("move_x", 1), -1, 0);
    assert_int_equal(action_events, 4);
    world_step();
    assert_false(kiln_input_down("jump", 1) || kiln_input_released("jump", 1) || kiln_input_down("move_x", 1));
}

static void two_controls_make_one_press(void **) {
    kiln_input_inject("Space", 1, 1);
    world_step();
    kiln_input_inject("PadA", 1, 1);
    kiln_input_inject("Space", 0, 1);
    world_step();
    assert_true(kiln_input_down("jump", 1));
    assert_false(kiln_input_pressed("jump", 1) || kiln_input_released("jump", 1) || kiln_input_down("jump", 2));
}

static void bindings_change_and_switch_off(void **) {
    assert_string_equal(kiln_input_bindings("jump", false, 1), "Space PadA KeyJ");
    assert_string_equal(kiln_input_bindings("move_x", true, 3), "LeftStickLeft");
    kiln_input_inject("NumLock", 1, 1);
    world_step();
    kiln_input_bind("jump", "NumLock", 1);
    assert_true(kiln_input_down("jump", 1) && !kiln_input_pressed("jump", 1));
    kiln_input_set_enabled("jump", false, 1);
    assert_false(kiln_input_down("jump", 1));
    kiln_input_set_enabled("jump", true, 1);
    assert_true(kiln_input_down("jump", 1));
}

static void mouse_movement_is_merged(void **) {
    for (int i = 1; i <= 100; i++) {
        input_queue((InputEvent){.kind = INPUT_POINTER, .x = (float)i});
        input_queue((InputEvent){.kind = INPUT_MOUSE_LOOK, .x = 1});
    }
    assert_int_equal(input_queued.count, 2);
    assert_float_equal(input_pending_look(1).x, 0.22, 1e-6);
    world_step();
    assert_float_equal(input_look(1).x, 0.22, 1e-6);
    assert_float_equal(input_pending_look(1).x + input_look(2).x, 0, 0);
    assert_float_equal(kiln_input_pointer().x, 100, 0);
}

static void mistakes_are_named(void **) {
    kiln_input_bind("jump", "Space Spcae", 1);
    assert_error_has("Spcae");
    assert_string_equal(kiln_input_bindings("jump", false, 1), "Space PadA KeyJ");
    kiln_input_down(NULL, 1);
    assert_error_has("no action");
    kiln_input_axis("move_x", UINT32_MAX);
    assert_error_has("no player");
    kiln_input_inject("jump", NAN, 1);
    assert_error_has("NaN");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(taps_between_steps_count, release_all),
        cmocka_unit_test_setup(two_controls_make_one_press, release_all),
        cmocka_unit_test_setup(bindings_change_and_switch_off, release_all),
        cmocka_unit_test_setup(mouse_movement_is_merged, release_all),
        cmocka_unit_test_setup(mistakes_are_named, release_all),
    };
    return cmocka_run_group_tests(tests, stage_setup, NULL);
}
