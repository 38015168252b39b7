// Views as the rest of the world sees them.
#pragma once

#include "kiln/types.h"

// In canvas pixels from the top left.
typedef struct {
    int32_t x, y, width, height;
} PixelRect;

// Fails on a stale handle.
bool view_rect(kiln_view view, PixelRect *rect);
// The camera that it shows, or none.
kiln_object view_camera(kiln_view view);

void views_submit(void);
