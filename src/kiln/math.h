/// # Maths
/// In Lua a vector is three numbers and a quaternion four, so maths in a frame loop makes no garbage.
#pragma once

#include "types.h"

/// The sum of two vectors.
KILN_API kiln_vec3 kiln_vec3_add(kiln_vec3 a, kiln_vec3 b);

/// `a` less `b`.
KILN_API kiln_vec3 kiln_vec3_sub(kiln_vec3 a, kiln_vec3 b);

/// The vector times a number.
KILN_API kiln_vec3 kiln_vec3_scale(kiln_vec3 v, float factor);

/// The dot product.
KILN_API float kiln_vec3_dot(kiln_vec3 a, kiln_vec3 b);

/// The cross product.
KILN_API kiln_vec3 kiln_vec3_cross(kiln_vec3 a, kiln_vec3 b);

/// The vector's length.
KILN_API float kiln_vec3_length(kiln_vec3 v);

/// The distance between two points.
KILN_API float kiln_vec3_distance(kiln_vec3 a, kiln_vec3 b);

/// The same direction at length 1. Zero stays zero.
KILN_API kiln_vec3 kiln_vec3_normalize(kiln_vec3 v);

/// The point a fraction `t` of the way from `a` to `b`.
KILN_API kiln_vec3 kiln_vec3_lerp(kiln_vec3 a, kiln_vec3 b, float t);

/// A turn about an axis, anticlockwise as seen from its tip.
KILN_API kiln_quat kiln_quat_axis_angle(kiln_vec3 axis, float angle);

/// A turn to the left, then a tilt upwards, then a roll to the left.
/// @optional pitch roll
KILN_API kiln_quat kiln_quat_angles(float yaw, float pitch, float roll);

/// The upright rotation that faces along a direction.
KILN_API kiln_quat kiln_quat_facing(kiln_vec3 direction);

/// The rotation `b` followed by `a`.
KILN_API kiln_quat kiln_quat_mul(kiln_quat a, kiln_quat b);

/// The rotation that undoes `q`.
KILN_API kiln_quat kiln_quat_inverse(kiln_quat q);

/// The rotation a fraction `t` of the short way from `a` to `b`.
KILN_API kiln_quat kiln_quat_slerp(kiln_quat a, kiln_quat b, float t);

/// The vector turned by `q`.
KILN_API kiln_vec3 kiln_quat_rotate(kiln_quat q, kiln_vec3 v);
