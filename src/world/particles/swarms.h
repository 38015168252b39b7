// The CPU's account of particles: when each run of them was born, and nothing of where they are.
#pragma once

#include "frame/particles.h"
#include "kiln/particles.h"
#include "pack/emitter_format.h"

// Fails, and returns NULL, for a handle that `kiln_emitter_load` did not give.
const EmitterHeader *emitter_get(kiln_emitter emitter);

// `count`, or the emitter's default for a burst if that is 0. Fails, and returns 0, if it is too many.
uint32_t emitter_burst_count(const EmitterHeader *emitter, uint32_t count);

// The shortest turn from up to a direction of any length; none for zero.
kiln_quat rotation_from_up(kiln_vec3 direction);

// Adds `count` particles. `births.time` is given relative to the end of this step.
void swarms_add(kiln_emitter emitter, uint16_t scene, uint8_t layers, FrameBirths births, uint32_t count);
