// Objects that give off particles.
#include "core/values.h"
#include "kiln/math.h"
#include "world/components.h"
#include "world/particles/swarms.h"
#include "world/system.h"

// Fractions of a particle that add up to one but for rounding still make one.
#define ROUNDING 1e-6

typedef struct {
    Object *object;
    kiln_emitter emitter;
    float rate;
    uint32_t burst; // waiting for the end of the step
    double owed;    // a fraction of a particle
    double seconds; // since it was started
    kiln_vec3 last_position;
    bool emitting, has_last_position;
} Source;

static Components sources = {COMPONENTS("a source of particles", Source)};

static bool has_jumped(const Object *object) {
    while (object && !object_is_snapped(object)) object = object_parent(object);
    return object;
}

// Births are spread over the step and along the way that the source came, so a fast one leaves an even trail.
static void stream(Source *source, FrameBirths births, kiln_vec3 velocity, float dt, double seconds) {
    double due = source->owed + source->rate * seconds;
    uint32_t count = (uint32_t)(due + ROUNDING);
    if (count) {
        births.gap = 1 / source->rate;
        births.time = MIN((1 - source->owed) / source->rate - dt, 0);
        births.position = kiln_vec3_add(births.position, kiln_vec3_scale(velocity, (float)births.time));
        births.stride = kiln_vec3_scale(velocity, births.gap);
        swarms_add(source->emitter, source->object->scene, source->object->layers, births, count);
    }
    source->owed = due - count;
}

static void emit(Source *source, const EmitterHeader *emitter, float dt, double seconds) {
    const Object *object = source->object;
    kiln_vec3 position = kiln_object_world_position(object_handle(object)), velocity = {};
    if (source->has_last_position && !has_jumped(object))
        velocity = kiln_vec3_scale(kiln_vec3_sub(position, source->last_position), 1 / dt);
    source->last_position = position;
    FrameBirths births = {.position = position,
                          .rotation = kiln_object_world_rotation(object_handle(object)),
                          .velocity = kiln_vec3_scale(velocity, emitter->inherit),
                          .scale = fabsf(object->scale.x),
                          .tint = object->tint};
    stream(source, births, velocity, dt, seconds);
    swarms_add(source->emitter, object->scene, object->layers, births, source->burst);
}

static void step(float dt) {
    components_each(Source, source, &sources) {
        const EmitterHeader *emitter = emitter_get(source->emitter);
        if (!emitter) return;
        double seconds = source->emitting ? dt : 0;
        if (emitter->duration > 0 && source->seconds + seconds + ROUNDING >= emitter->duration) {
            seconds = MAX(MIN(emitter->duration - source->seconds, seconds), 0);
            source->emitting = false;
        }
        source->seconds += seconds;
        bool is_active = (seconds > 0 || source->burst) && !(source->object->flags & OBJECT_UNSEEN);
        if (is_active) emit(source, emitter, dt, seconds);
        source->has_last_position = is_active;
        source->burst = 0;
    }
}

static void add_burst(Source *source, uint32_t count) {
    source->burst = MIN(source->burst + count, EMITTER_MAX_PARTICLES);
}

static bool check_rate(float rate) {
    return check_range("rate", rate, 0, EMITTER_MAX_RATE);
}

kiln_object kiln_particles_source(kiln_emitter emitter, const kiln_source_desc *desc) {
    static System system = {.order = SYSTEM_EFFECTS, .step = step};
    kiln_source_desc wanted = desc ? *desc : (kiln_source_desc){};
    const EmitterHeader *header = emitter_get(emitter);
    if (!header) return (kiln_object){};
    float rate = or_default(wanted.rate, header->rate), scale = or_default(wanted.scale, 1);
    if (!check_rate(rate) || !check_range("scale", scale, 1e-4f, 1e4f) || !check_numbers("direction", wanted.direction))
        return (kiln_object){};
    kiln_object handle = kiln_spawn(&(kiln_object_desc){.position = wanted.position,
                                                        .rotation = rotation_from_up(wanted.direction),
                                                        .scale = {scale, scale, scale},
                                                        .tint = wanted.tint,
                                                        .parent = wanted.parent});
    if (!handle.id) return handle;
    Source *source = components_add(&sources, object_find(handle));
    source->emitter = emitter;
    source->rate = rate;
    kiln_object_set_emitting(handle, !wanted.stopped);
    system_add(&system);
    return handle;
}

void kiln_object_set_emitting(kiln_object source, bool emitting) {
    Source *state = components_get(&sources, source);
    const EmitterHeader *emitter = state ? emitter_get(state->emitter) : NULL;
    if (!emitter) return;
    if (emitting && !state->emitting) {
        state->seconds = 0;
        add_burst(state, emitter->burst);
    }
    state->emitting = emitting;
}

bool kiln_object_emitting(kiln_object source) {
    const Source *state = components_get(&sources, source);
    return state && state->emitting;
}

void kiln_object_set_emission_rate(kiln_object source, float rate) {
    Source *state = components_get(&sources, source);
    if (state && check_rate(rate)) state->rate = rate;
}

void kiln_object_burst(kiln_object source, uint32_t count) {
    Source *state = components_get(&sources, source);
    const EmitterHeader *emitter = state ? emitter_get(state->emitter) : NULL;
    if (emitter) add_burst(state, emitter_burst_count(emitter, count));
}
