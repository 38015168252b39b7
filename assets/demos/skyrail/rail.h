// The valley, its light, and the track through it.
#pragma once

#include "game.h"

void rail_start(void);
void rail_update(float dt);

/// Makes the river solid, for a wreck to come down on.
void rail_add_floor(void);
