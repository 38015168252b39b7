#include "bench.h"

enum { COUNT = 1000, STEPS = 300 };
static kiln_object cubes[COUNT];

static void wall(kiln_vec3 position, kiln_vec3 size) {
    kiln_spawn(&(kiln_object_desc){.position = position, .body = &(kiln_body_desc){.size = size}});
}

void kiln_start(void) {
    kiln_picture_set_antialiasing(false);
    wall((kiln_vec3){0, -1, 0}, (kiln_vec3){24, 2, 24});
    for (int side = -1; side <= 1; side += 2) {
        wall((kiln_vec3){10.5f * side, 15, 0}, (kiln_vec3){2, 30, 24});
        wall((kiln_vec3){0, 15, 10.5f * side}, (kiln_vec3){24, 30, 2});
    }
    kiln_body_desc body = {.mass = 1, .size = {1, 1, 1}, .angular_damping = KILN_ZERO, .no_sleep = true};
    for (int i = 0; i < COUNT; i++) {
        int column = i % 10, layer = i / 100, row = i / 10 % 10;
        kiln_vec3 v = random_point((kiln_vec3){-1, -1, -1}, (kiln_vec3){1, 1, 1});
        cubes[i] = kiln_spawn(&(kiln_object_desc){
            .position = {1.8 * column - 8.1, 1.8 * layer + 2, 1.8 * row - 8.1},
            .rotation = {v.x, v.y, v.z, next_random(-1, 1)},
            .body = &body,
        });
    }
}

void kiln_update(float) {
    if (kiln_steps() <= STEPS) return;
    for (int i = 0; i < COUNT; i++) kiln_send_number("height", kiln_object_position(cubes[i]).y);
}
