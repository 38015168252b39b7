// The engine as the host drives it: the only code that knows both the world and the renderer.
// After any call, `error_take` says whether the game has failed.
#pragma once

#include <stdint.h>

// Once packs are mounted and their images decoded: starts compiling new shaders, uploads new images, and brings
// meshes and materials up to date with replaced entries. The GL context must be current.
void app_assets_changed(void);
// Whether those shaders have finished, without blocking where the browser allows. Poll it before going on.
bool app_shaders_ready(void);

// The canvas's size in pixels, and how many of them make a CSS pixel.
void app_resize(uint32_t width, uint32_t height, float pixel_ratio);

// Runs the game's start-up code.
void app_start(uint32_t seed);

// One display frame: runs the steps that have come due, then draws between them.
void app_frame(double elapsed_seconds);
// One step, for a paused element. The next draw shows exactly its result.
void app_step(void);
// Draws the same moment again.
void app_draw(void);

// After a lost context has come back: forgets every GL object. Follow it with `app_assets_changed`.
void app_context_restored(void);

typedef struct {
    uint32_t steps, frames;
    uint32_t draw_calls, triangles; // in the last frame
    uint32_t objects;
    uint32_t heap_bytes, allocations; // the engine's own, from core/memory.h
} AppStats;

const AppStats *app_stats(void);
// Covers all that the simulation knows and nothing of the display. It reads every object.
const uint64_t *app_state_hash(void);
