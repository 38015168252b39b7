// Projectiles. Each is a dynamic body, so they bounce off each other and off the shield.
#pragma once

#include "game.h"

#define MAX_SHOTS 96

typedef enum { SHOT_BOLT, SHOT_BLAST, SHOT_FIREBALL, SHOT_MISSILE } ShotKind;

typedef struct {
    kiln_object object; ///< None while the slot is free.
    ShotKind kind;
    bool hostile; ///< It hurts the player: the boss's shots, and those that the shield has sent back.
    float age;
} Shot;

typedef struct {
    Shot all[MAX_SHOTS];
    int deflections; ///< Times that two shots have met.
    int reflections; ///< Times that the shield has sent one back.
} Shots;

extern Shots shots;

void shots_start(void);
void shots_update(float dt);

/// Fires from one point towards another, at `pace` times the usual speed of its kind.
void shots_fire(ShotKind kind, kiln_vec3 from, kiln_vec3 to, float pace);

/// A ball of fire and its bang, which harm nothing.
void shots_explode(kiln_vec3 position, float scale);

/// Bursts every shot in the air.
void shots_clear(void);
