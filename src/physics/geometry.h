// Vectors, poses and boxes in SIMD registers. A vector's last lane is 0.
#pragma once

#include "core/simd.h"
#include "kiln/types.h"

typedef f32x4 Vec;

#define VEC_ZERO ((Vec){0, 0, 0, 0})
#define VEC_UP ((Vec){0, 1, 0, 0})
#define QUAT_IDENTITY ((f32x4){0, 0, 0, 1})

typedef struct {
    Vec position;
    f32x4 rotation; // of length 1
} Pose;

typedef struct {
    Vec min, max;
} Box;

static inline Vec vec_from(kiln_vec3 v) {
    return (Vec){v.x, v.y, v.z, 0};
}

static inline kiln_vec3 vec_to(Vec v) {
    return (kiln_vec3){v[0], v[1], v[2]};
}

static inline Vec vec_all(float value) {
    return (Vec){value, value, value, 0};
}

static inline float vec_dot(Vec a, Vec b) {
    return lane_sum(a * b)[0];
}

static inline float vec_length(Vec v) {
    return __builtin_sqrtf(vec_dot(v, v));
}

static inline Vec vec_cross(Vec a, Vec b) {
    Vec turned = a * SWIZZLE(b, 1, 2, 0, 3) - SWIZZLE(a, 1, 2, 0, 3) * b;
    return SWIZZLE(turned, 1, 2, 0, 3);
}

// Zero stays zero.
static inline Vec vec_unit(Vec v) {
    float length = vec_length(v);
    return length > 1e-12f ? v / length : VEC_ZERO;
}

// Shortened, if need be.
static inline Vec vec_limit(Vec v, float longest) {
    float squared = vec_dot(v, v);
    return squared > longest * longest ? v * (longest / __builtin_sqrtf(squared)) : v;
}

static inline Vec vec_level(Vec v) {
    return (Vec){v[0], 0, v[2], 0};
}

static inline Vec vec_min(Vec a, Vec b) {
    return lane_min(a, b);
}

static inline Vec vec_abs(Vec v) {
    return lane_max(v, -v);
}

static inline Vec vec_clamp(Vec v, float low, float high) {
    return vec_min(lane_max(v, vec_all(low)), vec_all(high));
}

static inline float vec_least(Vec v) {
    return vec_min(vec_min(LANE(v, 0), LANE(v, 1)), LANE(v, 2))[0];
}

static inline bool vec_equal(f32x4 a, f32x4 b) {
    return !sign_bits(a != b);
}

static inline f32x4 quat_from(kiln_quat q) {
    return (f32x4){q.x, q.y, q.z, q.w};
}

// A descriptor's rotation, of any length; all zeroes is none.
static inline f32x4 quat_or_identity(kiln_quat q) {
    f32x4 unit = vec_unit(quat_from(q));
    return vec_dot(unit, unit) > 0.5f ? unit : QUAT_IDENTITY;
}

static inline f32x4 quat_inverse(f32x4 q) {
    return q * (f32x4){-1, -1, -1, 1};
}

static inline Vec quat_axis(f32x4 q) {
    return SHUFFLE(q, VEC_ZERO, 0, 1, 2, 4);
}

static inline f32x4 quat_mul(f32x4 a, f32x4 b) {
    Vec u = quat_axis(a), v = quat_axis(b);
    return LANE(a, 3) * b + LANE(b, 3) * u + vec_cross(u, v) - QUAT_IDENTITY * lane_sum(u * v);
}

static inline Vec quat_rotate(f32x4 q, Vec v) {
    Vec axis = quat_axis(q), twice = 2 * vec_cross(axis, v);
    return v + LANE(q, 3) * twice + vec_cross(axis, twice);
}

// Turned further about `turn` by its length, which is below about 1.5 radians: a series stands in for the tangent.
static inline f32x4 quat_turn(f32x4 q, Vec turn) {
    float squared = vec_dot(turn, turn);
    return vec_unit(quat_mul(turn * (0.5f + squared * (1.0f / 24 + squared / 240)) + QUAT_IDENTITY, q));
}

// The axis, as long as the angle, of the short way between two rotations.
static inline Vec quat_difference(f32x4 from, f32x4 to) {
    f32x4 change = quat_mul(to, quat_inverse(from));
    change = flip_signs(change, LANE(change, 3));
    Vec axis = quat_axis(change);
    return vec_unit(axis) * (2 * __builtin_atan2f(vec_length(axis), change[3]));
}

static inline Vec pose_point(const Pose *pose, Vec point) {
    return pose->position + quat_rotate(pose->rotation, point);
}

static inline bool box_overlaps(const Box *a, const Box *b) {
    return !sign_bits((a->min > b->max) | (b->min > a->max));
}

static inline bool box_contains(const Box *outer, const Box *inner) {
    return !sign_bits((outer->min > inner->min) | (inner->max > outer->max));
}

static inline Box box_grown(Box box, float margin) {
    return (Box){box.min - vec_all(margin), box.max + vec_all(margin)};
}

// All that the box covers as it moves.
static inline Box box_swept(Box box, Vec motion) {
    return (Box){box.min + vec_min(motion, VEC_ZERO), box.max + lane_max(motion, VEC_ZERO)};
}

// The bounds of a box that is given in a pose's space.
static inline Box box_placed(const Box *local, const Pose *pose) {
    Vec half = (local->max - local->min) / 2, centre = pose_point(pose, local->min + half);
    Vec reach = vec_abs(quat_rotate(pose->rotation, (Vec){half[0], 0, 0, 0})) +
                vec_abs(quat_rotate(pose->rotation, (Vec){0, half[1], 0, 0})) +
                vec_abs(quat_rotate(pose->rotation, (Vec){0, 0, half[2], 0}));
    return (Box){centre - reach, centre + reach};
}
