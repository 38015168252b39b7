// Frame records for skinning and morph targets. assets/engine/shaders/kiln/skin.glsl reads what they hold.
#pragma once

#include "core/simd.h"

// Three texels of the joint texture. One of:
// - a joint: the first three columns of its matrix, with the position in their last lanes;
// - the head of a morphed draw: (its first joint's entry, the number of targets), followed by the targets;
// - a target: (its first delta less its first vertex, its first vertex, its end), (position factor, normal factor).
typedef struct {
    f32x4 texels[3];
} SkinEntry;

// The texture is at most 2048 rows of this many.
#define SKIN_ROW_ENTRIES 512
#define SKIN_MAX_ENTRIES (SKIN_ROW_ENTRIES * 2048)

// A draw's palette is twice the number of its first joint's entry, or twice that of its head and 1 more.
static inline uint32_t skin_palette(uint32_t entry, uint32_t morphed) {
    return entry * 2 + morphed;
}

// FRAME_JOINTS: followed by entries. Each frame sends all of them, in order from 0.
typedef struct {
    uint32_t first, count;
    uint32_t unused[2];
} FrameJoints;

// FRAME_MORPHS: where the deltas of a model in the pack lie in the morph texture.
typedef struct {
    uint32_t asset, first_delta;
} FrameMorphs;

#define MORPH_ROW_DELTAS 2048
