// The binary form of an emitter.
#pragma once

#include "pack/formats.h"

#define EMITTER_MAX_KEYS 8
#define EMITTER_MAX_MESHES 4
#define EMITTER_MAX_MESH_VERTICES 1024
#define EMITTER_MAX_PARTICLES (1u << 21)
#define EMITTER_MAX_RATE 1e7f
#define EMITTER_MAX_LIFE 600
// A particle's life is one of this many, by its serial number, so the CPU knows how many are alive.
#define EMITTER_LIVES 64

typedef enum { EMITTER_POINT, EMITTER_SPHERE, EMITTER_BOX, EMITTER_DISC, EMITTER_RING } EmitterShape;

// The KilnFeature block of kiln/particles.glsl.
typedef struct {
    float extent[3], shape; // half the shape's size, and its EmitterShape
    float velocity_low[3], speed_low;
    float velocity_high[3], speed_high;
    float gravity[3], drag;
    float life[2], spin[2];
    float cone_cosine, size_variation, shade_variation, stretch;
    float bounce, friction, lit, fog_share; // `bounce` is negative if obstacles do not count
    float color_count, size_count, mesh_count, unused;
    float colors[EMITTER_MAX_KEYS][4]; // linear, evenly spaced over the life
    float sizes[EMITTER_MAX_KEYS];
} EmitterBlock;

// Followed by the texts.
typedef struct {
    EmitterBlock block;
    float rate, duration, inherit, glow;
    uint32_t burst, capacity, states;
    Text texture, meshes[EMITTER_MAX_MESHES];
} EmitterHeader;

bool emitter_is_valid(const uint8_t *blob, uint32_t size);
// Fails unless its meshes are mounted and small enough.
bool emitter_check_meshes(const EmitterHeader *emitter);

// As `life_of` in kiln/particles.glsl. The stride deals long and short lives to neighbours.
static inline float emitter_life(const EmitterHeader *emitter, uint32_t serial) {
    const float *life = emitter->block.life;
    return life[0] + (life[1] - life[0]) * ((float)(serial * 39 % EMITTER_LIVES) / (EMITTER_LIVES - 1));
}
