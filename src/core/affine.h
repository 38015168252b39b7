// Transforms as the top three rows of a matrix: the form that the Frame carries and shaders read.
#pragma once

#include "core/simd.h"
#include "kiln/types.h"

typedef struct {
    f32x4 rows[3];
} Affine;

#define AFFINE_IDENTITY ((Affine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})

// The rotation need not be of unit length. The last lanes of position and scale are ignored.
static inline Affine affine_compose(f32x4 position, f32x4 rotation, f32x4 scale) {
    f32x4 q = rotation;
    f32x4 twice = q * (2 / lane_sum(q * q));
    f32x4 squares = q * twice;
    f32x4 diagonal = 1 - SWIZZLE(squares, 1, 0, 0, 3) - SWIZZLE(squares, 2, 2, 1, 3);
    f32x4 pairs = SWIZZLE(q, 0, 0, 1, 3) * SWIZZLE(twice, 2, 1, 2, 3); // xz xy yz
    f32x4 turns = LANE(q, 3) * SWIZZLE(twice, 1, 2, 0, 3);             // wy wz wx
    f32x4 sums = pairs + turns, differences = pairs - turns;
    f32x4 x = SHUFFLE(diagonal, differences, 0, 5, 0, 0), y = SHUFFLE(sums, diagonal, 1, 5, 0, 0);
    f32x4 z = SHUFFLE(differences, sums, 0, 6, 0, 0);
    f32x4 xyz_scale = SWIZZLE(scale, 0, 1, 2, 2);
    x = SHUFFLE(x, sums, 0, 1, 4, 4) * xyz_scale;
    y = SHUFFLE(y, differences, 0, 1, 6, 6) * xyz_scale;
    z = SHUFFLE(z, diagonal, 0, 1, 6, 6) * xyz_scale;
    return (Affine){
        {SHUFFLE(x, position, 0, 1, 2, 4), SHUFFLE(y, position, 0, 1, 2, 5), SHUFFLE(z, position, 0, 1, 2, 6)}};
}

static inline f32x4 affine_row_times(f32x4 row, const Affine *m) {
    return LANE(row, 0) * m->rows[0] + LANE(row, 1) * m->rows[1] + LANE(row, 2) * m->rows[2] +
           SHUFFLE(splat(0), row, 0, 1, 2, 7);
}

// `inner` applied first, then `outer`.
static inline Affine affine_mul(const Affine *outer, const Affine *inner) {
    return (Affine){{affine_row_times(outer->rows[0], inner), affine_row_times(outer->rows[1], inner),
                     affine_row_times(outer->rows[2], inner)}};
}

// Columns 0 to 2 are the transformed axes, and column 3 is the position.
static inline kiln_vec3 affine_column(const Affine *m, int column) {
    return (kiln_vec3){m->rows[0][column], m->rows[1][column], m->rows[2][column]};
}

Affine affine_from_columns(kiln_vec3 x, kiln_vec3 y, kiln_vec3 z, kiln_vec3 position);
kiln_vec3 affine_point(const Affine *m, kiln_vec3 point);
float affine_determinant(const Affine *m);
// A flattened transform has no inverse, and gives all zeroes.
Affine affine_inverse(const Affine *m);
