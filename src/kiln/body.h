/// # Bodies
/// What `body` takes in an object's descriptor. A game that uses one needs the feature `physics`.
#pragma once

#include "types.h"

typedef enum {
    KILN_BODY_KIND_AUTO,      ///< Dynamic if it is given a mass, else static.
    KILN_BODY_KIND_STATIC,    ///< Stands still.
    KILN_BODY_KIND_KINEMATIC, ///< Moved by the game, through anything. It pushes and carries what it meets.
    KILN_BODY_KIND_DYNAMIC,   ///< Moved by gravity, forces and collisions.
} kiln_body_kind;

typedef enum {
    KILN_SHAPE_AUTO,     ///< Follows from the other fields, or from the object's mesh or model.
    KILN_SHAPE_BOX,      ///< Of `size`, or fitted to the geometry.
    KILN_SHAPE_SPHERE,   ///< Of `radius`, or fitted to the geometry.
    KILN_SHAPE_CAPSULE,  ///< Upright, of `radius` and `height`, or fitted to the geometry.
    KILN_SHAPE_HULL,     ///< The geometry with its hollows filled in.
    KILN_SHAPE_MESH,     ///< The very triangles. A dynamic body gets their hull.
    KILN_SHAPE_COMPOUND, ///< `parts`, or a hull for each piece of the model.
} kiln_shape;

/// One piece of a compound shape. Lengths are in the object's own space, so its scale applies.
typedef struct {
    kiln_shape shape;   ///< A box, sphere, capsule or hull. Default whichever the other fields describe.
    kiln_vec3 size;     ///< A box's full extents.
    float radius;       ///< Of a sphere or capsule.
    float height;       ///< A capsule's, from tip to tip.
    kiln_mesh mesh;     ///< The geometry for a hull.
    kiln_vec3 offset;   ///< Default the object's origin.
    kiln_quat rotation; ///< Default unrotated.
} kiln_part_desc;

typedef struct {
    kiln_body_kind kind;         ///< Default dynamic if there is a mass, else static.
    float mass;                  ///< Kilograms. Default 1, once the body is dynamic.
    kiln_shape shape;            ///< Default whichever fits.
    kiln_vec3 size;              ///< A box's full extents. Like the next four, it is multiplied by the object's scale.
    float radius;                ///< Of a sphere or capsule.
    float height;                ///< A capsule's, from tip to tip.
    kiln_mesh mesh;              ///< Geometry to use in place of the object's own.
    kiln_vec3 offset;            ///< Moves the shape from the object's origin.
    const kiln_part_desc *parts; ///< The pieces of a compound.
    uint32_t parts_count;
    float friction;        ///< Two bodies rub with the geometric mean of theirs. Default 0.5.
    float restitution;     ///< From 0 to 1. Two bodies bounce with the larger of theirs. Default 0.
    float gravity_scale;   ///< Default 1.
    float damping;         ///< The rate per second at which it loses speed. Default 0.
    float angular_damping; ///< The same for spin. Default 0.05.
    uint32_t layers;       ///< Which of 32 layers it is on, a bit for each. Default 1.
    uint32_t mask;         ///< The layers that it meets. Each of two bodies must meet the other. Default all.
    bool trigger;          ///< Reports what enters and leaves it, and stops nothing.
    bool no_rotation;      ///< Collisions and torques do not turn it.
    bool no_sleep;         ///< Is simulated even at rest.
} kiln_body_desc;
