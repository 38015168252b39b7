// Frame records for particles. A swarm is the particles of one emitter that share a draw. They have serial numbers in
// order of birth, which may wrap, and the renderer holds those from `first` up to `end`.
#pragma once

#include "core/affine.h"

#define MAX_PARTICLE_OBSTACLES 64

// FRAME_EMITTERS: sent for every swarm in every frame, in order of slot, and each followed by its births.
typedef struct {
    double time; // of the swarm's own clock, which stands still while its scene is kept
    uint32_t slot;
    uint32_t emitter; // an asset; 0: the slot is free
    uint32_t first, end;
    uint16_t texture;
    uint8_t layers;
} FrameSwarm;

// FRAME_PARTICLE_SPAWNS: a list. Each is a run of particles, born evenly in time and along a line, that ends where the
// next begins. kiln/particles_step.vert reads it as five texels.
typedef struct {
    kiln_vec3 position;
    uint32_t first;
    kiln_vec3 stride;
    float gap; // seconds
    kiln_quat rotation;
    kiln_vec3 velocity;
    float scale;
    uint32_t tint;
    float age;   // of the first, at the swarm's `time`
    double time; // of the first's birth
} FrameBirths;

// FRAME_PARTICLE_COLLIDERS: a list, whole in every frame. Four texels each.
typedef struct {
    Affine from_world; // to the space in which it is the cube from -1 to 1, or everything below Y = 0
    uint32_t is_box, unused[3];
} FrameObstacle;
