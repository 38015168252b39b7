#include "bench.h"

void kiln_start(void) {
    set_stage((kiln_camera_desc){.position = {0, 0.5f, 5}});
    kiln_particles_source(kiln_emitter_load("emitters/sparks"), &(kiln_source_desc){.rate = 100000 * SCALE});
}
