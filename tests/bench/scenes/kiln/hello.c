#include <kiln.h>

void kiln_start(void) {
    kiln_picture_set_antialiasing(false);
    kiln_set_clear_color((kiln_color){0, 0, 0, 1});
    kiln_camera_perspective(&(kiln_camera_desc){.position = {0, 0, 2.5f}});
    kiln_spawn(&(kiln_object_desc){
        .mesh = kiln_mesh_load("meshes/box"),
        .material = kiln_material_load("materials/checker"),
        .angular_velocity = {0.5f, 1, 0},
    });
}
