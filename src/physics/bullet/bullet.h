// All that Kiln asks of Bullet: shapes, bounding-volume trees, lasting contacts and distances.
#pragma once

#include "physics/geometry.h"

typedef struct BulletShape BulletShape;
typedef struct BulletLeaf BulletLeaf;
typedef struct BulletCollider BulletCollider;
typedef struct BulletContacts BulletContacts;

// Before anything else.
KILN_API void bullet_start(void);

KILN_API BulletShape *bullet_box(Vec half);
// A sphere if `half_length`, the distance from its centre to that of either cap, is 0.
KILN_API BulletShape *bullet_capsule(float radius, float half_length);
// The points surround the origin, and lie within `half` of their own middle.
KILN_API BulletShape *bullet_hull(const Vec *points, uint32_t count, Vec half);
// Copies the lists.
KILN_API BulletShape *bullet_mesh(const Vec *points, uint32_t point_count, const uint32_t *indices, uint32_t count);
KILN_API BulletShape *bullet_compound(void);
// The compound takes the child over.
KILN_API void bullet_compound_add(BulletShape *compound, BulletShape *child, const Pose *pose);
KILN_API void bullet_shape_free(BulletShape *handle);
KILN_API Box bullet_shape_bounds(const BulletShape *shape);
// About its axes, for a mass of 1. Not for meshes.
KILN_API Vec bullet_shape_inertia(const BulletShape *shape);
// Calls `line` for each line of a wire picture.
KILN_API void bullet_shape_outline(const BulletShape *shape, void (*line)(void *context, Vec from, Vec to),
                                   void *context);
// Moves the corners of the points' hull to the front, and returns their number.
KILN_API uint32_t bullet_hull_corners(Vec *points, uint32_t count);

// Still things have a tree of their own, which the coming and going of the rest leaves alone.
KILN_API BulletLeaf *bullet_tree_add(bool still, const Box *box, void *owner);
KILN_API void bullet_tree_move(bool still, BulletLeaf *leaf, const Box *box);
KILN_API void bullet_tree_remove(bool still, BulletLeaf *leaf);
// Rebuilds a tree that has changed much.
KILN_API void bullet_trees_balance(void);
// Calls `found` for each leaf of either tree that the box meets as it moves, the nearer ones mostly first. It may skip
// those beyond the fraction `*reach` of the motion, which `found` may lower.
KILN_API void bullet_tree_search(const Box *box, Vec motion, const float *reach, void (*found)(void *owner));

KILN_API BulletCollider *bullet_collider(void *owner, BulletShape *shape);
KILN_API void bullet_collider_place(BulletCollider *collider, const Pose *pose);
KILN_API void bullet_collider_free(BulletCollider *collider);

typedef struct {
    Vec position;
    Vec normal;      // from `b` to `a`; the last lane holds the gap, which is negative where they overlap
    f32x4 *impulses; // kept from step to step: along the normal, a spare lane, and along the two tangents
} ContactPoint;

// Where two convex pieces touch.
typedef struct {
    void *a, *b; // the colliders' owners, either way round
    uint32_t count;
    ContactPoint points[4];
} Manifold;

// Brings the contacts between two colliders up to date, making them if they are NULL, and fills in one manifold from
// `next_manifold` for each place where they touch.
KILN_API void bullet_collide(BulletContacts **contacts, BulletCollider *a, BulletCollider *b,
                             Manifold *(*next_manifold)(void));
KILN_API void bullet_contacts_free(BulletContacts *contacts);

typedef struct {
    const BulletShape *shape;
    Pose pose;
} Placed;

typedef struct {
    Vec point, normal; // on and out of the second shape
    float gap;         // negative where they overlap
    float fraction;    // of a cast's motion
} Closest;

// Whether the shapes are closer than `near->gap`; if so, updates `near` with the closest place or, for `any`, with the
// first that it finds. The first shape is no mesh.
KILN_API bool bullet_nearest(const Placed *a, const Placed *b, bool any, Closest *near);

typedef struct {
    Placed from; // no mesh; with no shape, a ray
    Vec motion;
    float skin; // the gap at which it stops
    float slop; // how much nearer it may come in passing, so that it slides over seams
} Cast;

// Whether the cast meets the shape before `hit->fraction`; if so, updates `hit`.
KILN_API bool bullet_cast(const Cast *cast, const Placed *b, Closest *hit);
