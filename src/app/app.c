#include "app/app.h"

#include "core/error.h"
#include "core/memory.h"
#include "platform/platform.h"
#include "render/intake.h"
#include "render/render.h"
#include "world/object.h"
#include "world/system.h"
#include "world/world.h"

// A C game that takes no input does not link it.
__attribute__((weak)) void input_init(void);

#ifdef KILN_DEBUG
// Any debug build can record, whatever its features.
extern const char kiln_feature_replay;
__attribute__((used)) static const char *const linked = &kiln_feature_replay;
#endif

static AppStats stats;

void app_assets_changed(void) {
    frame_reader = render_take_page;
    render_assets_changed();
    world_assets_changed();
}

bool app_shaders_ready(void) {
    return render_shaders_ready();
}

void app_resize(uint32_t width, uint32_t height, float pixel_ratio) {
    world_canvas.width = width;
    world_canvas.height = height;
    world_canvas.pixel_ratio = pixel_ratio;
}

void app_start(uint32_t seed) {
    if (input_init) input_init();
    world_start(seed);
}

void app_frame(double elapsed_seconds) {
    double begun = world_last_frame.timed ? platform_milliseconds() : 0;
    world_advance(elapsed_seconds);
    app_draw();
    world_last_frame.milliseconds = (float)elapsed_seconds * 1000;
    if (begun > 0) world_last_frame.cpu_milliseconds = (float)(platform_milliseconds() - begun);
}

void app_step(void) {
    world_step();
}

void app_draw(void) {
    if (error_pending) return;
    world_submit();
    render_draw();
    stats.frames++;
    world_last_frame.draw_calls = render_counts.draw_calls;
    world_last_frame.triangles = render_counts.triangles;
}

void app_context_restored(void) {
    render_forget_context();
}

const AppStats *app_stats(void) {
    stats.steps = world_clock.steps;
    stats.draw_calls = render_counts.draw_calls;
    stats.triangles = render_counts.triangles;
    stats.objects = object_count;
    stats.heap_bytes = (uint32_t)memory_bytes;
    stats.allocations = memory_allocations;
    return &stats;
}

PLATFORM_EXPORT const uint64_t *app_state_hash(void) {
    static uint64_t hash;
    hash = world_hash();
    return &hash;
}
