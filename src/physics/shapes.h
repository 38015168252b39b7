// From a descriptor to a recipe, and from a recipe and a scale to a shape. Bodies that are alike share both.
#pragma once

#include "kiln/body.h"
#include "physics/bullet/bullet.h"
#include "world/object.h"

#define SHAPE_MIN_SIZE 1e-3f
#define SHAPE_MAX_SIZE 1e5f

// What a recipe or shape starts with.
typedef struct Shared {
    struct Shared *next;
    uint64_t key;
    uint32_t users;
} Shared;

// The item with this key, with one more user; or NULL.
void *shared_find(uint64_t key);
void shared_add(Shared *item, uint64_t key);
// Whether that was its last user.
bool shared_release(Shared *item);

typedef struct {
    Vec half; // a sphere's and a capsule's too
    Pose pose;
    kiln_shape shape; // AUTO: a mesh or a hull, as suits the body
    uint32_t first_point, point_count;
    uint32_t corner_count; // of its hull; 0 until that is needed
} Piece;

// In the object's own space.
typedef struct {
    Shared shared;
    uint32_t piece_count, index_count;
    Piece *pieces;
    Vec *points;
    uint32_t *indices;
    Vec *corners; // of the pieces' hulls, HULL_MAX_CORNERS apart
} Recipe;

#define HULL_MAX_CORNERS 128

// Fails, and returns NULL, on a bad descriptor.
Recipe *recipe_acquire(const Object *object, const kiln_body_desc *desc);
void recipe_release(Recipe *recipe);

// About the centre of mass.
typedef struct {
    Shared shared;
    BulletShape *bullet;
    Vec centre; // from the object's origin
    Vec inertia;
    Box bounds;
    float inner_radius, outer_radius; // half its least thickness, and its farthest reach
    bool is_mesh;
    ARRAY(Vec) outline; // pairs of points, once it has been drawn
} Shape;

// What triangles become: a dynamic body cannot keep them, and only still scenery keeps them unasked.
typedef enum { TRIANGLES_NEVER, TRIANGLES_IF_ASKED, TRIANGLES_BY_DEFAULT } TriangleUse;

Shape *shape_acquire(Recipe *recipe, Vec scale, TriangleUse triangles);
void shape_release(Shape *shape);
