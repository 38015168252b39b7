// Keeps bodies and their objects in the same place.
#include "core/values.h"
#include "physics/body.h"

static bool parents_doubted;
// Only while they are not doubted: those that the game has moved.
static ARRAY(kiln_object) moved_parents;

void body_read_object(Body *body) {
    const Object *object = body->object;
    Pose origin = {vec_from(object->position), quat_from(object->rotation)};
    Vec scale = vec_from(object->scale);
    if (object_parent(object)) {
        body->seen = object_world_transform(object);
        origin.position = vec_from(affine_column(&body->seen, 3));
        origin.rotation = quat_or_identity(kiln_object_world_rotation(object_handle(object)));
        for (const Object *above = object; (above = object_parent(above));) scale *= vec_from(above->scale);
        for (int i = 0; i < 3; i++) scale[i] = copysignf(vec_length(vec_from(affine_column(&body->seen, i))), scale[i]);
    }
    // What overflows on the way down a hierarchy counts as 0.
    i32x4 numbers = vec_abs(scale) < INFINITY;
    scale = vec_clamp((Vec)((i32x4)scale & numbers), -SHAPE_MAX_SIZE, SHAPE_MAX_SIZE);
    numbers = vec_abs(origin.position) < INFINITY;
    origin.position = vec_clamp((Vec)((i32x4)origin.position & numbers), -WORLD_EXTENT, WORLD_EXTENT);

    if (!body->shape || vec_length(scale - body->scale) > 1e-4f * vec_length(scale)) {
        body->scale = scale;
        body->pose = origin;
        body_reshape(body);
    }
    Pose pose = {pose_point(&origin, body->shape->centre), origin.rotation};
    if (!vec_equal(pose.position, body->pose.position) || !vec_equal(pose.rotation, body->pose.rotation))
        body_wake(body);
    body->pose = pose;
    if (body->teleported) body->last_pose = pose;
    body->teleported = false;
    body_fit(body);
}

void body_write_object(Body *body) {
    Object *object = body->object, *parent = object->flags & OBJECT_LINKED ? object_parent(object) : NULL;
    kiln_vec3 position = vec_to(pose_point(&body->pose, -body->shape->centre));
    f32x4 rotation = body->pose.rotation;
    if (parent) {
        position = kiln_object_to_local(object_handle(parent), position);
        // A parent that is flat, or all but, has no such point.
        if (!isfinite(position.x + position.y + position.z)) position = object->position;
        rotation = quat_mul(quat_inverse(quat_from(kiln_object_world_rotation(object_handle(parent)))), rotation);
    }
    object_will_move(object);
    object->position = position;
    object->rotation = (kiln_quat){rotation[0], rotation[1], rotation[2], rotation[3]};
    if (parent) body->seen = object_world_transform(object);
}

void bodies_doubt_parents(void) {
    parents_doubted = true;
}

// Returns whether anything above it had moved.
static bool follow_parent(Body *body) {
    Affine now = object_world_transform(body->object);
    if (!memcmp(&now, &body->seen, sizeof now)) return false;
    for (const Object *above = body->object; above; above = object_parent(above))
        body->teleported |= object_is_snapped(above);
    // A dynamic body stays where it is in the world, whatever its parent does.
    (body_is_dynamic(body) ? body_write_object : body_read_object)(body);
    return true;
}

// The list may have a child before its parent, and putting a dynamic body back in its place moves all that it carries.
void bodies_hold_dynamic(void) {
    bool again = true;
    for (uint32_t pass = 0; again && pass < body_lists[LIST_LINKED].count; pass++) {
        again = false;
        bodies_each(body, LIST_LINKED) {
            if (body_is_dynamic(body) && follow_parent(body))
                again |= object_next_in_tree(body->object, body->object) != NULL;
        }
    }
}

static void follow_all_parents(void) {
    bodies_hold_dynamic();
    bodies_each(body, LIST_LINKED) {
        if (!body_is_dynamic(body)) follow_parent(body);
    }
}

// A game may move something before each query, so that must not cost a look at every body. Returns false if that
// would be less work after all.
static bool follow_moved_parents(void) {
    uint32_t allowed = body_lists[LIST_LINKED].count;
    array_each(handle, &moved_parents) {
        const Object *root = object_find(*handle);
        for (const Object *below = root; below && (below = object_next_in_tree(below, root));) {
            Body *body = body_find(below);
            if (body && body->places[LIST_LINKED]) follow_parent(body);
            if (!allowed--) return false;
        }
    }
    return true;
}

void bodies_sync(void) {
    bodies_each(body, LIST_POSED) {
        body_list_remove(LIST_POSED, body);
        if (!object_parent(body->object) != !body->places[LIST_LINKED]) {
            (body->places[LIST_LINKED] ? body_list_remove : body_list_add)(LIST_LINKED, body);
            body_review_pairs(body, false);
        }
        body_read_object(body);
    }
    if (parents_doubted || !follow_moved_parents()) follow_all_parents();
    parents_doubted = false;
    moved_parents.count = 0;
}

static void posed(Object *object) {
    parents_doubted |= moved_parents.count > body_lists[LIST_LINKED].count;
    if (!parents_doubted && object_next_in_tree(object, object)) *array_push(&moved_parents) = object_handle(object);
    Body *body = body_find(object);
    if (!body) return;
    body->teleported |= object_is_snapped(object);
    body->posed_while_suspended = !body->leaf;
    body_list_add(LIST_POSED, body);
}

static kiln_vec3 velocity(const Object *object, bool angular) {
    const Body *body = body_find(object);
    if (body_is_dynamic(body) || body->character) return vec_to(angular ? body->spin : body->velocity);
    return vec_to(body->drive[angular]);
}

static void set_velocity(Object *object, bool angular, kiln_vec3 wanted) {
    Body *body = body_find(object);
    Vec value = vec_limit(vec_from(wanted) + 0, angular ? MAX_SPIN : MAX_SPEED);
    if (body->kind == KILN_BODY_KIND_STATIC && vec_equal(value, VEC_ZERO)) return;
    if (body->kind == KILN_BODY_KIND_STATIC) body_set_kind(body, KILN_BODY_KIND_KINEMATIC);
    if (body_is_dynamic(body) || body->character)
        *(angular ? &body->spin : &body->velocity) = value;
    else
        body->drive[angular] = value;
    body_wake(body);
}

const ObjectDriver body_driver = {posed, velocity, set_velocity};
