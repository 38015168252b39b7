// The boss's ordinary moves. Each is called once a step, and returns false when it is over.
#pragma once

#include "game.h"

/// A stream of fireballs at where the player is going.
bool attack_volley(void);

/// Rows of fireballs across the whole box, level and upright by turns.
bool attack_fan(void);

/// Rings round the player, each with one more fireball through its middle.
bool attack_rings(void);

/// A corkscrew that winds outwards over the box.
bool attack_spiral(void);

/// Missiles from the wings, which steer after the player and can be shot down.
bool attack_missiles(void);

/// Single shots from behind the shield.
bool attack_from_shield(void);
