#include "world/timer.h"

#include "core/error.h"
#include "core/hash.h"
#include "core/pool.h"
#include "core/values.h"
#include "world/object.h"
#include "world/scene.h"
#include "world/system.h"

#define LONGEST_SECONDS 1e9f

typedef struct {
    double remaining;
    float interval; // negative if it does not repeat
    uint32_t made_in_step;
    void (*call)(void *data);
    void (*dropped)(void *data);
    void *data;
} Timer;

// Handles in the order that they were made; some may have ended since the step began.
typedef ARRAY(uint32_t) TimerList;

static Pool timers = POOL("timer", Timer);
static ARRAY(TimerList) scene_timers;

static TimerList *list_of(uint16_t scene) {
    return array_reach(&scene_timers, scene);
}

static void forget_ended(TimerList *list) {
    uint32_t kept = 0;
    array_each(handle, list) {
        if (pool_find(&timers, *handle)) list->items[kept++] = *handle;
    }
    list->count = kept;
}

static void begin_step(void) {
    forget_ended(list_of(0));
    if (scene_active) forget_ended(list_of(scene_active));
}

// A call may make and cancel timers, so nothing is held across one.
static void run_timers(uint16_t scene, float dt) {
    for (uint32_t i = 0; i < list_of(scene)->count && !error_pending; i++) {
        kiln_timer handle = {list_of(scene)->items[i]};
        Timer *timer = pool_find(&timers, handle.id);
        if (!timer || timer->made_in_step == world_clock.steps) continue;
        // Time by which a step overshoots counts towards the next call; time spent overdue does not.
        timer->remaining = timer->remaining > 0 ? timer->remaining - dt : 0;
        // Sixty steps of a rounded sixtieth must make a second.
        if (timer->remaining > dt / 256) continue;
        timer->call(timer->data);
        timer = pool_find(&timers, handle.id);
        if (!timer) continue;
        if (timer->interval < 0)
            kiln_timer_cancel(handle);
        else
            timer->remaining += timer->interval;
    }
}

static void step(float dt) {
    run_timers(0, dt);
    if (scene_active) run_timers(scene_active, dt);
}

static uint64_t hash(uint64_t state) {
    array_each(list, &scene_timers) {
        array_each(handle, list) {
            const Timer *timer = pool_find(&timers, *handle);
            if (timer) state = hash_bytes(state, &timer->remaining, sizeof timer->remaining);
        }
    }
    return state;
}

static void scene_changed(uint16_t scene, SceneChange change) {
    if (change != SCENE_ENDED) return;
    for (uint32_t i = 0; i < list_of(scene)->count; i++) kiln_timer_cancel((kiln_timer){list_of(scene)->items[i]});
    list_of(scene)->count = 0;
}

static kiln_timer start(float seconds, float interval, void (*call)(void *), void *data) {

    static System system = {.order = SYSTEM_TIMERS, .begin_step = begin_step, .step = step, .hash = hash};
    static SceneListener listener = {.changed = scene_changed};
    kiln_timer handle = {};
    if (!call) fail("a timer needs a function to call");
    if (!call || !check_range("the time", seconds, 0, LONGEST_SECONDS)) return handle;
    Timer *timer = pool_add(&timers, &handle.id);
    if (!timer) return handle;
    *timer = (Timer){seconds, interval, world_clock.steps, call, NULL, data};
    *array_push(list_of(object_spawn_scene)) = handle.id;
    system_add(&system);
    scene_listen(&listener);
    return handle;
}

kiln_timer kiln_timer_after(float seconds, void (*call)(void *data), void *data) {
    return start(seconds, -1, call, data);
}

kiln_timer kiln_timer_every(float seconds, void (*call)(void *data), void *data) {
    return start(seconds, seconds, call, data);
}

void timer_on_drop(kiln_timer timer, void (*dropped)(void *data)) {
    Timer *found = pool_find(&timers, timer.id);
    if (found) found->dropped = dropped;
}

void timer_again(kiln_timer timer, float seconds) {
    Timer *found = pool_find(&timers, timer.id);
    if (found) found->interval = seconds;
}

void kiln_timer_cancel(kiln_timer timer) {
    const Timer *found = pool_find(&timers, timer.id);
    if (!found) return;
    pool_remove(&timers, timer.id);
    if (found->dropped) found->dropped(found->data);
}

bool kiln_timer_active(kiln_timer timer) {
    return pool_find(&timers, timer.id);
}

float kiln_timer_remaining(kiln_timer timer) {
    const Timer *found = pool_find(&timers, timer.id);
    return found ? (float)MAX(found->remaining, 0) : 0;
}
