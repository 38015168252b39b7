// What cameras that move by themselves share.
#pragma once

#include "world/object.h"

// Gives the camera mouse look while a view shows it, and takes it away while none does, so that a hidden camera
// ignores the player. `looking` remembers which, and is returned.
bool rig_look_while_shown(Object *camera, bool *looking, uint32_t player, bool while_paused);

// Binds an action for every player, unless the game has: `first` for player 1, and `pad` for the rest.
void rig_offer_action(const char *name, const char *first, const char *pad);

#define RIG_OFFER_RUN() rig_offer_action("run", "ShiftLeft ShiftRight PadLeftStick", "PadLeftStick")

// Set by physics: the point nearest to `to` that a camera can reach from `from` past the bodies on some layers.
extern kiln_vec3 (*rig_clear_point)(kiln_vec3 from, kiln_vec3 to, uint32_t layers, kiln_object target);
