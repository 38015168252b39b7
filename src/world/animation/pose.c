#include "world/animation/pose.h"

#include "core/array.h"
#include "core/memory.h"

#include <float.h>
#include <math.h>

uint32_t pose_index(const ModelHeader *model, uint32_t target) {
    static const uint8_t rows[NODE_VALUES] = {0, 1, 2, 4, 5, 6, 7, 8, 9, 10};
    uint32_t node = target / NODE_VALUES, weight = target - weight_target(model, 0);
    if (node >= model->node_count) return (pose_node_tracks(model) + weight / 4) * 16 + weight % 4;
    return (node / 4 * 12 + rows[target % NODE_VALUES]) * 4 + node % 4;
}

float target_default(const ModelData *model, uint32_t target) {
    uint32_t weights = weight_target(model->header, 0);
    return target < weights ? model->nodes[target / NODE_VALUES].values[target % NODE_VALUES]
                            : model->weights[target - weights].value;
}

Track *pose_default(const ModelData *model) {
    const ModelHeader *header = model->header;
    Track *pose = memory_alloc(pose_tracks(header) * sizeof *pose);
    for (uint32_t target = 0; target < weight_target(header, header->weight_count); target++)
        ((float *)pose)[pose_index(header, target)] = target_default(model, target);
    return pose;
}

void pose_node_values(const ModelHeader *model, const Track *pose, uint32_t node, float *values) {
#pragma GCC unroll 1
    for (uint32_t i = 0; i < NODE_VALUES; i++)
        values[i] = ((const float *)pose)[pose_index(model, node * NODE_VALUES + i)];
}

float pose_weight(const ModelHeader *model, const Track *pose, uint32_t weight) {
    return ((const float *)pose)[pose_index(model, weight_target(model, weight))];
}

// The axes of four nodes, by column and then row. Blending leaves rotations short of unit length.
static inline void compose_axes(const Track *rotation, const Track *scale, f32x4 *axes) {
    f32x4 x = rotation->rows[0], y = rotation->rows[1], z = rotation->rows[2], w = rotation->rows[3];
    f32x4 twice = 2 / (x * x + y * y + (z * z + w * w) + 1e-20f);
    f32x4 x2 = x * twice, y2 = y * twice, z2 = z * twice;
    f32x4 xx = x * x2, yy = y * y2, zz = z * z2, xy = x * y2, xz = x * z2, yz = y * z2;
    f32x4 wx = w * x2, wy = w * y2, wz = w * z2;
    const f32x4 *s = scale->rows;
    axes[0] = (1 - yy - zz) * s[0], axes[1] = (xy + wz) * s[0], axes[2] = (xz - wy) * s[0];
    axes[3] = (xy - wz) * s[1], axes[4] = (1 - xx - zz) * s[1], axes[5] = (yz + wx) * s[1];
    axes[6] = (xz + wy) * s[2], axes[7] = (yz - wx) * s[2], axes[8] = (1 - xx - yy) * s[2];
}

// A vector, whose numbers are `stride` floats apart, through the matrix's axes. Each is splatted as it is loaded.
static inline f32x4 turn(const Matrix *m, const float *vector, size_t stride) {
    return m->columns[0] * vector[0] + m->columns[1] * vector[stride] + m->columns[2] * vector[2 * stride];
}

const Matrix *pose_matrices(const ModelData *model, const Track *pose, uint32_t count) {
    static ARRAY(Matrix) scratch;
    array_reserve(&scratch, count + 1);
    Matrix *matrices = scratch.items + 1;
    matrices[MODEL_ROOT] = (Matrix){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 0}}};
    const ModelNode *nodes = model->nodes;
    for (uint32_t first = 0; first < count; first += 4, pose += 3) {
        f32x4 axes[9];
        compose_axes(pose + 1, pose + 2, axes);
        uint32_t lanes = MIN(4, count - first);
#pragma GCC unroll 1
        for (uint32_t lane = 0; lane < lanes; lane++) {
            Matrix parent = matrices[nodes[first + lane].parent];
            const float *local = (const float *)axes + lane;
            matrices[first + lane] =
                (Matrix){{turn(&parent, local, 4), turn(&parent, local + 12, 4), turn(&parent, local + 24, 4),
                          turn(&parent, (const float *)pose + lane, 4) + parent.columns[3]}};
        }
    }
    return matrices;
}

f32x4 pose_skin(const ModelData *model, const Track *pose, SkinEntry *joints, float *sphere) {
    const ModelHeader *header = model->header;
    const Matrix *matrices = pose_matrices(model, pose, header->skeleton_count);
    // Radii allow for morph weights between -1 and 1.
    float stretch = 1;
    for (uint32_t i = 0; i < header->weight_count; i++) stretch = MAX(stretch, fabsf(pose_weight(header, pose, i)));
    f32x4 high = splat(-FLT_MAX), negated_low = high;
    for (const ModelJoint *joint = model->joints, *end = joint + header->joint_count; joint < end; joint++) {
        Matrix node = matrices[joint->node];
        const f32x4 *c = node.columns;
        f32x4 at = turn(&node, joint->inverse_bind[3], 1) + c[3];
        *joints++ = (SkinEntry){{SHUFFLE(turn(&node, joint->inverse_bind[0], 1), at, 0, 1, 2, 4),
                                 SHUFFLE(turn(&node, joint->inverse_bind[1], 1), at, 0, 1, 2, 5),
                                 SHUFFLE(turn(&node, joint->inverse_bind[2], 1), at, 0, 1, 2, 6)}};
        f32x4 reach = lane_sqrt(c[0] * c[0] + c[1] * c[1] + c[2] * c[2]) * (joint->radius * stretch);
        high = lane_max(high, reach + c[3]);
        negated_low = lane_max(negated_low, reach - c[3]);
    }
    f32x4 half = (high + negated_low) * 0.5f;
    *(f32x4 *)sphere = SHUFFLE(high - half, lane_sqrt(lane_sum(half * half)), 0, 1, 2, 4);
    return half;
}
