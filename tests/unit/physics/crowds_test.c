// Many bodies at once, checked against plain geometry.
#include "physics/yard.h"

#include "core/queue.h"

enum { COUNT = 400 };

static kiln_vec3 anywhere(void) {
    float x = kiln_random(-20, 20), y = kiln_random(-2, 2);
    return V(x, y, kiln_random(-20, 20));
}

// How far a ray goes before it enters a sphere, or 100.
static float distance_to(kiln_vec3 centre, float radius, kiln_vec3 from, kiln_vec3 direction) {
    kiln_vec3 way = kiln_vec3_sub(centre, from);
    float along = kiln_vec3_dot(way, direction), square = radius * radius - kiln_vec3_dot(way, way) + along * along;
    return square > 0 && along > sqrtf(square) ? along - sqrtf(square) : 100;
}

static void a_ray_finds_the_nearest_of_many_as_they_come_and_go(void **) {
    kiln_physics_set_gravity(V(0, 0, 0));
    kiln_object balls[COUNT] = {{}};
    int hits = 0;
    for (int round = 0; round < 2000; round++) {
        kiln_object *ball = &balls[round < COUNT ? round : (int)kiln_random(0, COUNT)];
        if (ball->id) kiln_object_destroy(*ball);
        *ball = put(anywhere(), (kiln_body_desc){.radius = 0.5f, .mass = (float)(round % 2)});
        kiln_vec3 from = anywhere(), direction = kiln_vec3_normalize(kiln_vec3_sub(anywhere(), from));
        float least = 100, most = 100;
        for (int i = 0; i < COUNT && balls[i].id; i++) {
            least = fminf(least, distance_to(at(balls[i]), 0.501f, from, direction));
            most = fminf(most, distance_to(at(balls[i]), 0.499f, from, direction));
        }
        kiln_hit hit = kiln_physics_raycast(from, direction, 100, NULL);
        float distance = hit.hit ? hit.distance : 100;
        // They are the wrong way round for a ray that starts on a surface.
        assert_true(distance >= fminf(least, most) && distance <= fmaxf(least, most));
        hits += hit.hit;
    }
    assert_in_range(hits, 500, 1900);
}

static void of_bodies_in_one_place_a_ray_finds_the_oldest(void **) {
    kiln_object boxes[COUNT];
    for (int i = 0; i < COUNT; i++) boxes[i] = block(V(0, 0, 0), V(1, 1, 1));
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(kiln_physics_raycast(V(0, 5, 0), V(0, -1, 0), 10, NULL).object.id, boxes[i].id);
        kiln_object_destroy(boxes[i]);
    }
}

static void a_query_sees_the_descendants_of_whatever_has_just_moved(void **) {
    kiln_object ship = put(V(0, 0, 0), (kiln_body_desc){.kind = KILN_BODY_KIND_KINEMATIC, .radius = 0.5f});
    kiln_object shield = block(V(0, 3, 0), V(1, 1, 1));
    kiln_object pivot = kiln_spawn(&(kiln_object_desc){.parent = ship});
    kiln_object_set_parent(shield, pivot);
    run(1);
    // With more linked bodies, only the tree that moved is looked at.
    for (int x = 5; x < 50; x += 5) {
        kiln_object_set_parent(block(V(0, -9, 0), V(1, 1, 1)), kiln_spawn(NULL));
        kiln_object_move(x % 2 ? ship : pivot, V(5, 0, 0));
        assert_int_equal(kiln_physics_raycast(V((float)x, 9, 0), V(0, -1, 0), 10, NULL).object.id, shield.id);
    }
    kiln_object_set_parent(pivot, (kiln_object){});
    assert_int_equal(kiln_physics_raycast(V(20, 9, 0), V(0, -1, 0), 10, NULL).object.id, shield.id);
}

// In each lane a shot rebounds from the ground into the one behind it, all within one step.
static void a_hail_of_shots_is_settled_in_order(void **) {
    kiln_physics_set_gravity(V(0, 0, 0));
    ground();
    kiln_object shots[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int column = i / 2 % 20, row = i / 40;
        float height = i % 2 ? 2 : kiln_random(0.3f, 0.7f);
        shots[i] =
            put(V((float)column, height, (float)row), (kiln_body_desc){.radius = 0.1f, .mass = 1, .restitution = 1});
        kiln_object_set_velocity(shots[i], V(0, i % 2 ? -60 : -90, 0));
    }
    run(1);
    for (int i = 0; i < COUNT; i++) NEAR(kiln_object_velocity(shots[i]).y, i % 2 ? 90 : -60, 0.1f);
}

static void a_queue_gives_the_least_first(void **) {
    Queue queue = {};
    for (uint64_t i = 0; i < 1000; i++) queue_push(&queue, i * 7919 % 1000 / 2);
    for (uint64_t i = 0; i < 1000; i++) assert_int_equal(queue_pop(&queue), i / 2);
    array_free(&queue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        YARD_TEST(a_ray_finds_the_nearest_of_many_as_they_come_and_go),
        YARD_TEST(of_bodies_in_one_place_a_ray_finds_the_oldest),
        YARD_TEST(a_query_sees_the_descendants_of_whatever_has_just_moved),
        YARD_TEST(a_hail_of_shots_is_settled_in_order),
        cmocka_unit_test(a_queue_gives_the_least_first),
    };
    return cmocka_run_group_tests(tests, yard_setup, NULL);
}
