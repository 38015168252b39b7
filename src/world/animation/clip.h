// Clips unpacked for one model, and the blending of them into a pose.
#pragma once

#include "world/animation/pose.h"

// The keys of one clip, ready to sample. Freed by memory_free.
typedef struct ClipKeys ClipKeys;

// Unpacks a clip of `source` for `model`, matching nodes and morph targets by name if they differ. Sets a byte of
// `animated` for each node that it drives. Fails if it is damaged or, from another file, drives nothing.
ClipKeys *clip_unpack(const ModelData *source, uint32_t clip, const ModelData *model, uint8_t *animated);

// The first node of this name, or MODEL_ROOT.
int32_t node_named(const ModelData *model, const char *name);

typedef struct {
    const ClipKeys *keys;
    float time, weight;
} ClipSample;

// The weighted mean of the clips, value by value, with `base` making up any weight short of 1. Good until the next
// call.
const Track *pose_blend(const ModelHeader *model, const Track *base, const ClipSample *samples, uint32_t count);
