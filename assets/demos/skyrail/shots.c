#include "shots.h"

#include "boss.h"
#include "player.h"

#define BLAST_SPEED 44.0f
#define HOMING_SECONDS 2.4f
#define HOMING_LAG 0.5f
// Any nearer and a missile flies straight on, so that a late swerve beats it.
#define HOMING_DISTANCE 8
#define REFLECTED_DAMAGE 4

static const struct {
    const char *mesh, *sound;
    uint32_t color;
    float radius, mass, speed, life, damage;
} KINDS[] = {
    [SHOT_BOLT] = {"meshes/dart", "sounds/bolt", 0x18e0ff, 0.3f, 1, 62, 1.3f, 4},
    [SHOT_BLAST] = {"meshes/orb", "sounds/blast", 0x40ff9a, 0.9f, 8, BLAST_SPEED, (BLAST_RANGE - 2) / BLAST_SPEED, 28},
    [SHOT_FIREBALL] = {"meshes/orb", "sounds/spit", 0xff3c14, 0.7f, 5, 19, 3.5f, 8},
    [SHOT_MISSILE] = {"meshes/missile", "sounds/blast", 0xffffff, 0.75f, 3, 14, 5, 12},
};

Shots shots;

void shots_start(void) {
    shots = (Shots){};
}

static Shot *find(kiln_object object) {
    for (Shot *shot = shots.all; shot < shots.all + MAX_SHOTS; shot++)
        if (shot->object.id == object.id) return shot;
    return NULL;
}

static uint32_t mask_for(bool hostile) {
    return LAYER_SHOT | (hostile ? LAYER_PLAYER : LAYER_BOSS);
}

void shots_fire(ShotKind kind, kiln_vec3 from, kiln_vec3 to, float pace) {
    Shot *shot = find((kiln_object){});
    if (!shot) return;
    float radius = KINDS[kind].radius;
    kiln_vec3 velocity = towards(from, to, KINDS[kind].speed * pace);
    *shot = (Shot){.kind = kind, .hostile = kind >= SHOT_FIREBALL};
    shot->object = kiln_spawn(&(kiln_object_desc){
        .mesh = kiln_mesh_load(KINDS[kind].mesh),
        .material = kiln_material_load(kind == SHOT_MISSILE ? "effects/toon" : "effects/energy"),
        .tint = rgb(KINDS[kind].color),
        .position = from,
        .rotation = kiln_quat_facing(velocity),
        .scale = {radius, radius, radius},
        .velocity = velocity,
        .body = &(kiln_body_desc){.mass = KINDS[kind].mass,
                                  .radius = 1,
                                  .restitution = 1,
                                  .friction = KILN_ZERO,
                                  .gravity_scale = KILN_ZERO,
                                  .no_rotation = true,
                                  .layers = LAYER_SHOT,
                                  .mask = mask_for(shot->hostile)},
    });
    if (kind == SHOT_MISSILE)
        kiln_particles_source(
            kiln_emitter_load("emitters/flame"),
            &(kiln_source_desc){.parent = shot->object, .position = {0, 0, 1.8f}, .scale = 0.45f, .rate = 40});
    kiln_sound_play(KINDS[kind].sound, &(kiln_sound_desc){.volume = 0.6f, .pitch = kiln_random(0.92f, 1.08f)});
}

static void spark(kiln_vec3 position, uint32_t color, float scale) {
    kiln_particles_burst(kiln_emitter_load("emitters/sparks"), position,
                         &(kiln_burst_desc){.tint = rgb(color), .scale = scale});
}

void shots_explode(kiln_vec3 position, float scale) {
    kiln_particles_burst(kiln_emitter_load("emitters/flame"), position, &(kiln_burst_desc){.scale = scale});
    spark(position, 0xffc233, scale);
    kiln_sound_play("sounds/boom", &(kiln_sound_desc){.volume = 0.7f, .pitch = 1 / sqrtf(scale)});
}

static void remove_shot(Shot *shot) {
    kiln_object_destroy(shot->object);
    *shot = (Shot){};
}

static void burst(Shot *shot) {
    spark(kiln_object_position(shot->object), KINDS[shot->kind].color, KINDS[shot->kind].radius + 0.5f);
    remove_shot(shot);
}

void shots_clear(void) {
    for (Shot *shot = shots.all; shot < shots.all + MAX_SHOTS; shot++)
        if (shot->object.id) burst(shot);
}

static void home(const Shot *missile, float dt) {
    kiln_vec3 position = kiln_object_position(missile->object), velocity = kiln_object_velocity(missile->object);
    if (missile->age > HOMING_SECONDS || kiln_vec3_distance(position, player.position) < HOMING_DISTANCE) return;
    kiln_vec3 wanted = towards(position, player.position, KINDS[SHOT_MISSILE].speed * (1.2f + 0.4f * boss_fury()));
    kiln_object_set_velocity(missile->object, kiln_vec3_lerp(velocity, wanted, easing(HOMING_LAG, dt)));
}

void shots_update(float dt) {
    for (Shot *shot = shots.all; shot < shots.all + MAX_SHOTS; shot++) {
        if (!shot->object.id) continue;
        shot->age += dt;
        if (shot->kind == SHOT_MISSILE) home(shot, dt);
        kiln_object_set_rotation(shot->object, kiln_quat_facing(kiln_object_velocity(shot->object)));
        // One that has missed would otherwise fill the screen as it passed the camera.
        bool behind = kiln_object_position(shot->object).z > player.position.z + 5;
        if (behind || shot->age > KINDS[shot->kind].life) (shot->kind == SHOT_BLAST ? burst : remove_shot)(shot);
    }
}

// The engine has already bounced them apart. A missile does not survive the player's fire.
static void meet(Shot *first, Shot *second, kiln_vec3 point) {
    shots.deflections++;
    spark(point, 0xffffff, 0.5f);
    if (first->hostile == second->hostile) return;
    kiln_sound_play("sounds/ping", &(kiln_sound_desc){.pitch = 0.7f});
    Shot *theirs = first->hostile ? first : second;
    if (theirs->kind != SHOT_MISSILE) return;
    shots_explode(point, 1);
    remove_shot(theirs);
}

static void reflect(Shot *shot, kiln_vec3 point) {
    shots.reflections++;
    shot->hostile = true;
    shot->age = 0;
    kiln_object_set_layers(shot->object, LAYER_SHOT, mask_for(true));
    kiln_object_set_tint(shot->object, rgb(0xff50e0));
    spark(point, 0x9ae8ff, 1);
    kiln_sound_play("sounds/ping", NULL);
}

void kiln_on_enter(kiln_object a, kiln_object b, kiln_contact contact) {
    Shot *shot = find(a), *other = find(b);
    if (!shot) return;
    if (other) {
        meet(shot, other, contact.point);
    } else if (b.id == boss.shield.id) {
        reflect(shot, contact.point);
    } else {
        ShotKind kind = shot->kind;
        burst(shot);
        if (kind == SHOT_BLAST) shots_explode(contact.point, 1.6f);
        if (b.id == boss.object.id)
            boss_damage(KINDS[kind].damage);
        else
            player_damage(kind >= SHOT_FIREBALL ? KINDS[kind].damage : REFLECTED_DAMAGE);
    }
}
