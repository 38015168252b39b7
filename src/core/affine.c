#include "core/affine.h"

#include "kiln/math.h"

Affine affine_from_columns(kiln_vec3 x, kiln_vec3 y, kiln_vec3 z, kiln_vec3 position) {
    return (Affine){{{x.x, y.x, z.x, position.x}, {x.y, y.y, z.y, position.y}, {x.z, y.z, z.z, position.z}}};
}

kiln_vec3 affine_point(const Affine *m, kiln_vec3 point) {
    f32x4 p = {point.x, point.y, point.z, 1};
    return (kiln_vec3){lane_sum(m->rows[0] * p)[0], lane_sum(m->rows[1] * p)[0], lane_sum(m->rows[2] * p)[0]};
}

float affine_determinant(const Affine *m) {
    return kiln_vec3_dot(affine_column(m, 0), kiln_vec3_cross(affine_column(m, 1), affine_column(m, 2)));
}

Affine affine_inverse(const Affine *m) {
    float determinant = affine_determinant(m);
    Affine inverse;
    for (int i = 0; i < 3; i++) {
        kiln_vec3 row = kiln_vec3_cross(affine_column(m, (i + 1) % 3), affine_column(m, (i + 2) % 3));
        row = kiln_vec3_scale(row, determinant != 0 ? 1 / determinant : 0);
        inverse.rows[i] = (f32x4){row.x, row.y, row.z, -kiln_vec3_dot(row, affine_column(m, 3))};
    }
    return inverse;
}
