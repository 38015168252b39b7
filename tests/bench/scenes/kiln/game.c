#include "stage.h"

void kiln_start(void) {
    set_stage(&(kiln_body_desc){.shape = KILN_SHAPE_BOX});
    for (int i = 0; i < 10; i++) {
        kiln_spawn(&(kiln_object_desc){
            .mesh = kiln_mesh_load("meshes/box"),
            .position = {2, 0.6f + 1.1f * i, 0},
            .body = &(kiln_body_desc){.shape = KILN_SHAPE_BOX, .mass = 1},
        });
    }
}
