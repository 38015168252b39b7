// An object's position, rotation and scale.
#include "core/error.h"
#include "core/values.h"
#include "kiln/inline.h"
#include "kiln/math.h"
#include "world/movers.h"

#undef kiln_object_set_position
#undef kiln_object_set_rotation

// Apart, so that the usual path needs no stack frame.
static __attribute__((noinline)) bool refuse(const char *what, float x, float y, float z) {
    return check_finite(what, (float[]){x, y, z}, 3);
}

// The object, ready to be given the vector; NULL if either is bad.
static inline Object *begin_move(kiln_object handle, const char *what, kiln_vec3 v) {
    Object *object = object_get(handle);
    // Times 0, only an infinity or NaN is not 0.
    if (!object || (v.x * 0 + v.y * 0 + v.z * 0 != 0 && !refuse(what, v.x, v.y, v.z))) return NULL;
    movers_keep_pose(object);
    return object;
}

static inline void end_move(Object *object) {
    if (object->flags & (OBJECT_DRIVEN | OBJECT_LINKED) && object_driver.posed) object_driver.posed(object);
}

kiln_vec3 kiln_object_position(kiln_object object_ref) {
    const Object *object = object_get(object_ref);
    return object ? object->position : (kiln_vec3){};
}

void kiln_object_set_position_xyz(kiln_object object_ref, float x, float y, float z) {
    Object *object = begin_move(object_ref, "position", (kiln_vec3){x, y, z});
    if (!object) return;
    object->position = (kiln_vec3){x, y, z};
    end_move(object);
}

void kiln_object_set_position(kiln_object object_ref, kiln_vec3 position) {
    kiln_object_set_position_xyz(object_ref, position.x, position.y, position.z);
}

void kiln_object_teleport(kiln_object object_ref, kiln_vec3 position) {
    Object *object = begin_move(object_ref, "position", position);
    if (!object) return;
    object_snap(object);
    kiln_object_set_position(object_ref, position);
}

void kiln_object_move(kiln_object object_ref, kiln_vec3 offset) {
    kiln_object_set_position(object_ref, kiln_vec3_add(kiln_object_position(object_ref), offset));
}

kiln_quat kiln_object_rotation(kiln_object object_ref) {
    const Object *object = object_get(object_ref);
    return object ? object->rotation : (kiln_quat){};
}

void kiln_object_set_rotation_xyzw(kiln_object object_ref, float x, float y, float z, float w) {
    kiln_quat rotation = {x, y, z, w};
    Object *object = object_get(object_ref);
    if (!object) return;
    float square =
        rotation.x * rotation.x + rotation.y * rotation.y + rotation.z * rotation.z + rotation.w * rotation.w;
    if (!(fabsf(square - 1) < 1e-5f)) {
        if (!(square > 1e-30f && square < 1e30f)) {
            fail("rotation must be a finite quaternion that is not zero");
            return;
        }
        float scale = 1 / sqrtf(square);
        rotation = (kiln_quat){rotation.x * scale, rotation.y * scale, rotation.z * scale, rotation.w * scale};
    }
    movers_keep_pose(object);
    object->rotation = (kiln_quat){rotation.x, rotation.y, rotation.z, rotation.w};
    end_move(object);
}

void kiln_object_set_rotation(kiln_object object_ref, kiln_quat rotation) {
    kiln_object_set_rotation_xyzw(object_ref, rotation.x, rotation.y, rotation.z, rotation.w);
}

void kiln_object_set_angles(kiln_object object_ref, float yaw, float pitch, float roll) {
    if (check_finite("an angle", (float[]){yaw, pitch, roll}, 3))
        kiln_object_set_rotation(object_ref, kiln_quat_angles(yaw, pitch, roll));
}

void kiln_object_rotate(kiln_object object_ref, kiln_vec3 axis, float angle) {
    if (check_finite("the axis and angle", (float[]){axis.x, axis.y, axis.z, angle}, 4))
        kiln_object_set_rotation(object_ref,
                                 kiln_quat_mul(kiln_quat_axis_angle(axis, angle), kiln_object_rotation(object_ref)));
}

void kiln_object_look_at(kiln_object object_ref, kiln_vec3 target) {
    const Object *object = object_get(object_ref);
    if (!object || !check_numbers("target", target)) return;
    kiln_vec3 direction = kiln_vec3_sub(target, kiln_object_world_position(object_ref));
    if (kiln_vec3_length(direction) == 0) return;
    kiln_quat facing = kiln_quat_facing(direction);
    if (object_parent(object))
        facing = kiln_quat_mul(kiln_quat_inverse(kiln_object_world_rotation(kiln_object_parent(object_ref))), facing);
    kiln_object_set_rotation(object_ref, facing);
}

kiln_vec3 kiln_object_scale(kiln_object object_ref) {
    const Object *object = object_get(object_ref);
    return object ? object->scale : (kiln_vec3){};
}

void kiln_object_set_scale(kiln_object object_ref, kiln_vec3 scale) {
    Object *object = begin_move(object_ref, "scale", scale);
    if (!object) return;
    // Gliding through zero would turn it inside out.
    if (scale.x * object->scale.x < 0 || scale.y * object->scale.y < 0 || scale.z * object->scale.z < 0)
        movers_keep_pose(object)->scale = scale;
    object->scale = (kiln_vec3){scale.x + 0, scale.y + 0, scale.z + 0};
    end_move(object);
}

kiln_vec3 kiln_object_world_position(kiln_object object_ref) {
    return kiln_object_to_world(object_ref, (kiln_vec3){});
}

kiln_quat kiln_object_world_rotation(kiln_object object_ref) {
    const Object *object = object_get(object_ref);
    if (!object) return (kiln_quat){};
    kiln_quat rotation = object->rotation;
    while ((object = object_parent(object))) rotation = kiln_quat_mul(object->rotation, rotation);
    return rotation;
}

kiln_vec3 kiln_object_forward(kiln_object object_ref) {
    return kiln_quat_rotate(kiln_object_world_rotation(object_ref), (kiln_vec3){0, 0, -1});
}

kiln_vec3 kiln_object_to_world(kiln_object object_ref, kiln_vec3 point) {
    const Object *object = object_get(object_ref);
    if (!object) return (kiln_vec3){};
    Affine transform = object_world_transform(object);
    return affine_point(&transform, point);
}

kiln_vec3 kiln_object_to_local(kiln_object object_ref, kiln_vec3 point) {
    const Object *object = object_get(object_ref);
    if (!object) return (kiln_vec3){};
    Affine transform = object_world_transform(object), inverse = affine_inverse(&transform);
    return affine_point(&inverse, point);
}
