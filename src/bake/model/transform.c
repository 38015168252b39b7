#include "bake/model/transform.h"

#include "kiln/math.h"
#include "pack/model_format.h"

#include <cglm/cglm.h>
#include <string.h>

Affine placement_matrix(const Placement *placement) {
    return affine_compose(placement->position, placement->rotation, placement->scale);
}

void placement_values(const Placement *placement, float *values) {
    memcpy(values + NODE_POSITION, &placement->position, 3 * sizeof(float));
    memcpy(values + NODE_ROTATION, &placement->rotation, 4 * sizeof(float));
    memcpy(values + NODE_SCALE, &placement->scale, 3 * sizeof(float));
}

// Axes that were scaled to nothing are made up from the others.
static void complete_axes(vec3 *axes) {
    for (int i = 0; i < 3; i++) {
        float *next = axes[(i + 1) % 3], *last = axes[(i + 2) % 3];
        if (glm_vec3_norm2(axes[i]) > 0.5f) continue;
        if (glm_vec3_norm2(next) < 0.5f && glm_vec3_norm2(last) < 0.5f)
            axes[i][i] = 1;
        else if (glm_vec3_norm2(next) > 0.5f && glm_vec3_norm2(last) > 0.5f)
            glm_vec3_crossn(next, last, axes[i]);
        else
            glm_vec3_ortho(glm_vec3_norm2(next) > 0.5f ? next : last, axes[i]);
        glm_vec3_normalize(axes[i]);
    }
}

Placement placement_from(const Affine *matrix, f32x4 signs) {
    Placement placement = {.position = {matrix->rows[0][3], matrix->rows[1][3], matrix->rows[2][3]}};
    mat3 axes;
    for (int i = 0; i < 3; i++) {
        kiln_vec3 axis = affine_column(matrix, i);
        float length = copysignf(kiln_vec3_length(axis), signs[i]);
        placement.scale[i] = length + 0.0f;
        glm_vec3_scale((vec3){axis.x, axis.y, axis.z}, length != 0 ? 1 / length : 0, axes[i]);
    }
    complete_axes(axes);
    if (glm_mat3_det(axes) < 0) {
        glm_vec3_negate(axes[0]);
        placement.scale[0] = -placement.scale[0];
    }
    versor q;
    glm_mat3_quat(axes, q);
    glm_quat_normalize(q);
    placement.rotation = (f32x4){q[0], q[1], q[2], q[3]};
    return placement;
}

bool affine_is_sheared(const Affine *matrix) {
    for (int i = 0; i < 3; i++) {
        kiln_vec3 a = affine_column(matrix, i), b = affine_column(matrix, (i + 1) % 3);
        if (fabsf(kiln_vec3_dot(a, b)) > 1e-3f * kiln_vec3_length(a) * kiln_vec3_length(b)) return true;
    }
    return false;
}

// One-sided Jacobi: turns pairs of columns until all are at right angles.
void placement_pair_from(const Affine *matrix, Placement *outer, Placement *inner) {
    Affine square = *matrix, turned = AFFINE_IDENTITY;
    for (int round = 0; round < 30; round++) {
        int i = round % 3, j = (i + 1) % 3;
        kiln_vec3 a = affine_column(&square, i), b = affine_column(&square, j);
        float angle = 0.5f * atanf(2 * kiln_vec3_dot(a, b) / (kiln_vec3_dot(a, a) - kiln_vec3_dot(b, b) + 1e-30f));
        Affine turn = AFFINE_IDENTITY;
        turn.rows[i][i] = turn.rows[j][j] = cosf(angle);
        turn.rows[j][i] = sinf(angle);
        turn.rows[i][j] = -sinf(angle);
        square = affine_mul(&square, &turn);
        turned = affine_mul(&turned, &turn);
    }
    turned = affine_inverse(&turned);
    *outer = placement_from(&square, splat(1));
    *inner = placement_from(&turned, splat(1));
}

Affine affine_scaling(float scale) {
    return (Affine){{{scale, 0, 0, 0}, {0, scale, 0, 0}, {0, 0, scale, 0}}};
}

kiln_vec3 affine_direction(const Affine *matrix, kiln_vec3 direction) {
    f32x4 d = {direction.x, direction.y, direction.z, 0};
    return (kiln_vec3){lane_sum(matrix->rows[0] * d)[0], lane_sum(matrix->rows[1] * d)[0],
                       lane_sum(matrix->rows[2] * d)[0]};
}

Affine affine_for_normals(const Affine *matrix) {
    float largest = 1e-30f, sign = affine_determinant(matrix) < 0 ? -1 : 1;
    for (int i = 0; i < 3; i++) largest = fmaxf(largest, kiln_vec3_length(affine_column(matrix, i)));
    Affine cofactors = {};
    for (int i = 0; i < 3; i++) {
        kiln_vec3 column = kiln_vec3_cross(kiln_vec3_scale(affine_column(matrix, (i + 1) % 3), sign / largest),
                                           kiln_vec3_scale(affine_column(matrix, (i + 2) % 3), 1 / largest));
        cofactors.rows[0][i] = column.x;
        cofactors.rows[1][i] = column.y;
        cofactors.rows[2][i] = column.z;
    }
    return cofactors;
}

float largest_lane(f32x4 v) {
    return fmaxf(fmaxf(fabsf(v[0]), fabsf(v[1])), fmaxf(fabsf(v[2]), fabsf(v[3])));
}

float power_of_two_below(float value) {
    return ldexpf(1, ilogbf(value));
}
