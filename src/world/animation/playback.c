// The game's controls over an animator.
#include "core/error.h"
#include "core/memory.h"
#include "core/values.h"
#include "world/animation/animator.h"

#define MAX_NUMBER 1e6f
#define ALL_CLIPS (-1)

typedef struct {
    Instance *instance;
    Animator *animator;
    int32_t clip;
} Target;

// With no name, the clip is ALL_CLIPS.
static bool find_target(kiln_object object, const char *clip, Target *target) {
    target->instance = instance_get(object);
    if (!target->instance) return false;
    target->clip = clip ? model_find_clip(target->instance->model, clip) : ALL_CLIPS;
    if (clip && target->clip < 0) return false;
    target->animator = animator_add(target->instance);
    return true;
}

static Layer *next_layer(const Target *target, const Layer *after) {
    Animator *animator = target->animator;
    for (uint32_t i = after ? (uint32_t)(after - animator->layers) + 1 : 0; i < animator->layer_count; i++)
        if (target->clip == ALL_CLIPS || animator->layers[i].clip == (uint32_t)target->clip)
            return &animator->layers[i];
    return NULL;
}

#define each_layer(layer, target) for (Layer * (layer) = NULL; ((layer) = next_layer(target, layer));)

// Shows a sudden change at once, so that it is right in this step's queries and while the game is paused.
static void jump(const Target *target) {
    Animator *animator = target->animator;
    if (animator->followed)
        instance_follow(target->instance, animator_pose(animator, target->instance->model, 0), true);
}

static bool is_playing(const Layer *layer) {
    return !layer->ended && (layer->goal > 0 || layer->fade_rate == 0);
}

// A layer that fades to nothing ends; one that is set to nothing at once keeps time, for blends.
static void fade_to(Layer *layer, float goal, float seconds) {
    if (seconds <= 0) {
        layer->weight = goal;
        layer->weight_moved = layer->fade_rate = 0;
    } else if (goal != layer->goal || (goal == 0 && layer->fade_rate == 0)) {
        layer->fade_rate = MAX(fabsf(goal - layer->weight), 1e-6f) / seconds;
    }
    layer->goal = goal;
}

// Returns whether any of them was cut off.
static bool fade_out_others(Animator *animator, int32_t clip, float seconds) {
    uint32_t kept = 0, count = animator->layer_count;
    for (Layer *layer = animator->layers; layer < animator->layers + count; layer++) {
        bool other = layer->clip != (uint32_t)clip;
        if (other) fade_to(layer, 0, seconds);
        if (!other || seconds > 0) animator->layers[kept++] = *layer;
    }
    animator->layer_count = kept;
    return kept < count;
}

// With every layer taken, the faintest makes way.
static Layer *add_layer(const Target *target) {
    if (!model_clip_keys(target->instance->model, (uint32_t)target->clip)) return NULL;
    Animator *animator = animator_add(target->instance);
    Layer *layer = animator->layers;
    if (animator->layer_count < ANIMATOR_MAX_LAYERS)
        layer += animator->layer_count++;
    else
        for (Layer *other = layer; other < animator->layers + ANIMATOR_MAX_LAYERS; other++)
            layer = other->weight + other->goal < layer->weight + layer->goal ? other : layer;
    *layer = (Layer){.clip = (uint32_t)target->clip, .speed = 1};
    return layer;
}

static void seek(const Target *target, Layer *layer, float time) {
    layer->time = time_in_clip(layer, time, target->instance->model->clips.items[layer->clip].seconds);
    layer->time_moved = 0;
    layer->ended = false;
}

void kiln_object_play(kiln_object object, const char *clip, const kiln_play_desc *desc) {
    kiln_play_desc how = desc ? *desc : (kiln_play_desc){};
    Target target;
    if (!check_range("fade", how.fade, 0, MAX_NUMBER) || !check_range("speed", how.speed, -MAX_NUMBER, MAX_NUMBER) ||
        !check_range("time", how.time, -MAX_NUMBER, MAX_NUMBER) || !find_target(object, clip, &target))
        return;
    Model *model = target.instance->model;
    if (!clip) target.clip = model_find_clip(model, NULL);
    if (!clip && target.clip < 0) return;
    Layer *layer = next_layer(&target, NULL);
    // A loop that is fading out turns back from where it is, with no jump.
    bool starts = !layer || ((how.once || layer->once) && !is_playing(layer));
    if (!layer) layer = add_layer(&target);
    if (!layer) return;
    layer->speed = or_default(how.speed, 1);
    layer->once = how.once;
    if (starts)
        seek(&target, layer, or_default(how.time, layer->speed < 0 ? model->clips.items[layer->clip].seconds : 0));
    // All start their fades afresh together, or the weights would dip below 1 and let the default pose show.
    for (uint32_t i = 0; layer->goal != 1 && i < target.animator->layer_count; i++)
        target.animator->layers[i].fade_rate = 0;
    fade_to(layer, 1, how.fade);
    if (fade_out_others(target.animator, target.clip, how.fade) || (starts && how.fade == 0)) jump(&target);
}

void kiln_object_blend(kiln_object object, const char *clip, float weight, float fade) {
    Target target;
    if (!check_range("weight", weight, 0, MAX_NUMBER) || !check_range("fade", fade, 0, MAX_NUMBER) ||
        !find_target(object, clip ? clip : "", &target))
        return;
    Layer *layer = next_layer(&target, NULL);
    bool starts = !layer;
    if (starts) layer = add_layer(&target);
    if (!layer) return;
    fade_to(layer, weight, fade);
    if (starts && fade == 0) jump(&target);
}

void kiln_object_stop(kiln_object object, float fade) {
    Target target;
    if (check_range("fade", fade, 0, MAX_NUMBER) && find_target(object, NULL, &target) &&
        fade_out_others(target.animator, ALL_CLIPS, fade))
        jump(&target);
}

void kiln_object_seek(kiln_object object, float seconds, const char *clip) {
    Target target;
    if (!check_range("seconds", seconds, -MAX_NUMBER, MAX_NUMBER) || !find_target(object, clip, &target)) return;
    each_layer(layer, &target) seek(&target, layer, seconds);
    jump(&target);
}

void kiln_object_set_clip_speed(kiln_object object, float speed, const char *clip) {
    Target target;
    if (check_range("speed", speed, -MAX_NUMBER, MAX_NUMBER) && find_target(object, clip, &target))
        each_layer(layer, &target) layer->speed = speed;
}

float kiln_object_clip_time(kiln_object object, const char *clip) {
    Target target;
    const Layer *heaviest = NULL;
    if (find_target(object, clip, &target))
        each_layer(layer, &target) heaviest = heaviest && heaviest->weight > layer->weight ? heaviest : layer;
    return heaviest ? heaviest->time : 0;
}

bool kiln_object_playing(kiln_object object, const char *clip) {
    Target target;
    bool playing = false;
    if (find_target(object, clip, &target)) each_layer(layer, &target) playing |= is_playing(layer);
    return playing;
}

void kiln_object_set_morph(kiln_object object, const char *target, float weight) {
    const Instance *instance = instance_get(object);
    if (!instance || !check_range("weight", weight, -MAX_NUMBER, MAX_NUMBER)) return;
    const ModelData *data = &instance->model->data;
    Animator *animator = NULL;
    for (uint32_t i = 0; target && i < data->header->weight_count; i++) {
        if (!data->weights[i].name || strcmp(asset_text(data->header, data->weights[i].name), target) != 0) continue;
        animator = animator_add(instance);
        if (!animator->base) animator->base = pose_default(data);
        ((float *)animator->base)[pose_index(data->header, weight_target(data->header, i))] = weight;
    }
    if (!animator)
        fail("%s has no morph target \"%s\"; `kiln inspect` lists them", model_name(instance->model),
             target ? target : "");
}
