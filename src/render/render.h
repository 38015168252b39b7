// The renderer from outside: Frames go in through render/intake.h, and this draws the latest.
#pragma once

#include <stdint.h>

void render_assets_changed(void);
// Fails, naming the author's file and line, if a shader did not compile.
bool render_shaders_ready(void);
void render_draw(void);
void render_forget_context(void);

typedef struct {
    uint32_t draw_calls, triangles;
} RenderCounts;

// Of the last frame.
extern RenderCounts render_counts;
