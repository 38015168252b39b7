// The clips that a spawned model is playing. Only models that are skinned, or have played a clip, have an animator.
#pragma once

#include "world/model_instance.h"

#define ANIMATOR_MAX_LAYERS 8

typedef struct {
    uint32_t clip;
    float time, speed;
    float weight, goal, fade_rate;  // the weight nears the goal by this much a second; it ends if it fades to nothing
    float time_moved, weight_moved; // in the last step, to draw between steps
    uint16_t once, ended;
} Layer;

typedef struct {
    Object *object;
    Track *base;   // its own default pose, once the game has set a morph weight
    bool followed; // some animated node has an object
    uint32_t layer_count;
    Layer layers[ANIMATOR_MAX_LAYERS];
} Animator;

extern Components animators;

// Its animator, added if it had none.
Animator *animator_add(const Instance *instance);
// Forgets what no longer fits a model that has been reloaded.
void animator_reset(const Instance *instance);
// Notes that a node is getting an object, and returns the pose that the simulation has.
const Track *animator_follow(const Instance *instance, int32_t node);
// The time wrapped into a looping clip, or held within one that plays once.
float time_in_clip(const Layer *layer, float time, float seconds);
// The pose `lag` steps before the end of the last one. Good until the next call.
const Track *animator_pose(const Animator *animator, Model *model, float lag);

// Adds the joints and the bounds of every visible skinned draw to the Frame.
void skins_submit(void);
