#include "movers.h"

enum { COUNT = 1000 };
static Mover movers[COUNT];

void kiln_start(void) {
    set_stage((kiln_camera_desc){.position = {0, 22, 45}, .look_at = {0, -4, 0}});
    kiln_light_sun(&(kiln_sun_desc){.intensity = KILN_ZERO});
    kiln_light_point(&(kiln_light_desc){.range = 60, .shadows = true, .shadow_size = 256});
    kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/floor"), .position = {0, -10, 0}, .no_shadow = true});
    for (int i = 0; i < COUNT; i++) {
        double angle = next_random(0, TAU);
        double distance = next_random(8, 24);
        movers[i] = spawn_mover(i, (kiln_vec3){distance * sin(angle), next_random(-7, 7), distance * cos(angle)});
    }
}

void kiln_update(float) {
    update_movers(movers, COUNT);
}
