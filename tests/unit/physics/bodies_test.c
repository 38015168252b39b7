#include "physics/yard.h"

static int enters, leaves;
static kiln_object last_a, last_b;
static kiln_contact last_contact;
static bool destroys_on_enter;

void kiln_on_enter(kiln_object a, kiln_object b, kiln_contact contact) {
    assert_true(kiln_object_alive(a) && kiln_object_alive(b));
    enters++;
    last_a = a, last_b = b, last_contact = contact;
    if (destroys_on_enter) kiln_object_destroy(a);
}

static const char *scene_of_last_leave;

void kiln_on_leave(kiln_object, kiln_object) {
    scene_of_last_leave = kiln_scene_current();
    leaves++;
}

static void every_shape_lands_and_sleeps(void **state) {
    kiln_mesh cube = kiln_mesh_load("meshes/box");
    kiln_part_desc parts[] = {{.size = {1, 1, 1}, .offset = {-1, 0, 0}}, {.size = {1, 1, 1}, .offset = {1, 0, 0}}};
    kiln_body_desc bodies[] = {{.mass = 1, .mesh = cube},
                               {.mass = 1, .radius = 0.5f},
                               {.mass = 1, .radius = 0.2f, .height = 1, .no_rotation = true},
                               {.mass = 1, .shape = KILN_SHAPE_HULL, .mesh = cube},
                               {.mass = 1, .parts = parts, .parts_count = 2}};
    for (int i = 0; i < 10; i++) {
        kiln_object floor = i < 5 ? ground() : put(V(0, 0, 0), (kiln_body_desc){.mesh = grid_mesh()});
        enters = 0;
        kiln_object body = put(V(0.3f, 2, 0.2f), bodies[i % 5]);
        run(300);
        NEAR(at(body).y, 0.5f, 0.015f);
        assert_true(kiln_object_asleep(body) && kiln_object_touches(body, floor) && enters >= 1);
        kiln_object_destroy(floor);
        run(30);
        assert_true(at(body).y < 0);
        yard_clear(state);
    }
}

static void forces_follow_newton(void **) {
    kiln_object box = put(V(0, 0, 0), (kiln_body_desc){.mass = 2, .angular_damping = KILN_ZERO});
    kiln_object_impulse(box, V(4, 0, 0));
    for (int i = 0; i < 60; i++) {
        kiln_object_force(box, V(0, 0, 6));
        kiln_object_torque(box, V(0, 1, 0));
        run(1);
    }
    assert_vec3_near(kiln_object_velocity(box), 2, -9.81f, 3, 1e-3f);
    assert_vec3_near(kiln_object_angular_velocity(box), 0, 3, 0, 1e-3f); // the inertia is 2 / 6
}

static void friction_bounce_and_stacks(void **) {
    ground();
    kiln_object sled = put(V(0, 0.5f, 5), (kiln_body_desc){.mass = 1}), top = {};
    kiln_object ball = put(V(0, 2.5f, -5), (kiln_body_desc){.mass = 1, .radius = 0.5f, .restitution = 0.8f});
    for (int i = 0; i < 5; i++) top = put(V(-5, 0.5f + (float)i, 0), (kiln_body_desc){.mass = 1});
    kiln_object_set_velocity(sled, V(5, 0, 0));
    float peak = 0;
    for (int i = 0; i < 400; i++) {
        run(1);
        if (i > 45) peak = fmaxf(peak, at(ball).y - 0.5f);
    }
    NEAR(at(sled).x, 25 / 9.81f, 0.1f);
    NEAR(peak, 2 * 0.8f * 0.8f, 0.12f);
    assert_vec3_near(at(top), -5, 4.5f, 0, 0.08f);
    assert_true(kiln_object_asleep(top));
}

static void kinds_change_and_children_follow(void **) {
    ground();
    kiln_object boss = put(V(0, 3, 0), (kiln_body_desc){.kind = KILN_BODY_KIND_KINEMATIC, .size = {3, 1, 3}});
    kiln_object rider = put(V(0, 4, 0), (kiln_body_desc){.mass = 1});
    kiln_object shield = kiln_spawn(
        &(kiln_object_desc){.parent = boss, .position = {0, 0, 1.5f}, .body = &(kiln_body_desc){.radius = 0.4f}});
    kiln_object_set_velocity(boss, V(1, 0, 0));
    run(120);
    NEAR(at(boss).x, 2, 1e-3f);
    NEAR(at(rider).x, 1.9f, 0.1f);
    assert_int_equal(kiln_physics_raycast(V(2, 3, 9), V(0, 0, -1), 20, NULL).object.id, shield.id);
    kiln_object_set_body_kind(boss, KILN_BODY_KIND_DYNAMIC);
    run(180);
    NEAR(at(boss).y, 0.5f, 0.02f);
    assert_true(at(boss).x > 2.5f);
}

// Each is linked before its parent, so the list of them has the children first.
static void what_a_dynamic_body_carries_stays_with_it_when_an_ancestor_moves(void **) {
    kiln_physics_set_gravity(V(0, 0, 0));
    kiln_object carried = put(V(0, 0, 5), (kiln_body_desc){.size = {1, 1, 1}, .kind = KILN_BODY_KIND_KINEMATIC});
    kiln_object inner = put(V(0, 0, 2), (kiln_body_desc){.radius = 0.5f, .mass = 1});
    kiln_object outer = put(V(0, 0, 0), (kiln_body_desc){.radius = 0.5f, .mass = 1}), top = kiln_spawn(NULL);
    const kiln_object chain[] = {carried, inner, outer, top};
    for (int i = 0; i < 3; i++) {
        kiln_object_set_parent(chain[i], chain[i + 1]);
        run(1);
    }
    kiln_vec3 place = kiln_object_world_position(carried);
    kiln_object_set_position(top, V(20, 0, 0));
    assert_int_equal(kiln_physics_raycast(V(0, 9, place.z), V(0, -1, 0), 20, NULL).object.id, carried.id);
    assert_vec3_near(kiln_object_world_position(carried), 0, 0, place.z, 1e-4f);
}

static void a_dynamic_child_stays_where_it_is_in_every_step_of_its_parent(void **) {
    kiln_physics_set_gravity(V(0, 0, 0));
    const kiln_body_desc ball = {.radius = 0.5f, .mass = 1};
    kiln_object older = put(V(0, 2, 0), ball), parent = put(V(0, 0, 0), ball), newer = put(V(0, -2, 0), ball);
    kiln_object_set_parent(older, parent);
    kiln_object_set_parent(newer, parent);
    kiln_object_set_velocity(parent, V(30, 0, 0));
    // They fall asleep half way.
    for (int step = 0; step < 60; step++) {
        run(1);
        assert_vec3_near(kiln_object_world_position(older), 0, 2, 0, 1e-3f);
        assert_vec3_near(kiln_object_world_position(newer), 0, -2, 0, 1e-3f);
    }
}

static kiln_object hall_zone, hall_ball;

static void start_hall(void) {
    hall_zone = put(V(0, 0, 0), (kiln_body_desc){.size = {9, 9, 9}, .trigger = true});
    hall_ball = put(V(0, 0, 0), (kiln_body_desc){.radius = 0.5f, .mass = 1});
}

static void the_bodies_of_a_kept_scene_go_on_touching(void **) {
    kiln_physics_set_gravity(V(0, 0, 0));
    kiln_scene_define("hall", &(kiln_scene_desc){.start = start_hall});
    kiln_scene_define("menu", NULL);
    kiln_object visitor = put(V(3, 0, 0), (kiln_body_desc){.radius = 0.5f, .mass = 1});
    enters = leaves = 0;
    go_to("hall");
    go_to("menu");
    assert_true(enters == 2 && leaves == 1 && !kiln_object_touches(visitor, hall_zone));
    assert_string_equal(scene_of_last_leave, "hall");
    go_to("hall");
    assert_true(enters == 3 && leaves == 1 && kiln_object_touches(hall_ball, hall_zone));

    go_to("menu");
    kiln_object_set_parent(hall_ball, kiln_spawn(NULL));
    run(1);
    assert_true(leaves == 3 && !kiln_object_touches(hall_ball, hall_zone));
    kiln_scene_unload("hall");
    kiln_scene_unload("menu");
    run(1);
}

static void time_away_does_not_move_a_body(void **) {
    kiln_physics_set_gravity(V(0, 0, 0));
    kiln_object parent = kiln_spawn(NULL);
    kiln_object ball = kiln_spawn(&(kiln_object_desc){.parent = parent, .body = &(kiln_body_desc){.mass = 1}});
    kiln_set_paused(true);
    for (int step = 0; step < 9; step++) {
        kiln_object_force(ball, V(60, 0, 0));
        run(1);
    }
    kiln_set_paused(false);
    object_set_suspended(object_find(ball), true);
    kiln_object_force(ball, V(60, 0, 0));
    kiln_object_set_position(parent, V(20, 0, 0));
    object_set_suspended(object_find(ball), false);
    run(9);
    assert_vec3_near(kiln_object_world_position(ball), 0, 0, 0, 1e-5f);
}

static void filters_let_bodies_through(void **) {
    kiln_object floor = ground();
    kiln_object masked = put(V(0, 1, 0), (kiln_body_desc){.mass = 1, .mask = 2});
    kiln_object excused = put(V(3, 1, 0), (kiln_body_desc){.mass = 1});
    kiln_object later = put(V(6, 1, 0), (kiln_body_desc){.mass = 1});
    kiln_object_set_collides(excused, floor, false);
    run(120);
    assert_true(at(masked).y < -5 && at(excused).y < -5 && at(later).y > 0.4f);
    kiln_object_set_layers(later, 1, 0);
    run(60);
    assert_true(at(later).y < -2);
}

static void events_come_in_pairs(void **) {
    run(1);
    enters = leaves = 0;
    kiln_object zone = put(V(0, 0, 0), (kiln_body_desc){.trigger = true});
    block(V(3, 0, 0), V(1, 1, 1));
    put(V(6, 0, 0), (kiln_body_desc){.kind = KILN_BODY_KIND_KINEMATIC});
    kiln_object ghost = put(V(-3, 0, 0), (kiln_body_desc){.kind = KILN_BODY_KIND_KINEMATIC, .radius = 0.3f});
    kiln_object_set_velocity(ghost, V(3, 0, 0));
    run(60);
    assert_true(enters == 1 && leaves == 0 && last_a.id == zone.id && last_b.id == ghost.id);
    assert_vec3_near(last_contact.normal, 1, 0, 0, 1e-3f);
    NEAR(last_contact.speed, 3, 0.01f);
    run(180);
    assert_true(enters == 3 && leaves == 3);
    kiln_object_set_velocity(ghost, V(-500, 0, 0));
    run(5);
    assert_true(enters == 6 && leaves == 6);

    kiln_object both = put(V(1.5f, 0.9f, 0), (kiln_body_desc){.mass = 1, .size = {4, 1, 1}});
    kiln_object_set_body(zone, NULL);
    destroys_on_enter = true;
    run(3);
    destroys_on_enter = false;
    assert_true(!kiln_object_alive(both) && enters == 7 && leaves == 7);
}

static void no_shot_passes_a_thin_wall(void **state) {
    enum { SHOTS = 1000 };
    static kiln_object shots[SHOTS];
    for (int as_mesh = 0; as_mesh < 2; as_mesh++) {
        kiln_physics_set_gravity(V(0, 0, 0));
        kiln_spawn(&(kiln_object_desc){
            .mesh = kiln_mesh_load("meshes/box"),
            .scale = {0.05f, 400, 400},
            .body = &(kiln_body_desc){.shape = as_mesh ? KILN_SHAPE_MESH : KILN_SHAPE_AUTO},
        });
        enters = 0;
        for (int i = 0; i < SHOTS; i++) {
            kiln_body_desc body = {.mass = 0.1f, .restitution = (float)(i % 2), .layers = 2, .mask = 1};
            if (i % 5) body.radius = kiln_random(0.01f, 0.2f);
            if (i % 5 == 0) body.size = V(0.1f, 0.1f, 0.1f);
            int row = i / 32;
            shots[i] = put(V(kiln_random(-2, -1), (float)(i % 32 * 4 - 64), (float)(row * 4 - 64)), body);
            kiln_vec3 way = kiln_vec3_normalize(V(1, kiln_random(-0.5f, 0.5f), kiln_random(-0.5f, 0.5f)));
            kiln_object_set_velocity(shots[i], kiln_vec3_scale(way, i % 3 ? kiln_random(20, 500) : 500));
        }
        run(12);
        for (int i = 0; i < SHOTS; i++) assert_true(at(shots[i]).x < -0.025f);
        assert_true(enters >= SHOTS);
        yard_clear(state);
    }
}

static void shots_bounce_off_shots_and_shields(void **) {
    kiln_physics_set_gravity(V(0, 0, 0));
    kiln_body_desc shot = {.mass = 1, .radius = 0.05f, .restitution = 1};
    kiln_object left = put(V(-10, 0, 0), shot), right = put(V(10, 0, 0), shot), third = put(V(-10, 9, 0), shot);
    kiln_object shield = put(V(0, 9, 0), (kiln_body_desc){.kind = KILN_BODY_KIND_KINEMATIC, .radius = 2});
    kiln_object_set_velocity(left, V(500, 0, 0));
    kiln_object_set_velocity(right, V(-300, 0, 0));
    kiln_object_set_velocity(third, V(200, 0, 0));
    kiln_object_set_velocity(shield, V(-5, 0, 0));
    run(6);
    assert_vec3_near(kiln_object_velocity(left), -300, 0, 0, 0.5f);
    assert_vec3_near(kiln_object_velocity(right), 500, 0, 0, 0.5f);
    assert_vec3_near(kiln_object_velocity(third), -210, 0, 0, 0.5f);
}

static void queries_measure_true(void **) {
    kiln_object floor = put(V(0, 0, 0), (kiln_body_desc){.mesh = grid_mesh()});
    kiln_object box = kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"),
                                                     .position = {0, 2, 0},
                                                     .scale = {2, 2, 2},
                                                     .body = &(kiln_body_desc){.layers = 2}});
    kiln_hit hit = kiln_physics_raycast(V(0, 10, 0), V(0, -3, 0), 100, NULL);
    assert_int_equal(hit.object.id, box.id);
    NEAR(hit.distance, 7, 1e-3f);
    assert_vec3_near(hit.normal, 0, 1, 0, 1e-4f);
    assert_int_equal(kiln_physics_raycast(V(0, 10, 0), V(0, -1, 0), 100, &(kiln_filter_desc){.mask = 1}).object.id,
                     floor.id);
    assert_false(kiln_physics_raycast(V(0, 10, 0), V(0, -1, 0), 6.9f, NULL).hit);
    NEAR(kiln_physics_sweep(&(kiln_probe_desc){.position = {5, 2, 0}}, V(-9, 0, 0), NULL).distance, 3.5f, 1e-3f);
    kiln_probe_desc crate = {.position = {5, 2, 0}, .size = {1, 1, 1}};
    NEAR(kiln_physics_sweep(&crate, V(0, -9, 0), NULL).distance, 1.5f, 2e-3f);
    kiln_object found[4];
    assert_int_equal(kiln_physics_overlap(&(kiln_probe_desc){.position = {0, 0.5f, 0}, .radius = 0.6f}, NULL, found, 4),
                     2);
    assert_true(found[0].id == floor.id && found[1].id == box.id);
    kiln_object_set_scale(box, V(2, 4, 2));
    NEAR(kiln_physics_raycast(V(0, 10, 0), V(0, -1, 0), 100, NULL).distance, 6, 1e-3f);
}

static kiln_object heap(int count) {
    kiln_object last = ground();
    for (int i = 0; i < count; i++) {
        kiln_body_desc body = {.mass = 1, .no_sleep = true, .radius = i % 3 ? 0 : 0.5f, .angular_damping = 5};
        last = put(V(0.4f * sinf((float)i), 0.6f + 1.1f * (float)i, 0.4f * cosf(2 * (float)i)), body);
    }
    return last;
}

static void restarts_repeat_and_leak_nothing(void **state) {
    kiln_vec3 ends[2];
    for (int round = 0; round < 2; round++) {
        kiln_object last = heap(20);
        run(400);
        uint32_t allocations = memory_allocations;
        run(50);
        assert_int_equal(memory_allocations, allocations);
        ends[round] = at(last);
        yard_clear(state);
    }
    assert_memory_equal(&ends[0], &ends[1], sizeof ends[0]);
    size_t bytes = 0;
    for (int round = 0; round < 1300; round++) {
        if (round == 300) bytes = memory_bytes;
        heap(4);
        put(V(9, 0.5f, 0), (kiln_body_desc){.mass = 1, .shape = KILN_SHAPE_HULL, .mesh = kiln_mesh_load("meshes/box")});
        kiln_character_spawn(&(kiln_character_desc){.position = {5, 0, 0}});
        run(2);
        yard_clear(state);
    }
    assert_int_equal(memory_bytes, bytes);
}

static void suspended_bodies_are_not_there(void **) {
    kiln_object box = put(V(0, 0, 0), (kiln_body_desc){.mass = 1});
    object_set_suspended(object_find(box), true);
    run(10);
    assert_true(at(box).y == 0 && !kiln_physics_raycast(V(0, 5, 0), V(0, -1, 0), 10, NULL).hit);
    object_set_suspended(object_find(box), false);
    run(10);
    assert_true(at(box).y < -0.1f && kiln_physics_raycast(V(0, 5, 0), V(0, -1, 0), 10, NULL).hit);
}

static void bad_input_is_named(void **) {
    assert_int_equal(put(V(0, 0, 0), (kiln_body_desc){.mass = -1}).id, 0);
    assert_error_has("mass");
    put(V(0, 0, 0), (kiln_body_desc){.shape = KILN_SHAPE_HULL});
    assert_error_has("needs a mesh");
    put(V(0, 0, 0), (kiln_body_desc){.parts = &(kiln_part_desc){}, .parts_count = UINT32_MAX});
    assert_error_has("at most 256");
    kiln_object_impulse(kiln_spawn(NULL), V(1, 0, 0));
    assert_error_has("no body");
    kiln_object box = put(V(0, 0, 0), (kiln_body_desc){.mass = 1e-4f});
    kiln_object_force(box, V(NAN, 0, 0));
    assert_error_has("NaN");
    kiln_object_jump(box);
    assert_error_has("not a character");
    ground();
    kiln_object_impulse_at(box, V(1e11f, 0, 0), V(0, 1e5f, 0));
    kiln_object_set_scale(box, V(0, 0, 0));
    run(3);
    kiln_object_set_position(box, V(3e38f, 0, 0));
    run(3);
    assert_true(isfinite(at(box).x + at(box).y + kiln_object_rotation(box).w));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        YARD_TEST(every_shape_lands_and_sleeps),
        YARD_TEST(forces_follow_newton),
        YARD_TEST(friction_bounce_and_stacks),
        YARD_TEST(kinds_change_and_children_follow),
        YARD_TEST(what_a_dynamic_body_carries_stays_with_it_when_an_ancestor_moves),
        YARD_TEST(a_dynamic_child_stays_where_it_is_in_every_step_of_its_parent),
        YARD_TEST(the_bodies_of_a_kept_scene_go_on_touching),
        YARD_TEST(time_away_does_not_move_a_body),
        YARD_TEST(filters_let_bodies_through),
        YARD_TEST(events_come_in_pairs),
        YARD_TEST(no_shot_passes_a_thin_wall),
        YARD_TEST(shots_bounce_off_shots_and_shields),
        YARD_TEST(queries_measure_true),
        YARD_TEST(restarts_repeat_and_leak_nothing),
        YARD_TEST(suspended_bodies_are_not_there),
        YARD_TEST(bad_input_is_named),
    };
    return cmocka_run_group_tests(tests, yard_setup, NULL);
}
