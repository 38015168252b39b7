// The swift: how it flies, fires and is hurt.
#pragma once

#include "game.h"

#define PLAYER_HEALTH 100
#define PLAYER_RADIUS 0.8f
#define PLAYER_SPEED 15
#define PLAYER_LAG 0.16f
#define AMMO 16
#define BLAST_AMMO 4
#define BLAST_RANGE 22

// The box that the player flies in reaches this far from the origin.
#define BOX_X 12
#define BOX_Y 6.5f
#define BOX_Z 7

typedef struct {
    kiln_object object;
    kiln_object trails[2];
    kiln_vec3 position, velocity;
    kiln_vec3 goal; ///< What the controls move. The swift eases after it.
    float health;
    float ammo;     ///< The fraction is the round that is being loaded.
    bool emptied;   ///< It ran dry, and cannot fire until it is full again.
    float cooldown; ///< Seconds until it can fire.
    float rested;   ///< Seconds since it fired.
    float hurt;     ///< Falls from 1 to 0 after a hit, during which it takes no other.
} Player;

extern Player player;

void player_start(void);
void player_update(float dt);
void player_damage(float amount);

/// The nearest point of the box.
kiln_vec3 player_confine(kiln_vec3 point);

/// The point that a shot would fly at.
kiln_vec3 player_aim(void);

/// Whether a blast would reach the boss.
bool player_in_blast_range(void);
