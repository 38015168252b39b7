// Views as the rest of the world sees them.
#pragma once

#include "kiln/types.h"

// In canvas pixels from the top left.
typedef struct {
    int32_t x, y, width, height;
} PixelRect;

// Fails on a stale handle.
bool view_rect(kiln_view view, PixelRect *rect);
// False for a stale handle too.
bool view_is_on_canvas(kiln_view view);
// kiln_view_to_screen, through the camera as the simulation has it or as this display frame does.
kiln_vec3 view_project(kiln_view view, kiln_vec3 point, bool as_drawn);
// The camera that it shows, or none.
kiln_object view_camera(kiln_view view);

void views_submit(void);
