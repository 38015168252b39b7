#include "bench.h"

static kiln_object camera;

void kiln_start(void) {
    camera = set_stage((kiln_camera_desc){.far = 176});
    // A larger scale builds on the same ground, so that what is in view grows too.
    for (int i = 0; i < 20000 * SCALE; i++) {
        int column = i % 160, row = i % 20000 / 160;
        kiln_mesh mesh = prism(next_random(0, 50));
        kiln_material material = paint(next_random(0, 20));
        float height = next_random(2, 10);
        kiln_vec3 position = {4 * column - 318, height / 2, 4 * row - 248};
        kiln_spawn(
            &(kiln_object_desc){.mesh = mesh, .material = material, .position = position, .scale = {3, height, 3}});
    }
}

void kiln_update(float) {
    float s = sin(kiln_time() / 2), c = cos(kiln_time() / 2);
    kiln_object_set_position(camera, (kiln_vec3){40 * s, 20, 40 * c});
    kiln_object_look_at(camera, (kiln_vec3){40 * s + c, 20, 40 * c - s});
}
