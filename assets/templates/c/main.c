#include "game.h"

#include <stdio.h>

void kiln_start(void) {
    kiln_set_sky(&(kiln_sky_desc){
        .zenith = {0.24f, 0.5f, 0.84f}, .horizon = {0.81f, 0.9f, 0.97f}, .ground = {0.49f, 0.72f, 0.92f}});
    kiln_light_sun(
        &(kiln_sun_desc){.direction = {-1, -2, -1}, .color = {1, 0.95f, 0.86f}, .intensity = 0.8f, .shadows = true});
    kiln_camera_perspective(&(kiln_camera_desc){.position = {0, 7.5f, 14}, .look_at = {0, -0.9f, 0}, .fov = 0.785f});
    kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/island")});
    game.ball = kiln_spawn(
        &(kiln_object_desc){.mesh = kiln_mesh_load("meshes/sphere"), .material = kiln_material_load("materials/ball")});
    kiln_input_bind("jump", "Space PadA", 1);
    kiln_input_touch_button("jump", "Jump");
    game_restart();
}

static void draw_hud(void) {
    char text[64];
    if (game.gems_left)
        (void)snprintf(text, sizeof text, "%d gems left   %.1f s", game.gems_left, game.seconds);
    else
        (void)snprintf(text, sizeof text, "All of them in %.1f s. Jump to play again.", game.seconds);
    kiln_hud_desc label = {.anchor = KILN_ANCHOR_TOP,
                           .y = 12,
                           .size = 20,
                           .background = {0.06f, 0.13f, 0.22f, 0.6f},
                           .radius = 8,
                           .padding = 8};
    kiln_hud_text(text, &label);
}

void kiln_update(float dt) {
    game_update(dt);
    draw_hud();
}
