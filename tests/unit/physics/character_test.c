#include "input/input.h"
#include "physics/yard.h"

static kiln_object hero;

static void enter(kiln_vec3 position) {
    hero = kiln_character_spawn(&(kiln_character_desc){.position = position});
    run(5);
}

static void walk(kiln_vec3 direction, int steps) {
    for (int i = 0; i < steps; i++) {
        kiln_object_walk(hero, direction, false);
        run(1);
    }
}

static void walk_to(float x) {
    for (int i = 0; i < 600 && at(hero).x < x; i++) walk(V(1, 0, 0), 1);
    assert_true(at(hero).x >= x);
}

static void ledge(float from, float to, float top) {
    block(V((from + to) / 2, top / 2, 0), V(to - from, top, 6));
}

// Its top face rises from (x, y).
static void ramp(float x, float y, float angle, float length) {
    float c = cosf(angle), s = sinf(angle);
    kiln_spawn(&(kiln_object_desc){.position = {x + c * length / 2 + s / 2, y + s * length / 2 - c / 2, 0},
                                   .rotation = kiln_quat_axis_angle(V(0, 0, 1), angle),
                                   .body = &(kiln_body_desc){.size = {length, 1, 6}}});
}

static void the_obstacle_course(void **) {
    ground();
    for (int i = 0; i < 4; i++) ledge(2 + 0.4f * (float)i, 6, 0.25f * (float)(i + 1));
    ledge(6, 8, 1.5f);
    block(V(13, 1.5f, 0), V(4, 1, 6));
    ramp(17, 0, 0.5236f, 4);
    ledge(20.464f, 23, 2);
    ramp(23, 2, 1.05f, 6);
    enter(V(0, 0, 0));

    walk_to(5);
    NEAR(at(hero).y, 1, 0.01f);
    walk(V(1, 0, 0), 60); // too high to step on
    assert_vec3_near(at(hero), 5.69f, 1, 0, 0.02f);
    assert_true(kiln_object_jump(hero));
    walk_to(7);
    run(60);
    NEAR(at(hero).y, 1.5f, 0.01f);
    walk(V(1, 0, 0), 120); // too low to walk under
    assert_vec3_near(at(hero), 10.69f, 0, 0, 0.02f);
    kiln_object_set_crouching(hero, true);
    walk_to(13);
    kiln_object_set_crouching(hero, false);
    run(10);
    assert_true(kiln_object_crouching(hero));
    walk_to(19);
    assert_false(kiln_object_crouching(hero));
    run(20);
    kiln_vec3 rest = at(hero);
    NEAR(rest.y, (rest.x - 17) * 0.57735f + 0.048f, 0.02f);
    run(60);
    assert_vec3_near(at(hero), rest.x, rest.y, rest.z, 1e-6f);
    walk(V(1, 0, 0), 180); // too steep
    assert_true(at(hero).x > 22.5f && at(hero).y < 2.05f);
    for (int i = 0; i < 85; i++) {
        walk(V(-1, 0, 0), 1);
        assert_true(kiln_object_ground(hero).id);
    }
}

static void paces_and_jumps_are_as_asked(void **) {
    put(V(0, 0, 0), (kiln_body_desc){.mesh = grid_mesh()});
    enter(V(-9, 0, 0));
    for (int i = 0; i < 100; i++) {
        kiln_object_walk(hero, V(1, 0, 0), i >= 50);
        run(1);
        if (i % 50 > 10) assert_vec3_near(kiln_object_velocity(hero), i < 50 ? 4 : 7, 0, 0, 0.01f);
    }
    kiln_object_jump(hero);
    float peak = 0;
    for (int i = 0; i < 50; i++) {
        run(1);
        peak = fmaxf(peak, at(hero).y);
        assert_false(kiln_object_jump(hero));
    }
    NEAR(peak, 1.1f, 0.01f);
}

static void corners_do_not_shake(void **state) {
    const float half_angles[] = {0.3f, 0.785f, 1.2f};
    for (int i = 0; i < 3; i++) {
        ground();
        for (int side = -1; side <= 1; side += 2)
            kiln_spawn(&(kiln_object_desc){.position = {3, 1, 0},
                                           .rotation = kiln_quat_angles((float)side * half_angles[i], 0, 0),
                                           .body = &(kiln_body_desc){.size = {20, 4, 0.1f}}});
        enter(V(0, 0, 0.2f));
        walk(V(1, 0, 0.1f), 120);
        kiln_vec3 rest = at(hero);
        NEAR(rest.x, 3 - 0.36f / sinf(half_angles[i]), 0.02f);
        for (int step = 0; step < 60; step++) {
            walk(V(1, 0, 0.1f), 1);
            assert_vec3_near(at(hero), rest.x, rest.y, rest.z, 2e-4f);
        }
        yard_clear(state);
    }
}

static void platforms_carry_it(void **) {
    kiln_object lift = put(V(0, -0.5f, 0), (kiln_body_desc){.kind = KILN_BODY_KIND_KINEMATIC, .size = {6, 1, 6}});
    enter(V(2, 0, 0));
    kiln_object_set_velocity(lift, V(1, 2, 0));
    run(60);
    assert_vec3_near(at(hero), 3, 2, 0, 0.01f);
    kiln_object_set_velocity(lift, V(-1, -2, 0));
    run(60);
    assert_vec3_near(at(hero), 2, 0, 0, 0.01f);
    kiln_object_set_velocity(lift, V(0, 0, 0));
    kiln_object_set_angular_velocity(lift, V(0, (float)M_PI / 2, 0));
    run(60);
    assert_vec3_near(at(hero), 0, 0, -2, 0.02f);
    assert_true(kiln_object_touches(hero, lift));
}

static void it_pushes_what_is_light(void **) {
    ground();
    kiln_object light = put(V(2, 0.5f, 0), (kiln_body_desc){.mass = 20});
    kiln_object heavy = put(V(7, 0.5f, 0), (kiln_body_desc){.mass = 500});
    enter(V(0, 0, 0));
    walk(V(1, 0, 0), 240);
    NEAR(at(light).x, 6, 0.15f);
    NEAR(at(heavy).x, 7, 0.15f);
}

static void it_carries_drops_and_throws(void **) {
    ground();
    block(V(0, 2, -6), V(20, 4, 0.05f));
    kiln_body_desc small = {.mass = 5, .size = {0.4f, 0.4f, 0.4f}};
    kiln_object crate = put(V(0, 0.2f, -1.5f), small), hidden = put(V(0, 0.2f, -6.5f), small);
    enter(V(0, 0, 0));
    assert_false(kiln_object_pick_up(hero, put(V(2, 0.5f, 0), (kiln_body_desc){.mass = 80})));
    assert_true(kiln_object_pick_up(hero, crate));
    for (int i = 0; i < 180; i++) {
        walk(V(0, 0, -1), 1);
        assert_true(at(crate).z > -5.85f);
    }
    NEAR(at(hero).z, -5.665f, 0.02f);
    assert_true(kiln_object_carried(hero).id == crate.id && at(crate).y > 1.2f);
    kiln_object_drop(hero);
    run(60);
    NEAR(at(hero).z, -5.665f, 0.02f);
    NEAR(at(crate).y, 0.2f, 0.02f);
    assert_false(kiln_object_pick_up(hero, hidden));
    assert_true(kiln_object_pick_up(hero, crate));
    kiln_object_set_angles(hero, (float)M_PI, 0, 0);
    run(60);
    kiln_object_throw(hero, 12);
    assert_vec3_near(kiln_object_velocity(crate), 0, 0, 12, 0.01f);
    assert_int_equal(kiln_object_carried(hero).id, 0);
    kiln_object_destroy(crate);
    run(2);
}

static kiln_object parcel;

static void start_depot(void) {
    ground();
    parcel = put(V(0, 0.2f, -1.5f), (kiln_body_desc){.mass = 5, .size = {0.4f, 0.4f, 0.4f}});
    enter(V(0, 0, 0));
}

static void leave_scenes(const char *one, const char *other) {
    kiln_scene_unload(one);
    kiln_scene_unload(other);
    run(1);
}

static void a_kept_scene_keeps_its_load_unless_that_goes(void **) {
    kiln_scene_define("depot", &(kiln_scene_desc){.start = start_depot});
    kiln_scene_define("menu", NULL);
    go_to("depot");
    assert_true(kiln_object_pick_up(hero, parcel));
    go_to("menu");
    go_to("depot");
    run(60);
    assert_true(kiln_object_carried(hero).id == parcel.id && at(parcel).y > 1.2f);
    go_to("menu");
    kiln_object_destroy(parcel);
    go_to("depot");
    assert_int_equal(kiln_object_carried(hero).id, 0);
    leave_scenes("depot", "menu");
}

static void start_room(void) {
    ground();
    kiln_camera_first_person(hero, NULL);
}

static void a_kept_scene_gets_a_persistent_character_back_for_its_camera(void **) {
    input_init();
    enter(V(0, 0, 0));
    kiln_scene_define("hall", &(kiln_scene_desc){.start = start_room});
    kiln_scene_define("cellar", &(kiln_scene_desc){.start = start_room});
    go_to("hall");
    kiln_object eyes = kiln_camera_current();
    go_to("cellar");
    go_to("hall");
    kiln_input_inject("move_y", 1, 1);
    run(60);
    kiln_input_inject("move_y", 0, 1);
    assert_int_equal(kiln_camera_current().id, eyes.id);
    assert_vec3_near(at(eyes), 0, 1.65f, -3.87f, 0.05f);
    leave_scenes("hall", "cellar");
}

static void the_player_moves_only_the_camera_that_is_shown(void **) {
    input_init();
    ground();
    enter(V(0, 0, 0));
    kiln_object eyes = kiln_camera_first_person(hero, NULL);
    kiln_input_inject("move_y", 1, 1);
    kiln_input_inject_look((kiln_vec2){(float)M_PI / 2, 0}, 1);
    run(60);
    assert_vec3_near(at(eyes), 3.87f, 1.65f, 0, 0.05f);
    kiln_object ghost = kiln_camera_spectator(NULL);
    kiln_camera_use(ghost);
    kiln_set_paused(true);
    run(60);
    assert_vec3_near(at(ghost), 7.87f, 1.65f, 0, 0.1f);
    kiln_set_paused(false);
    run(60);
    NEAR(at(hero).x, 4, 0.1f);
    kiln_input_inject("move_y", 0, 1);
}

static void the_follow_camera_eases_and_avoids_walls(void **) {
    kiln_object target = kiln_spawn(NULL);
    kiln_object camera = kiln_camera_follow(&(kiln_follow_desc){.target = target, .offset = {0, 0, 5}, .avoid = 1});
    assert_vec3_near(at(camera), 0, 0, 5, 1e-5f);
    kiln_object_set_position(target, V(10, 0, 0));
    run(12);
    assert_vec3_near(at(camera), 10 * (1 - expf(-1)), 0, 5, 1e-3f);
    block(V(10, 0, 3.5f), V(30, 9, 1));
    run(120);
    assert_vec3_near(at(camera), 10, 0, 2.8f, 0.02f);
    assert_vec3_near(kiln_object_forward(camera), 0, 0, -1, 0.01f);
}

static void splines_are_ridden_at_an_even_speed(void **) {
    const float points[] = {0, 0, 0, 1, 0, 0, 1, 0, 0, 10, 3, 0, 10, 3, 20};
    kiln_spline track = kiln_spline_create(&(kiln_spline_desc){.points = points, .points_count = 15});
    kiln_object cart = kiln_spawn(NULL);
    kiln_object_ride(cart, track, &(kiln_ride_desc){.speed = 6, .patrol = true});
    for (int i = 0; i < 300; i++) {
        kiln_vec3 before = at(cart);
        run(1);
        NEAR(kiln_vec3_distance(before, at(cart)), 0.1f, 1e-3f);
    }
    NEAR(kiln_spline_nearest(track, at(cart)), 30, 0.05f);
    run(100);
    NEAR(kiln_object_ride_distance(cart), 2 * kiln_spline_length(track) - 40, 1e-3f);
    assert_vec3_near(kiln_spline_point(track, 1e6f), 10, 3, 20, 1e-3f);
    kiln_spline loop =
        kiln_spline_create(&(kiln_spline_desc){.points = points, .points_count = 6, .closed = true, .straight = true});
    assert_vec3_near(kiln_spline_point(loop, -0.25f), 0.25f, 0, 0, 1e-5f);
    kiln_spline_create(&(kiln_spline_desc){.points = points + 3, .points_count = 6});
    assert_error_has("two different points");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        YARD_TEST(the_obstacle_course),
        YARD_TEST(paces_and_jumps_are_as_asked),
        YARD_TEST(corners_do_not_shake),
        YARD_TEST(platforms_carry_it),
        YARD_TEST(it_pushes_what_is_light),
        YARD_TEST(it_carries_drops_and_throws),
        YARD_TEST(a_kept_scene_keeps_its_load_unless_that_goes),
        YARD_TEST(a_kept_scene_gets_a_persistent_character_back_for_its_camera),
        YARD_TEST(the_player_moves_only_the_camera_that_is_shown),
        YARD_TEST(the_follow_camera_eases_and_avoids_walls),
        YARD_TEST(splines_are_ridden_at_an_even_speed),
    };
    return cmocka_run_group_tests(tests, yard_setup, NULL);
}
