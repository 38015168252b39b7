// The geometry that a swarm is drawn with: its square or its meshes, copied many times over. One instance then draws
// thousands of particles, where GPUs spend more on starting an instance than on a square's four vertices.
#pragma once

#include "pack/emitter_format.h"
#include "render/gl/renderer.h"

typedef struct {
    GLuint vertex_array, buffers[2];
    uint32_t copies, indices_each;
} ParticleShape;

// Makes or remakes it. If that fails it has no copies.
void particle_shape_make(ParticleShape *shape, const EmitterHeader *emitter);
void particle_shape_delete(ParticleShape *shape);
