#include "movers.h"

enum { COUNT = 10000 * SCALE };
static Mover movers[COUNT];

void kiln_start(void) {
    set_stage((kiln_camera_desc){});
    for (int i = 0; i < COUNT; i++)
        movers[i] = spawn_mover(i, random_point((kiln_vec3){-124, -20, -80}, (kiln_vec3){124, 20, -40}));
}

void kiln_update(float) {
    update_movers(movers, COUNT);
}
