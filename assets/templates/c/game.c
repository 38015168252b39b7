#include "game.h"

#include <math.h>

#define ISLAND_RADIUS 7.0f
#define BALL_RADIUS 0.5f
#define PUSH 22.0f
#define DRAG 2.5f
#define GRAVITY 20.0f
#define JUMP_SPEED 7.0f

Game game;

static void return_to_centre(void) {
    kiln_object_teleport(game.ball, (kiln_vec3){0, BALL_RADIUS, 0});
    kiln_object_set_velocity(game.ball, (kiln_vec3){});
}

void game_restart(void) {
    return_to_centre();
    game.seconds = 0;
    for (game.gems_left = 0; game.gems_left < GEM_COUNT; game.gems_left++) {
        float angle = (float)game.gems_left / GEM_COUNT * 2 * (float)M_PI;
        bool is_high = game.gems_left % 2;
        float distance = is_high ? 5.6f : 4;
        game.gems[game.gems_left] = kiln_spawn(&(kiln_object_desc){
            .mesh = kiln_mesh_load("meshes/gem"),
            .material = kiln_material_load("materials/gem"),
            .position = {cosf(angle) * distance, is_high ? 1.7f : 0.7f, sinf(angle) * distance},
            .angular_velocity = {0, 2, 0},
        });
    }
}

static void roll(float dt) {
    kiln_vec3 at = kiln_object_position(game.ball), velocity = kiln_object_velocity(game.ball);
    velocity.x += (kiln_input_axis("move_x", 1) * PUSH - velocity.x * DRAG) * dt;
    velocity.z += (-kiln_input_axis("move_y", 1) * PUSH - velocity.z * DRAG) * dt;
    velocity.y -= GRAVITY * dt;
    if (hypotf(at.x, at.z) < ISLAND_RADIUS && at.y > 0 && at.y + velocity.y * dt <= BALL_RADIUS) {
        kiln_object_set_position(game.ball, (kiln_vec3){at.x, BALL_RADIUS, at.z});
        velocity.y = kiln_input_down("jump", 1) ? JUMP_SPEED : 0;
    }
    kiln_object_set_velocity(game.ball, velocity);
    if (at.y < -10) return_to_centre();
}

static void collect(void) {
    kiln_vec3 at = kiln_object_position(game.ball);
    for (int i = game.gems_left - 1; i >= 0; i--) {
        kiln_vec3 gem = kiln_object_position(game.gems[i]);
        if (hypotf(hypotf(gem.x - at.x, gem.z - at.z), gem.y - at.y) < 0.9f) {
            kiln_object_destroy(game.gems[i]);
            game.gems[i] = game.gems[--game.gems_left];
        }
    }
}

void game_update(float dt) {
    roll(dt);
    if (game.gems_left) {
        game.seconds += dt;
        collect();
    } else if (kiln_input_pressed("jump", 1)) {
        game_restart();
    }
}
