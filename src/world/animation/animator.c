#include "world/animation/animator.h"

#include "core/hash.h"
#include "core/memory.h"
#include "world/system.h"

#include <math.h>

typedef struct {
    kiln_object object;
    const char *clip;
} ClipEnd;

static ARRAY(ClipEnd) ends;

static void animator_removed(void *item) {
    memory_free(((Animator *)item)->base);
}

Components animators = {COMPONENTS("an animated model", Animator), .removed = animator_removed};

__attribute__((weak)) void kiln_on_clip_end(kiln_object, const char *) {}

static float clamp(float value, float low, float high) {
    return value > low ? MIN(value, high) : low;
}

float time_in_clip(const Layer *layer, float time, float seconds) {
    if (!layer->once && seconds > 0) time -= floorf(time / seconds) * seconds;
    return clamp(time, 0, seconds);
}

const Track *animator_pose(const Animator *animator, Model *model, float lag) {
    ClipSample samples[ANIMATOR_MAX_LAYERS];
    uint32_t count = 0;
    for (const Layer *layer = animator->layers; layer < animator->layers + animator->layer_count; layer++) {
        ClipSample sample = {
            model_clip_keys(model, layer->clip),
            time_in_clip(layer, layer->time - layer->time_moved * lag, model->clips.items[layer->clip].seconds),
            layer->weight - layer->weight_moved * lag};
        if (sample.keys && sample.weight > 0) samples[count++] = sample;
    }
    return pose_blend(model->data.header, animator->base ? animator->base : model->default_pose, samples, count);
}

static void begin_step(void) {
    components_each(Animator, animator, &animators) {
        uint32_t kept = 0;
        for (Layer *layer = animator->layers; layer < animator->layers + animator->layer_count; layer++) {
            layer->time_moved = layer->weight_moved = 0;
            if (layer->weight > 0 || layer->fade_rate == 0 || layer->goal > 0) animator->layers[kept++] = *layer;
        }
        animator->layer_count = kept;
    }
}

static void advance(Layer *layer, const Clip *clip, const Object *object, float dt) {
    float most = layer->fade_rate * dt, gap = layer->goal - layer->weight;
    layer->weight_moved = clamp(gap, -most, most);
    layer->weight = layer->weight_moved == gap ? layer->goal : layer->weight + layer->weight_moved;
    float moved = layer->speed * dt, time = time_in_clip(layer, layer->time + moved, clip->seconds);
    layer->time_moved = layer->once ? time - layer->time : moved;
    layer->time = time;
    if (!layer->once || moved == 0) return;
    // Steps that sum to the clip's length may fall short of it by rounding.
    bool at_end = (moved > 0 ? clip->seconds - time : time) <= fabsf(moved) * 0.01f;
    if (at_end && !layer->ended && layer->goal > 0) *array_push(&ends) = (ClipEnd){object_handle(object), clip->name};
    layer->ended = at_end;
}

static void step(float dt) {
    components_each(Animator, animator, &animators) {
        if (!animator->layer_count) continue;
        const Instance *instance = instance_get(object_handle(animator->object));
        Model *model = instance->model;
        for (Layer *layer = animator->layers; layer < animator->layers + animator->layer_count; layer++)
            advance(layer, &model->clips.items[layer->clip], animator->object, dt);
        if (animator->followed) instance_follow(instance, animator_pose(animator, model, 0), false);
    }
}

static void end_step(float) {
    array_each(end, &ends) {
        if (object_find(end->object)) kiln_on_clip_end(end->object, end->clip);
    }
    ends.count = 0;
}

static uint64_t hash_animators(uint64_t hash) {
    components_each(Animator, animator, &animators) {
        hash = hash_bytes(hash, animator->layers, animator->layer_count * sizeof(Layer));
        if (animator->base) {
            const ModelHeader *header = instance_get(object_handle(animator->object))->model->data.header;
            hash = hash_bytes(hash, animator->base, pose_tracks(header) * sizeof(Track));
        }
    }
    return hash;
}

static bool has_moving_objects(const Instance *instance) {
    for (uint32_t i = 0; i < instance->node_count; i++)
        if (instance->objects[i].id && instance->model->animated[i]) return true;
    return false;
}

Animator *animator_add(const Instance *instance) {
    static System system = {.order = SYSTEM_ANIMATION,
                            .begin_step = begin_step,
                            .step = step,
                            .end_step = end_step,
                            .submit = skins_submit,
                            .hash = hash_animators};
    system_add(&system);
    Animator *animator = components_add(&animators, instance->object);
    animator->followed = animator->followed || has_moving_objects(instance);
    return animator;
}

void animator_reset(const Instance *instance) {
    Animator *animator = components_find(&animators, instance->object);
    if (!animator) return;
    memory_free(animator->base);
    animator->base = NULL;
    for (uint32_t i = 0; i < animator->layer_count; i++)
        if (animator->layers[i].clip >= instance->model->clips.count) animator->layer_count = 0;
}

const Track *animator_follow(const Instance *instance, int32_t node) {
    Animator *animator = components_find(&animators, instance->object);
    if (!animator) return instance->model->default_pose;
    animator->followed |= instance->model->animated[node];
    return animator_pose(animator, instance->model, 0);
}
