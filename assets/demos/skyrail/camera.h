// The camera that follows the swift, and at the end the loser.
#pragma once

#include "game.h"

extern kiln_object camera;

void camera_start(void);
void camera_update(float dt);
