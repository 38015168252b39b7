// Frame records that define, change or free what draws refer to. Slots are the world's handles less the generation.
#pragma once

#include "pack/formats.h"

// With no asset it is followed by a raw mesh, header first, or by nothing when the mesh is freed.
typedef struct {
    uint32_t slot, asset;
} FrameMesh;

// With no asset it is a target for views, or is freed if its width is 0.
typedef struct {
    uint32_t slot, asset;
    uint32_t width, height;
} FrameTexture;

typedef struct {
    uint16_t slot;     // 0: white
    uint16_t sampling; // SAMPLE_ bits
} FrameTextureUse;

// Followed by the effect's vectors. With no effect the material is freed.
typedef struct {
    uint32_t slot, effect;
    uint32_t states;
    FrameTextureUse textures[EFFECT_MAX_TEXTURES];
} FrameMaterial;
