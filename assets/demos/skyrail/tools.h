// The pause with its free camera and frame-rate cap, and the keys that show how the picture is made.
#pragma once

#include "game.h"

typedef struct {
    bool timing, wireframe, no_hud, shapes, bounds;
    char cap[5];   ///< The frame-rate cap as typed so far.
    bool by_touch; ///< A finger began the pause, so the cap is typed into a field.
    kiln_object free_camera;
} Tools;

extern Tools tools;

/// Once a step, paused or not.
void tools_update(void);

void tools_set_paused(bool paused);

/// Makes what has been typed the frame-rate cap. Nothing, or 0, lifts it.
void tools_apply_cap(void);
