// Between matrices and a node's position, rotation and scale.
#pragma once

#include "core/affine.h"

typedef struct {
    f32x4 position, rotation, scale; // indexed by Property
} Placement;

static inline f32x4 *placement_part(Placement *placement, uint32_t property) {
    return (f32x4 *)placement + property;
}

Affine placement_matrix(const Placement *placement);
void placement_values(const Placement *placement, float *values);

// Loses any shear. The scale takes the signs of `signs` where that is possible.
Placement placement_from(const Affine *matrix, f32x4 signs);

bool affine_is_sheared(const Affine *matrix);
// Any matrix is exactly `inner`, a rotation alone, followed by `outer`.
void placement_pair_from(const Affine *matrix, Placement *outer, Placement *inner);

Affine affine_scaling(float scale);
kiln_vec3 affine_direction(const Affine *matrix, kiln_vec3 direction);
// The matrix that carries normals, to within their length.
Affine affine_for_normals(const Affine *matrix);

float largest_lane(f32x4 v); // by size
// The greatest power of two that is no more than a positive number.
float power_of_two_below(float value);
