// Mouse look for any camera. It turns in steps like everything else, but is drawn with the movement that has arrived
// since the last step, so it answers at the display's rate.
#pragma once

#include "world/object.h"

// From now on the player's look input turns the object, starting from the way it faces. Asks for pointer lock.
void look_attach(Object *object, uint32_t player, bool while_paused);
void look_detach(Object *object);

// Turns it left by so many radians, gliding there over the step.
void look_turn(Object *object, float angle);

// The level direction and speed (at most 1) that `move_x` and `move_y` ask for, relative to the way it faces.
kiln_vec3 look_walk_direction(const Object *object);
