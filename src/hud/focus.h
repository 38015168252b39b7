// Which control the player is working. Input is matched against the controls of the previous step, which are the
// ones that the player has seen; a control is known from step to step by its place in the order of drawing.
#pragma once

#include "hud/element.h"

typedef struct {
    uint32_t look; // LOOK_ bits
    bool chosen;   // clicked, or confirmed by key
    bool dragged;  // the pointer is on it and down, or was during this step
    int nudge;     // -1 or 1 for a slider's left and right
    Placement placement;
} Interaction;

// Adds a control to this step's, and says what the player did with it.
Interaction focus_interact(const Element *element, const char *label);
// The field that is being edited stops being so.
void focus_stop_editing(void);
