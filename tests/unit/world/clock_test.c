#include "support/stage.h"

#include "input/input.h"

#include "render/intake.h"
#include "world/object.h"
#include "world/system.h"
#include "world/world.h"

#include <math.h>

static void (*on_update)(void);
static kiln_object subject;

void kiln_update(float) {
    if (on_update) on_update();
}

static int clear(void **state) {
    on_update = NULL;
    return stage_clear(state);
}

static void frame(double hertz) {
    world_advance(1 / hertz);
    world_submit();
}

// At 15 steps and 144 frames a second, a steady mover, its child and a camera all advance evenly in every frame.
static void check_even_motion(kiln_smoothing smoothing, double lateness) {
    kiln_set_step_rate(15);
    kiln_set_smoothing(smoothing);
    world_step();
    kiln_object box = stage_box((kiln_vec3){}), child = stage_box((kiln_vec3){0, 1, 0});
    kiln_object_set_parent(child, box);
    kiln_camera_perspective(&(kiln_camera_desc){.parent = box});
    kiln_object_set_velocity(box, (kiln_vec3){3, 0, 0});
    double start = kiln_time();
    for (int i = 1; i <= 144; i++) {
        frame(144);
        if (i < 10) continue;
        float x = (float)(3 * (i / 144.0 - lateness));
        assert_vec3_near(stage_drawn_position(box), x, 0, 0, 1e-4);
        assert_vec3_near(stage_drawn_position(child), x, 1, 0, 1e-4);
        assert_vec3_near(affine_column(&render_views.items[0].camera.pose, 3), x, 0, 0, 1e-4);
        assert_float_equal((world_clock.draw_time - start), (x / 3), 1e-4);
    }
}

static void interpolation_is_smooth_and_one_step_late(void **) {
    check_even_motion(KILN_SMOOTHING_INTERPOLATE, 1.0 / 15);
}

static void prediction_is_smooth_and_on_time(void **) {
    check_even_motion(KILN_SMOOTHING_PREDICT, 0);
}

static void a_spin_is_interpolated_without_shrinking(void **) {
    kiln_set_step_rate(20);
    kiln_object box = stage_box((kiln_vec3){});
    kiln_object_set_angular_velocity(box, (kiln_vec3){0, 20, 0});
    world_step();
    frame(40);
    Affine transform = stage_drawn_transform(box.id & OBJECT_MAX);
    assert_vec3_near(affine_column(&transform, 0), cosf(0.5f), 0, -sinf(0.5f), 1e-5);
}

static void teleport(void) {
    kiln_object_teleport(subject, (kiln_vec3){100, 0, 0});
    on_update = NULL;
}

static void a_teleport_does_not_smear(void **) {
    for (kiln_smoothing smoothing = 0; smoothing <= KILN_SMOOTHING_PREDICT; smoothing++) {
        kiln_set_step_rate(15);
        kiln_set_smoothing(smoothing);
        subject = stage_box((kiln_vec3){});
        world_step();
        on_update = teleport;
        for (int i = 0; i < 40; i++) {
            frame(144);
            assert_vec3_near(stage_drawn_position(subject), on_update ? 0.0f : 100.0f, 0, 0, 0);
        }
        assert_null(on_update);
    }
}

static void a_second_holds_the_same_steps_at_any_display_rate(void **) {
    static const int rates[] = {30, 60, 75, 144, 240};
    for (size_t r = 0; r < COUNT_OF(rates); r++) {
        world_step();
        uint32_t before = kiln_steps();
        for (int i = 0; i < rates[r] * 10; i++) frame(rates[r]);
        assert_int_equal(kiln_steps() - before, 600);
    }
}

static void drawing_leaves_the_state_hash_alone(void **) {
    input_init();
    kiln_camera_fps(&(kiln_camera_desc){.look_at = {1, 2, 3}});
    kiln_object_set_velocity(stage_box((kiln_vec3){}), (kiln_vec3){1, 0, 0});
    world_step();
    uint64_t hash = world_hash();
    frame(1000);
    assert_true(world_hash() == hash);
    world_step();
    assert_true(world_hash() != hash);
}

static void a_stall_loses_time_and_a_pause_stops_it(void **) {
    world_step();
    uint32_t before = kiln_steps();
    world_advance(30);
    assert_int_equal(kiln_steps() - before, 6);

    kiln_object box = stage_box((kiln_vec3){});
    kiln_object_set_velocity(box, (kiln_vec3){1, 0, 0});
    kiln_set_paused(true);
    double time = kiln_time();
    frame(10);
    assert_true(kiln_time() == time);
    assert_vec3_near(stage_drawn_position(box), 0, 0, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(interpolation_is_smooth_and_one_step_late, clear),
        cmocka_unit_test_teardown(prediction_is_smooth_and_on_time, clear),
        cmocka_unit_test_teardown(a_spin_is_interpolated_without_shrinking, clear),
        cmocka_unit_test_teardown(a_teleport_does_not_smear, clear),
        cmocka_unit_test_teardown(a_second_holds_the_same_steps_at_any_display_rate, clear),
        cmocka_unit_test_teardown(drawing_leaves_the_state_hash_alone, clear),
        cmocka_unit_test_teardown(a_stall_loses_time_and_a_pause_stops_it, clear),
    };
    return cmocka_run_group_tests(tests, stage_setup, NULL);
}
