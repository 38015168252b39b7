// The two scripted events. Each marks a part of the box three times over, and then strikes it.
#pragma once

#include "game.h"

typedef struct {
    bool marked;
    kiln_vec3 center, size;
    const char *advice;
} Danger;

extern Danger danger;

void events_start(void);

/// Takes the mark and the flames away.
void events_end(void);

/// The boss draws back and rams through a lane. Called once a step, it returns false when it is over.
bool event_charge(void);

/// The boss sweeps its breath across a level. Likewise.
bool event_breath(void);

/// How far a point is inside the marked part, across the track. It is negative outside.
float danger_depth(kiln_vec3 point);
