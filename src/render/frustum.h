// What a camera sees, and the test of four spheres at a time against it.
#pragma once

#include "frame/scene.h"

// Every member is splatted. The volume is symmetric, so three tests in the camera's space stand for six planes.
typedef struct {
    f32x4 across[4], upward[4], inward[4]; // the world to the camera's space, with depth positive
    f32x4 side[3], top[3];                 // outside by: |offset| * [0] - depth * [1] - [2]
    f32x4 middle_depth, half_depth;
} Frustum;

Frustum frustum_make(const FrameCamera *camera, float aspect);

static inline f32x4 frustum_axis(const f32x4 axis[4], f32x4 x, f32x4 y, f32x4 z) {
    return (axis[0] * x + axis[1] * y) + (axis[2] * z + axis[3]);
}

// A bit for each sphere that may be seen.
static inline uint32_t frustum_test(const Frustum *f, f32x4 x, f32x4 y, f32x4 z, f32x4 radius) {
    f32x4 depth = frustum_axis(f->inward, x, y, z);
    f32x4 past_side = lane_abs(frustum_axis(f->across, x, y, z)) * f->side[0] - (depth * f->side[1] + f->side[2]);
    f32x4 past_top = lane_abs(frustum_axis(f->upward, x, y, z)) * f->top[0] - (depth * f->top[1] + f->top[2]);
    f32x4 past_ends = lane_abs(depth - f->middle_depth) - f->half_depth;
    return sign_bits(lane_max(lane_max(past_side, past_top), past_ends) <= radius);
}

// The world to clip space, column by column.
void camera_view_projection(const FrameCamera *camera, float aspect, float matrix[16]);
