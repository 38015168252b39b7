#include "player.h"

#include "boss.h"
#include "controls.h"
#include "shots.h"

#define AIM_ASSIST_RADIUS 7
#define RELOAD_DELAY 0.45f
#define RELOAD_RATE 9
#define MERCY_SECONDS 0.7f

Player player;

void player_start(void) {
    player = (Player){.health = PLAYER_HEALTH, .ammo = AMMO, .position = {0, -2, 2}, .goal = {0, -2, 2}};
    player.object = kiln_spawn(&(kiln_object_desc){
        .model = kiln_model_load("models/swift.fbx"),
        .material = kiln_material_load("materials/swift"),
        .position = player.position,
        .body =
            &(kiln_body_desc){
                .kind = KILN_BODY_KIND_KINEMATIC, .radius = PLAYER_RADIUS, .layers = LAYER_PLAYER, .mask = LAYER_SHOT},
    });
    kiln_object_play(player.object, "Fly", NULL);
    // A joint keeps the axes of Blender's bone, in which Y is ahead and Z is up.
    for (int side = 0; side < 2; side++)
        player.trails[side] = kiln_particles_source(
            kiln_emitter_load("emitters/vapour"),
            &(kiln_source_desc){.parent = kiln_object_node(player.object, side ? "hand.R" : "hand.L"),
                                .position = {side ? 2.2f : -2.2f, -1.1f, -0.25f},
                                .direction = {0, -1, 0}});
}

kiln_vec3 player_confine(kiln_vec3 point) {
    return vec3(clamp(point.x, -BOX_X, BOX_X), clamp(point.y, -BOX_Y, BOX_Y), clamp(point.z, -BOX_Z, BOX_Z));
}

kiln_vec3 player_aim(void) {
    kiln_vec3 straight = {player.position.x, player.position.y, fminf(boss.position.z, player.position.z - 15)};
    bool near = kiln_vec3_distance(straight, boss.position) < AIM_ASSIST_RADIUS;
    return near ? kiln_vec3_lerp(straight, ahead(boss.position, boss.velocity, 0.3f), 0.7f) : straight;
}

bool player_in_blast_range(void) {
    return kiln_vec3_distance(player.position, boss.position) < BLAST_RANGE + BOSS_RADIUS;
}

static void fly(kiln_vec3 steering, float dt) {
    player.goal = player_confine(ahead(player.goal, steering, PLAYER_SPEED * dt));
    kiln_vec3 next = kiln_vec3_lerp(player.position, player.goal, easing(PLAYER_LAG, dt));
    player.velocity = kiln_vec3_scale(kiln_vec3_sub(next, player.position), 1 / dt);
    player.position = next;

    kiln_vec3 lean = kiln_vec3_scale(player.velocity, 1.0f / PLAYER_SPEED);
    kiln_object_set_position(player.object, next);
    kiln_object_set_angles(player.object, -0.25f * lean.x, 0.22f + 0.35f * lean.y + 0.15f * lean.z, -0.7f * lean.x);
    bool straining = steering.y > 0.5f || steering.z < -0.5f;
    kiln_object_play(player.object, straining ? "Dash" : "Fly", &(kiln_play_desc){.fade = 0.2f});
}

static void fire(ShotKind kind, float cost, float cooldown) {
    kiln_vec3 beak = kiln_vec3_add(player.position, vec3(0, 0.2f, -2));
    shots_fire(kind, beak, player_aim(), 1);
    player.ammo = floorf(player.ammo) - cost;
    player.emptied = player.ammo < 1;
    player.cooldown = cooldown;
    player.rested = 0;
}

static void use_weapons(float dt) {
    player.cooldown -= dt;
    player.rested += dt;
    if (player.rested > RELOAD_DELAY) player.ammo = fminf(player.ammo + RELOAD_RATE * dt, AMMO);
    if (player.emptied && player.ammo == AMMO) {
        player.emptied = false;
        kiln_sound_play("sounds/reload", NULL);
    }
    if (player.emptied || player.cooldown > 0) return;
    if (kiln_input_down("blast", 1) && player.ammo >= BLAST_AMMO)
        fire(SHOT_BLAST, BLAST_AMMO, 0.55f);
    else if (kiln_input_down("fire", 1))
        fire(SHOT_BOLT, 1, 0.16f);
}

void player_update(float dt) {
    player.hurt = fmaxf(player.hurt - dt / MERCY_SECONDS, 0);
    kiln_material_set_float(kiln_material_load("materials/swift"), "flash", fmodf(player.hurt * 4, 1) * 0.8f);
    if (player.health <= 0) return;
    bool fighting = game.phase == PHASE_FIGHT;
    fly(fighting ? controls_steering() : vec3(0.12f * cosf(game.phase_time * 1.3f), 0, 0), dt);
    if (fighting) use_weapons(dt);
}

void player_damage(float amount) {
    if (game.phase != PHASE_FIGHT || player.hurt > 0) return;
    player.health = fmaxf(player.health - amount, 0);
    player.hurt = 1;
    shots_explode(player.position, 0.7f);
    if (player.health > 0) return;
    for (int side = 0; side < 2; side++) kiln_object_set_emitting(player.trails[side], false);
    game_defeat(player.object, vec3(3, 1, 3));
}
