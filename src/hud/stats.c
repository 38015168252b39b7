// The overlay with frame time, draws and memory. It is drawn after the game's HUD and is no part of the simulation.
#include "core/memory.h"
#include "hud/element.h"
#include "kiln/debug.h"
#include "pack/pack.h"
#include "world/object.h"
#include "world/system.h"

#include <stdio.h>

// Figures that changed in every frame could not be read.
#define AVERAGED_MILLISECONDS 250

// All of it, with Lua's and Bullet's.
static size_t memory_size(void) {
#ifdef __wasm__
    return __builtin_wasm_memory_size(0) << 16;
#else
    return memory_bytes;
#endif
}

static void draw(void) {
    static float frame_sum, cpu_sum, frames, frame_ms, cpu_ms;
    frame_sum += world_last_frame.milliseconds;
    cpu_sum += world_last_frame.cpu_milliseconds;
    frames += world_last_frame.milliseconds > 0;
    if (frame_sum >= AVERAGED_MILLISECONDS) {
        frame_ms = frame_sum / frames;
        cpu_ms = cpu_sum / frames;
        frame_sum = cpu_sum = frames = 0;
    }
    char text[200];
    (void)snprintf(text, sizeof text, "frame %.1f ms\nCPU %.2f ms\n%u draws\n%u triangles\n%u objects\nmemory %.1f MB",
                   frame_ms, cpu_ms, world_last_frame.draw_calls, world_last_frame.triangles, object_count,
                   (double)memory_size() / (1 << 20));

    // It keeps its size in CSS pixels, whatever the game's scale.
    Placement placement;
    layout_area((kiln_view){}, &placement);
    float unit = world_canvas.pixel_ratio / placement.scale;
    Element element;
    kiln_hud_desc desc = {KILN_ANCHOR_TOP_RIGHT,        .x = -4 * unit,     .y = 4 * unit,
                          .size = MIN(12 * unit, 4096), .radius = 4 * unit, .background = {0, 0, 0, 0.7f}};
    if (!element_make(&element, ELEMENT_TEXT, &desc)) return;
    element.view = (kiln_view){};
    if (layout_place(&element, text, true, &placement)) draw_element(&element, text, &placement);
}

void kiln_debug_show_stats(bool show) {
    if (!feature_require("debug")) return;
    world_last_frame.timed = show;
    hud_set_overlay(show ? draw : NULL);
}
