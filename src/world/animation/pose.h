// Poses, laid out so that four nodes are worked on at once, and the matrices that they give.
#pragma once

#include "frame/skins.h"
#include "pack/model_format.h"

// The position, rotation or scale of four nodes, a row for each axis; or four morph weights, in the first row.
// A pose is three tracks for every four nodes, and then the weights.
typedef struct {
    f32x4 rows[4];
} Track;

// By columns; the last is the position.
typedef struct {
    f32x4 columns[4];
} Matrix;

static inline uint32_t pose_node_tracks(const ModelHeader *model) {
    return (model->node_count + 3) / 4 * 3;
}

static inline uint32_t pose_tracks(const ModelHeader *model) {
    return pose_node_tracks(model) + (model->weight_count + 3) / 4;
}

static inline uint32_t weight_target(const ModelHeader *model, uint32_t weight) {
    return model->node_count * NODE_VALUES + weight;
}

// Where a channel's target lies among the floats of a pose.
uint32_t pose_index(const ModelHeader *model, uint32_t target);
float target_default(const ModelData *model, uint32_t target);

// For memory_free.
Track *pose_default(const ModelData *model);
void pose_node_values(const ModelHeader *model, const Track *pose, uint32_t node, float *values);
float pose_weight(const ModelHeader *model, const Track *pose, uint32_t weight);

// The first `count` nodes in the model's space, good until the next call. Index MODEL_ROOT holds the identity.
const Matrix *pose_matrices(const ModelData *model, const Track *pose, uint32_t count);

// Writes an entry for each joint, and the centre and radius of a sphere that holds every skinned vertex.
// Returns half the size of a box with the same centre that holds them too.
f32x4 pose_skin(const ModelData *model, const Track *pose, SkinEntry *joints, float *sphere);
