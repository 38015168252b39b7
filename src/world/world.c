#include "world/world.h"

#include "core/error.h"
#include "core/hash.h"
#include "core/hooks.h"
#include "core/values.h"
#include "frame/frame.h"
#include "kiln/game.h"
#include "world/environment.h"
#include "world/movers.h"
#include "world/resources.h"
#include "world/system.h"
#include "world/views.h"

// After a stall the game loses time, and does not spiral into ever longer frames to catch up.
#define LONGEST_FRAME_SECONDS 0.1
// Frame times that add up to a step but for rounding still make one.
#define ROUNDING_SECONDS 1e-7

Clock world_clock = {.dt = 1.0f / 60, .blend = 1};
Canvas world_canvas = {.width = 1, .height = 1, .pixel_ratio = 1, .brightness = 1};
LastFrame world_last_frame;
void (*world_after_updates)(void);

static System *systems;
static double step_seconds = 1.0 / 60, unspent_seconds, last_step_seconds;
static kiln_smoothing smoothing;
static uint64_t random_state;

__attribute__((weak)) void kiln_start(void) {}

__attribute__((weak)) void kiln_update(float) {}

__attribute__((weak)) void kiln_on_paused(float) {}

void system_add(System *system) {
    if (system->added) return;
    System **link = &systems;
    while (*link && (*link)->order <= system->order) link = &(*link)->next;
    system->next = *link;
    system->added = true;
    *link = system;
}

static uint32_t start_seed;

uint32_t kiln_seed(void) {
    return start_seed;
}

void world_start(uint32_t seed) {
    start_seed = seed;
    random_state = hash_bytes(HASH_START, &seed, sizeof seed);
    environment_start();
    kiln_start();
    RUN_HOOKS(systems, started);
}

static void run_step(void) {
    float dt = world_clock.dt = (float)step_seconds;
    world_clock.steps++;
    last_step_seconds = world_clock.paused ? 0 : step_seconds;
    world_clock.time += last_step_seconds;
    RUN_HOOKS(systems, begin_step);
    if (error_pending) return;
    bool paused = world_clock.paused;
    (paused ? kiln_on_paused : kiln_update)(dt);
    if (paused == world_clock.paused && !error_pending) {
        RUN_HOOKS(systems, update, dt);
    }
    if (world_after_updates && !error_pending) world_after_updates();
    if (error_pending) return;
    if (!world_clock.paused) {
        RUN_HOOKS(systems, step, dt);
    }
    RUN_HOOKS(systems, end_step, dt);
}

void world_step(void) {
    run_step();
    world_clock.blend = 1;
    unspent_seconds = 0;
}

void world_advance(double elapsed_seconds) {
    if (elapsed_seconds > 0)
        unspent_seconds += MIN(elapsed_seconds, LONGEST_FRAME_SECONDS + world_clock.capped_seconds);
    while (unspent_seconds + ROUNDING_SECONDS >= step_seconds && !error_pending) {
        unspent_seconds -= step_seconds;
        run_step();
    }
    world_clock.blend =
        (float)(MAX(unspent_seconds, 0) / step_seconds) + (smoothing == KILN_SMOOTHING_PREDICT ? 1.0f : 0);
}

void world_submit(void) {
    world_clock.draw_time = world_clock.time + (world_clock.blend - 1) * last_step_seconds;
    RUN_HOOKS(systems, begin_draw);
    materials_submit();
    movers_submit();
    environment_submit();
    views_submit();
    RUN_HOOKS(systems, submit);
    RUN_HOOKS(systems, end_draw);
    frame_flush();
}

void world_assets_changed(void) {
    meshes_refresh();
    materials_refresh();
    RUN_HOOKS(systems, assets_changed);
}

uint64_t world_hash(void) {
    uint64_t hash = hash_bytes(HASH_START, &random_state, sizeof random_state);
    hash = hash_bytes(hash, &world_clock.steps, sizeof world_clock.steps);
    hash = hash_bytes(hash, &world_clock.time, sizeof world_clock.time);
    for (uint32_t slot = 1; slot < object_slot_end; slot++) {
        Object object = *object_at(slot);
        if (!object_slot(&object)) continue;
        // These depend on when frames were drawn.
        object.mover = 0;
        object.flags &= (uint16_t)~OBJECT_RESTYLED;
        object.components = 0;
        hash = hash_bytes(hash, &object, sizeof object);
    }
    for (System *system = systems; system; system = system->next)
        if (system->hash) hash = system->hash(hash);
    return hash;
}

void kiln_set_step_rate(float hertz) {
    if (!check_range("the step rate", hertz, 1, 1000)) return;
    unspent_seconds *= 1.0 / hertz / step_seconds;
    step_seconds = 1.0 / hertz;
}

void kiln_set_smoothing(kiln_smoothing new_smoothing) {
    if (check_range("the smoothing", (float)new_smoothing, 0, KILN_SMOOTHING_PREDICT)) smoothing = new_smoothing;
}

void kiln_set_paused(bool paused) {
    world_clock.paused = paused;
}

bool kiln_paused(void) {
    return world_clock.paused;
}

double kiln_time(void) {
    return world_clock.time;
}

uint32_t kiln_steps(void) {
    return world_clock.steps;
}

// SplitMix64.
float kiln_random(float low, float high) {
    if (!check_finite("the range", (float[]){low, high, high - low}, 3)) return 0;
    uint64_t bits = random_state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    float value = low + (high - low) * ((float)((bits ^ bits >> 31) >> 40) * 0x1p-24f);
    return value == high ? low : value;
}

const char *kiln_take_error(void) {
    return error_take();
}
