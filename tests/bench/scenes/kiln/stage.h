// What the showcase and the game share.
#pragma once

#include <kiln.h>

static inline void set_stage(const kiln_body_desc *ground) {
    kiln_picture_set_antialiasing(false);
    kiln_picture_set_tone_mapping(false);
    kiln_picture_set_bloom(NULL);
    kiln_set_clear_color((kiln_color){0, 0, 0, 1});
    kiln_camera_fps(&(kiln_camera_desc){.position = {0, 1.2f, 4}});
    kiln_light_ambient((kiln_color){0, 0, 0, 1}, (kiln_color){0, 0, 0, 1});
    kiln_light_sun(&(kiln_sun_desc){.intensity = 0.35f, .shadows = true, .shadow_size = 1024, .shadow_distance = 12});
    kiln_light_point(
        &(kiln_light_desc){.position = {-1.5f, 2.5f, 1}, .intensity = 0.35f, .shadows = true, .shadow_size = 256});
    kiln_spawn(&(kiln_object_desc){
        .mesh = kiln_mesh_load("meshes/box"),
        .position = {0, -0.5f, 0},
        .scale = {10, 1, 10},
        .no_shadow = true,
        .body = ground,
    });
    kiln_object rig = kiln_spawn(&(kiln_object_desc){.model = kiln_model_load("rig.glb"), .position = {0, 1, 0}});
    kiln_object_play(rig, "a", NULL);
    // The element holds sound back until the first click.
    kiln_sound_play("tone.wav", &(kiln_sound_desc){.object = rig, .loop = true});
}
