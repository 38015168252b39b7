// A world with physics, for tests.
#pragma once

#include "core/memory.h"
#include "support/stage.h"
#include "world/object.h"
#include "world/world.h"

#include <math.h>

#define V(x, y, z) ((kiln_vec3){x, y, z})
#define NEAR(actual, expected, tolerance) assert_float_equal((actual), (expected), (tolerance))
#define YARD_TEST(name) cmocka_unit_test_teardown(name, yard_clear)

extern const char kiln_feature_physics;

static inline int yard_setup(void **state) {
    stage_add(ASSET_FEATURE, "physics", "", 0);
    return stage_setup(state) || !kiln_feature_physics;
}

static inline int yard_clear(void **state) {
    int failed = stage_clear(state);
    kiln_physics_set_gravity(V(0, -9.81f, 0));
    return failed;
}

static inline void run(int steps) {
    for (int i = 0; i < steps; i++) world_step();
    const char *error = kiln_take_error();
    if (error) assert_string_equal(error, "");
}

// Keeps the scene that it leaves.
static inline void go_to(const char *scene) {
    kiln_scene_switch(scene, true);
    run(3);
}

static inline kiln_object put(kiln_vec3 position, kiln_body_desc body) {
    return kiln_spawn(&(kiln_object_desc){.position = position, .body = &body});
}

static inline kiln_object block(kiln_vec3 position, kiln_vec3 size) {
    return put(position, (kiln_body_desc){.size = size});
}

// Its top is at 0.
static inline kiln_object ground(void) {
    return block(V(0, -0.5f, 0), V(100, 1, 100));
}

// A level grid of 1 m squares at 0, as triangles.
static inline kiln_mesh grid_mesh(void) {
    enum { SIDE = 20 };
    static kiln_mesh mesh;
    if (mesh.id) return mesh;
    float positions[SIDE * SIDE * 18];
    for (int i = 0; i < SIDE * SIDE * 6; i++) {
        int column = i / 6 % SIDE - SIDE / 2, row = i / 6 / SIDE - SIDE / 2;
        positions[3 * i] = (float)(column + ("001101"[i % 6] == '1'));
        positions[3 * i + 1] = 0;
        positions[3 * i + 2] = (float)(row + ("010011"[i % 6] == '1'));
    }
    return mesh = kiln_mesh_create(&(kiln_mesh_desc){.positions = positions, .positions_count = SIDE * SIDE * 18});
}

static inline kiln_vec3 at(kiln_object object) {
    return kiln_object_world_position(object);
}
