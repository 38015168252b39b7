// Velocity and angular velocity, for objects that physics does not move.
#include "core/hash.h"
#include "core/values.h"
#include "kiln/math.h"
#include "world/components.h"
#include "world/system.h"

typedef struct {
    Object *object;
    kiln_vec3 velocities[2]; // linear, angular
} Motion;

static Components motions = {COMPONENTS("moving", Motion)};

static void step(float dt) {
    components_each(Motion, motion, &motions) {
        if (motion->object->flags & OBJECT_DRIVEN) continue;
        kiln_object handle = object_handle(motion->object);
        if (!vec3_is_unset(motion->velocities[0])) kiln_object_move(handle, kiln_vec3_scale(motion->velocities[0], dt));
        if (!vec3_is_unset(motion->velocities[1]))
            kiln_object_rotate(handle, motion->velocities[1], kiln_vec3_length(motion->velocities[1]) * dt);
    }
}

static uint64_t hash(uint64_t state) {
    components_each(Motion, motion, &motions) {
        state = hash_bytes(state, motion->velocities, sizeof motion->velocities);
    }
    return state;
}

static kiln_vec3 get(kiln_object handle, bool angular) {
    const Object *object = object_get(handle);
    if (object && object->flags & OBJECT_DRIVEN) return object_driver.velocity(object, angular);
    const Motion *motion = object ? components_find(&motions, object) : NULL;
    return motion ? motion->velocities[angular] : (kiln_vec3){};
}

static void set(kiln_object handle, bool angular, kiln_vec3 velocity) {
    static System system = {.order = SYSTEM_MOTION, .step = step, .hash = hash};
    Object *object = object_get(handle);
    if (!object || !check_numbers("velocity", velocity) || !check_range("speed", kiln_vec3_length(velocity), 0, 1e9f))
        return;
    if (object->flags & OBJECT_DRIVEN) {
        object_driver.set_velocity(object, angular, velocity);
        return;
    }
    system_add(&system);
    Motion *motion = components_add(&motions, object);
    motion->velocities[angular] = (kiln_vec3){velocity.x + 0, velocity.y + 0, velocity.z + 0};
    if (vec3_is_unset(motion->velocities[0]) && vec3_is_unset(motion->velocities[1]))
        components_remove(&motions, object);
}

kiln_vec3 kiln_object_velocity(kiln_object object) {
    return get(object, false);
}

void kiln_object_set_velocity(kiln_object object, kiln_vec3 velocity) {
    set(object, false, velocity);
}

kiln_vec3 kiln_object_angular_velocity(kiln_object object) {
    return get(object, true);
}

void kiln_object_set_angular_velocity(kiln_object object, kiln_vec3 angular_velocity) {
    set(object, true, angular_velocity);
}
