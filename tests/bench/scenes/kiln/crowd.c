#include "bench.h"

void kiln_start(void) {
    set_stage((kiln_camera_desc){.position = {0, 0, 22}});
    kiln_model model = kiln_model_load("rig.glb");
    for (int i = 0; i < 200; i++) {
        int column = i % 20, row = i / 20;
        kiln_object rig =
            kiln_spawn(&(kiln_object_desc){.model = model, .position = {2 * column - 19, 2 * row - 9, 0}});
        float phase = next_random(0, 1);
        float mix = next_random(0.2, 0.8);
        kiln_object_blend(rig, "a", 1 - mix, 0);
        kiln_object_blend(rig, "b", mix, 0);
        kiln_object_seek(rig, phase, NULL);
    }
}
