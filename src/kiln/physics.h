/// # Physics
/// Give an object a `body`, and go on using it as any other: its position, velocity and the rest are the body's.
/// Vectors here are in the world's space. All of this needs the feature `physics`.
#pragma once

#include "body.h"
#include "view.h"

/// Where two bodies met.
typedef struct {
    kiln_vec3 point;
    kiln_vec3 normal; ///< From the second body towards the first.
    float speed;      ///< How fast they were closing.
} kiln_contact;

/// Called after the step for two bodies that have begun to touch. `a` is the trigger if there is one, or else the more
/// mobile: dynamic, then a character, then kinematic, then static. Of two alike it is the newer. Both are alive.
KILN_CALLBACK void kiln_on_enter(kiln_object a, kiln_object b, kiln_contact contact);

/// Called after the step, with the same `a` and `b`, once they have parted. One of them may have been destroyed.
KILN_CALLBACK void kiln_on_leave(kiln_object a, kiln_object b);

/// Gives the object a body, in place of any that it had.
KILN_API void kiln_object_set_body(kiln_object object, const kiln_body_desc *desc);

/// Takes the object's body away, if it has one, and leaves it standing still.
KILN_API void kiln_object_remove_body(kiln_object object);

/// Whether the object has a body.
KILN_API bool kiln_object_has_body(kiln_object object);

/// Whether the body is static, kinematic or dynamic.
KILN_API kiln_body_kind kiln_object_body_kind(kiln_object object);

/// Changes the kind of body. One that becomes dynamic keeps the velocity that it had; the others stop.
KILN_API void kiln_object_set_body_kind(kiln_object object, kiln_body_kind kind);

/// The body's mass in kilograms.
KILN_API float kiln_object_mass(kiln_object object);

/// Changes the mass that the body has while it is dynamic.
KILN_API void kiln_object_set_mass(kiln_object object, float mass);

/// Changes the body's friction.
KILN_API void kiln_object_set_friction(kiln_object object, float friction);

/// Changes how well the body bounces, from 0 to 1.
KILN_API void kiln_object_set_restitution(kiln_object object, float restitution);

/// Multiplies gravity for this one body or character.
KILN_API void kiln_object_set_gravity_scale(kiln_object object, float scale);

/// Changes the layers that the body is on and those that it meets, a bit for each. Here 0 means none.
KILN_API void kiln_object_set_layers(kiln_object object, uint32_t layers, uint32_t mask);

/// Chooses whether two bodies meet, if their layers let them. Two that do not pass through each other unreported.
KILN_API void kiln_object_set_collides(kiln_object object, kiln_object other, bool collides);

/// Changes a dynamic body's momentum at once, in newton seconds. Other kinds of body stay as they are.
KILN_API void kiln_object_impulse(kiln_object object, kiln_vec3 impulse);

/// The same at a point in the world, which also spins it.
KILN_API void kiln_object_impulse_at(kiln_object object, kiln_vec3 impulse, kiln_vec3 point);

/// Changes a dynamic body's angular momentum at once.
KILN_API void kiln_object_angular_impulse(kiln_object object, kiln_vec3 impulse);

/// Pushes a dynamic body for one step, in newtons.
KILN_API void kiln_object_force(kiln_object object, kiln_vec3 force);

/// The same at a point in the world, which also spins it.
KILN_API void kiln_object_force_at(kiln_object object, kiln_vec3 force, kiln_vec3 point);

/// Twists a dynamic body for one step, in newton metres.
KILN_API void kiln_object_torque(kiln_object object, kiln_vec3 torque);

/// Whether the body is at rest, and so costs no time.
KILN_API bool kiln_object_asleep(kiln_object object);

/// Whether two bodies were touching in the last step.
KILN_API bool kiln_object_touches(kiln_object object, kiln_object other);

/// The bodies that this one was touching in the last step, oldest first.
KILN_API uint32_t kiln_object_touching(kiln_object object, kiln_object *out_objects, uint32_t capacity);

/// Metres per second squared. It starts at (0, -9.81, 0).
KILN_API kiln_vec3 kiln_physics_gravity(void);

/// Changes gravity, and wakes every body.
KILN_API void kiln_physics_set_gravity(kiln_vec3 gravity);

/// Draws every body's shape, its bounding box, both or neither. It needs the feature `debug`.
/// @optional bounds
KILN_API void kiln_physics_draw(bool shapes, bool bounds);

/// Which bodies a query sees.
typedef struct {
    uint32_t mask;      ///< Their layers. Default all.
    kiln_object ignore; ///< One to leave out. It may have been destroyed.
    bool triggers;      ///< Sees triggers too.
} kiln_filter_desc;

/// A shape to look with: a box if it has a size, else a capsule if it has a height, else a sphere.
typedef struct {
    kiln_vec3 position; ///< Of its centre.
    kiln_quat rotation; ///< Default unrotated.
    kiln_vec3 size;     ///< A box's full extents.
    float radius;       ///< Default 0.5.
    float height;       ///< A capsule's, from tip to tip.
} kiln_probe_desc;

/// The first thing in the way.
typedef struct {
    bool hit;
    kiln_object object;
    kiln_vec3 point;
    kiln_vec3 normal; ///< Out of the surface that was hit.
    float distance;   ///< How far the ray or shape had travelled.
} kiln_hit;

/// The first body along a ray, within `distance`. A ray does not see a solid shape that it starts inside.
KILN_API kiln_hit kiln_physics_raycast(kiln_vec3 origin, kiln_vec3 direction, float distance,
                                       const kiln_filter_desc *filter);

/// The first body that a shape meets as it moves by `motion`.
KILN_API kiln_hit kiln_physics_sweep(const kiln_probe_desc *probe, kiln_vec3 motion, const kiln_filter_desc *filter);

/// The bodies that a shape overlaps, oldest first.
KILN_API uint32_t kiln_physics_overlap(const kiln_probe_desc *probe, const kiln_filter_desc *filter,
                                       kiln_object *out_objects, uint32_t capacity);

/// The body at a position on screen, such as the cursor's.
KILN_API kiln_hit kiln_view_pick(kiln_view view, kiln_vec2 position, const kiln_filter_desc *filter);
