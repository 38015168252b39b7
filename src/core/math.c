// The public maths functions: cglm behind plain structs.
#include "kiln/math.h"

#include <cglm/quat.h>
#include <cglm/vec3.h>

#define VEC3(v) ((vec3){(v).x, (v).y, (v).z})

static kiln_vec3 from_vec3(const vec3 v) {
    return (kiln_vec3){v[0], v[1], v[2]};
}

static kiln_quat from_versor(const versor q) {
    return (kiln_quat){q[0], q[1], q[2], q[3]};
}

kiln_vec3 kiln_vec3_add(kiln_vec3 a, kiln_vec3 b) {
    return (kiln_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

kiln_vec3 kiln_vec3_sub(kiln_vec3 a, kiln_vec3 b) {
    return (kiln_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

kiln_vec3 kiln_vec3_scale(kiln_vec3 v, float factor) {
    return (kiln_vec3){v.x * factor, v.y * factor, v.z * factor};
}

float kiln_vec3_dot(kiln_vec3 a, kiln_vec3 b) {
    return glm_vec3_dot(VEC3(a), VEC3(b));
}

kiln_vec3 kiln_vec3_cross(kiln_vec3 a, kiln_vec3 b) {
    vec3 cross;
    glm_vec3_cross(VEC3(a), VEC3(b), cross);
    return from_vec3(cross);
}

float kiln_vec3_length(kiln_vec3 v) {
    return glm_vec3_norm(VEC3(v));
}

float kiln_vec3_distance(kiln_vec3 a, kiln_vec3 b) {
    return glm_vec3_distance(VEC3(a), VEC3(b));
}

kiln_vec3 kiln_vec3_normalize(kiln_vec3 v) {
    vec3 unit;
    glm_vec3_normalize_to(VEC3(v), unit);
    return from_vec3(unit);
}

kiln_vec3 kiln_vec3_lerp(kiln_vec3 a, kiln_vec3 b, float t) {
    vec3 between;
    glm_vec3_lerp(VEC3(a), VEC3(b), t, between);
    return from_vec3(between);
}

kiln_quat kiln_quat_axis_angle(kiln_vec3 axis, float angle) {
    versor q;
    glm_quatv(q, kiln_vec3_length(axis) < FLT_EPSILON ? 0 : angle, VEC3(axis));
    return from_versor(q);
}

kiln_quat kiln_quat_angles(float yaw, float pitch, float roll) {
    kiln_quat facing = kiln_quat_mul(kiln_quat_axis_angle((kiln_vec3){0, 1, 0}, yaw),
                                     kiln_quat_axis_angle((kiln_vec3){1, 0, 0}, pitch));
    return kiln_quat_mul(facing, kiln_quat_axis_angle((kiln_vec3){0, 0, 1}, roll));
}

kiln_quat kiln_quat_facing(kiln_vec3 direction) {
    float level = sqrtf(direction.x * direction.x + direction.z * direction.z);
    return kiln_quat_angles(level > 0 ? atan2f(-direction.x, -direction.z) : 0, atan2f(direction.y, level), 0);
}

kiln_quat kiln_quat_mul(kiln_quat a, kiln_quat b) {
    versor left = {a.x, a.y, a.z, a.w}, right = {b.x, b.y, b.z, b.w}, product;
    glm_quat_mul(left, right, product);
    return from_versor(product);
}

kiln_quat kiln_quat_inverse(kiln_quat q) {
    versor rotation = {q.x, q.y, q.z, q.w}, inverse;
    glm_quat_inv(rotation, inverse);
    return from_versor(inverse);
}

kiln_quat kiln_quat_slerp(kiln_quat a, kiln_quat b, float t) {
    // cglm's shortcut for nearly equal rotations goes the long way round when their signs differ.
    float side = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w < 0 ? -1.0f : 1.0f;
    versor from = {a.x, a.y, a.z, a.w}, to = {b.x * side, b.y * side, b.z * side, b.w * side}, between;
    glm_quat_slerp(from, to, t, between);
    return from_versor(between);
}

kiln_vec3 kiln_quat_rotate(kiln_quat q, kiln_vec3 v) {
    versor rotation = {q.x, q.y, q.z, q.w};
    vec3 turned;
    glm_quat_rotatev(rotation, VEC3(v), turned);
    return from_vec3(turned);
}
