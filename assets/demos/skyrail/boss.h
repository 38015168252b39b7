// The wyrm: its body, its health, and the order of its moves.
#pragma once

#include "game.h"

#define BOSS_HEALTH 1200
#define BOSS_RADIUS 3.6f
#define BOSS_Z (-29)

typedef enum {
    MOVE_REST,
    MOVE_VOLLEY,
    MOVE_FAN,
    MOVE_RINGS,
    MOVE_SPIRAL,
    MOVE_MISSILES,
    MOVE_SHIELD,
    MOVE_CHARGE,
    MOVE_BREATH,
    MOVE_COUNT
} Move;

typedef struct {
    kiln_object object, shield, light;
    kiln_vec3 position, velocity;
    kiln_vec3 goal; ///< Where it eases to. It roams, unless the move sets this.
    float health;
    float hurt; ///< Falls from 1 to 0 after a hit.
    float roaming_time;
    float shield_size; ///< From 0 to 1.
    Move move;
    float move_time;
    int beats;  ///< How many shots or passes the move has made.
    int turn;   ///< Its place in the round of attacks.
    int events; ///< How many scripted events have begun.
    int times_made[MOVE_COUNT];
} Boss;

extern Boss boss;

void boss_start(void);
void boss_update(float dt);
void boss_damage(float amount);

/// From 0 at full health to 1 at none. Its moves grow faster and denser with this.
float boss_fury(void);

bool boss_shielded(void);
kiln_vec3 boss_mouth(void);
const char *boss_move_name(Move move);
