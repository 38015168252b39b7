// The bindings for keyboard and mouse, gamepad and touch.
#pragma once

#include "game.h"

void controls_start(void);

/// Shows the on-screen controls that suit the moment.
void controls_update(void);

/// The way that the player is steering: right, up and backwards, each from -1 to 1.
kiln_vec3 controls_steering(void);
